"""Sets up a fresh checkout, then opens the game or runs the tests. Needs only Python.

python3 packaging/first_run.py [ARGUMENTS FOR solonqt]
python3 packaging/first_run.py test [ARGUMENTS FOR pytest]
"""

# An old Python must get as far as the message that says so.
from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INTERRUPTED = 130


def main(arguments: Sequence[str]) -> int:
    if arguments and arguments[0] == "test":
        set_up("test")
        workers = ("--numprocesses=logical", "--maxprocesses=8")
        return subprocess.call([PYTHON, "-m", "pytest", *workers, *arguments[1:]], cwd=ROOT)
    set_up()
    return subprocess.call([PYTHON, "-P", "-m", "solonqt", *arguments])


def set_up(extra: str = "") -> None:
    """Leaves the project and one of its extras installed in .venv, or exits with the reason."""
    if sys.version_info < (3, 11):  # noqa: UP036 - This script is what an old Python meets first.
        sys.exit(f"SolonQt needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    advice = _install_system_packages() if sys.platform == "linux" else None
    if advice and _lacks_venv():
        sys.exit(advice)
    _install_project(extra)
    if advice:
        # The tests, and a Wayland desktop, do without the X11 libraries.
        if not _succeeds(PYTHON, "-c", "import PySide6.QtWidgets"):
            sys.exit(advice)
        _say(advice)


def debian_packages() -> dict[str, str]:
    """The Debian package of each system library that Qt needs."""
    sys.path.insert(0, str(ROOT))
    from solonqt.app.preflight import DEBIAN_PACKAGES

    return dict(DEBIAN_PACKAGES)


def _install_system_packages() -> str | None:
    """All in one command. Returns what the user must do, if anything is still missing."""
    missing = {name: package for name, package in debian_packages().items() if not _loads(name)}
    if shutil.which("apt-get"):
        packages = sorted(missing.values())
        if _lacks_venv():
            packages.append(f"python3.{sys.version_info.minor}-venv")
        return _install(["apt-get", "install", "-y", "--no-install-recommends"], packages)
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):  # RPM finds a package by a library that it holds.
            return _install([manager, "install", "-y"], [f"{name}()(64bit)" for name in missing])
    if not missing:
        return None
    lines = (f"  {name} (Debian calls it {package})" for name, package in missing.items())
    return "\n".join(["Qt needs these libraries. Install them and try again:", *lines])


def _lacks_venv() -> bool:
    """Debian and Ubuntu ship apart the module that puts pip into a new environment."""
    return not importlib.util.find_spec("ensurepip") and not _has_pip()


def _has_pip() -> bool:
    return _succeeds(PYTHON, "-m", "pip", "--version")


def _install_project(extra: str) -> None:
    stamp = VENV / f"installed-{extra or 'game'}"
    state = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    fingerprint = hashlib.sha256(state).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return
    if not _has_pip():
        _make_venv()
    _say(f"Installing SolonQt and Qt into {VENV}. This happens once.")
    target = f".[{extra}]" if extra else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", target], cwd=ROOT, stdout=sys.stderr):
        sys.exit("pip could not install SolonQt. Its reason is above; is the network up?")
    stamp.write_text(fingerprint)


def _make_venv() -> None:
    try:
        venv.create(VENV, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {VENV}: {error}")


def _install(installer: list[str], packages: list[str]) -> str | None:
    """Runs a package manager as root. Returns what to tell the user if that fails."""
    if not packages:
        return None
    need, command = "SolonQt needs some system packages", [*installer, *packages]
    sudo = [] if sys.platform != "win32" and os.geteuid() == 0 else ["sudo"]
    if all(shutil.which(program) for program in (*sudo, command[0])):
        _say(f"{need}: {shlex.join([*sudo, *command])}")
        # Checked once, so that a user who declines is not asked again.
        if not sudo or subprocess.call([*sudo, "true"]) == 0:
            if command[0] == "apt-get":  # A fresh system has no package lists.
                subprocess.call([*sudo, "apt-get", "update", "-qq"], stdout=sys.stderr)
            if subprocess.call([*sudo, *command], stdout=sys.stderr) == 0:
                return None
    return f"{need}. Run this as root, then try again:\n  {shlex.join(command)}"


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _succeeds(*command: object) -> bool:
    try:
        return subprocess.run(list(map(str, command)), capture_output=True).returncode == 0
    except OSError:
        return False


def _say(message: str) -> None:
    # Standard output is left to the game: `show --json` may be feeding a pipe.
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
