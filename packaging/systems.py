"""Which systems can run SolonQt, which are those that PySide6 has a release for."""

# An old Python must get as far as the message that says so.
from __future__ import annotations

import platform
import re
import sys

LEAST_WINDOWS_BUILD = 17763  # Windows 10, version 1809.
LEAST_MACOS = 13
LEAST_GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}
_OFFLINE = re.compile(r"ConnectionError|ConnectTimeout|ReadTimeout|ProxyError|SSLError")


def too_old() -> str:
    """Why this system cannot run the game, or nothing."""
    if sys.version_info < (3, 11):  # noqa: UP036 - This is what an old Python meets first.
        return f"SolonQt needs Python 3.11 or later, and this is {sys.version.split()[0]}."
    if sys.maxsize < 2**32:
        return "SolonQt needs a 64-bit Python, since Qt 6 does, and this one is 32-bit."
    system = platform.system()
    if system == "Windows" and _numbers(platform.version()) < (10, 0, LEAST_WINDOWS_BUILD):
        return _needs("Windows 10, version 1809", f"Windows {platform.version()}")
    # To a Python that was built for macOS 10, every later one calls itself 10.16.
    macos = platform.mac_ver()[0] if system == "Darwin" else ""
    if macos and macos != "10.16" and _numbers(macos) < (LEAST_MACOS,):
        return _needs(f"macOS {LEAST_MACOS}", f"macOS {macos}")
    if system == "Linux":
        least = LEAST_GLIBC.get(platform.machine())
        library, version = platform.libc_ver()
        if not least:
            return f"Qt for Python (PySide6) has no release for {platform.machine()} processors."
        if library != "glibc" or _numbers(version) < least:
            found = f"{library} {version}" if library else "another C library"
            return _needs("glibc {}.{}".format(*least), found)
    return ""


def pip_failure(output: str) -> str:
    """The cause, as far as pip's output shows it."""
    if _OFFLINE.search(output):
        return "pip could not reach the package index. Is the network up?"
    if unmatched := re.search(r"No matching distribution found for ([\w.-]+)", output):
        return (
            f"The package index has no release of {unmatched[1]} for "
            f"Python {platform.python_version()} on {platform.platform()}."
        )
    return "pip could not install SolonQt. Its reason is above."


def _needs(least: str, found: str) -> str:
    return f"Qt for Python (PySide6) needs {least} or later, and this system has {found}."


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))
