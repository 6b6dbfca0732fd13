"""A Windows Python under Wine, so that Linux can build and try the Windows packages."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .project import BUILD, require, run
from .screen import virtual_screen

_RIG = Path(os.environ.get("SOLONQT_WINE_RIG", BUILD / "wine")).absolute()
PYTHON_HOME = _RIG / "python"
_LIBRARIES = PYTHON_HOME / "Lib" / "site-packages"
_CONDA_DLLS = PYTHON_HOME / "Library" / "bin"
_INSTALLED = _RIG / "wheels.txt"
_BINUTILS = "x86_64-w64-mingw32"
# Later Qt releases open no window under Wine 8. Pip reads markers for the host, so
# PyInstaller's Windows-only needs are named here.
WHEELS = (
    *("PySide6_Essentials==6.11.3", "miniaudio", "charset-normalizer"),
    *("pyinstaller", "pefile", "pywin32-ctypes"),
)


@dataclass(frozen=True)
class Wine:
    """One Windows installation, which Wine calls a prefix."""

    prefix: Path

    @property
    def launcher(self) -> list[str]:
        """Goes before a Windows command."""
        return [*self._environment, "wine"]

    @property
    def python(self) -> list[str | Path]:
        path = ";".join(map(windows_path, (PYTHON_HOME, _CONDA_DLLS)))
        return ["env", f"WINEPATH={path}", *self.launcher, PYTHON_HOME / "python.exe"]

    def wait_until_idle(self) -> None:
        run(*self._environment, "wineserver", "--wait")

    def shut_down(self) -> None:
        subprocess.call([*self._environment, "wineserver", "--kill"])

    def create(self) -> None:
        run(*self.launcher, "wineboot", "--init")
        run(*self.launcher, "winecfg", "-v", "win10")
        _add_icu(self.prefix / "drive_c" / "windows" / "system32")

    @property
    def _environment(self) -> list[str]:
        return [
            *("env", f"WINEPREFIX={self.prefix}", "WINEARCH=win64", "WINEDEBUG=-all"),
            # No prompts for Mono or Gecko, and no entries in the Linux desktop's menu.
            "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=",
        ]


def tools() -> list[str]:
    always = ["wine", "wineserver", "Xvfb", f"{_BINUTILS}-ld", f"{_BINUTILS}-objdump"]
    return always if _has_python() else [*always, "micromamba"]


@contextmanager
def running(prefix: Path = _RIG / "prefix") -> Iterator[Wine]:
    """Wine on a screen of its own. What is missing of the rig is set up first, and kept."""
    require(*tools())
    _install_python()
    wine = Wine(prefix)
    with virtual_screen():
        try:
            if not (prefix / "drive_c/windows/system32/icuuc.dll").exists():
                wine.create()
            yield wine
        finally:
            wine.shut_down()


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _has_python() -> bool:
    return _INSTALLED.exists() and _INSTALLED.read_text().split() == list(WHEELS)


def _install_python() -> None:
    if _has_python():
        return
    print(f"Setting up a Windows Python in {_RIG}. This happens once.", flush=True)
    shutil.rmtree(PYTHON_HOME, ignore_errors=True)
    run(
        *("micromamba", "create", "--yes", "--quiet", "--no-pyc", "--prefix", PYTHON_HOME),
        *("--platform", "win-64", "--channel", "conda-forge", "python=3.11", "icu"),
    )
    run(
        *(sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", _LIBRARIES),
        *("--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:", *WHEELS),
    )
    _INSTALLED.write_text("\n".join(WHEELS))


def _add_icu(system: Path) -> None:
    """Qt expects Windows' own icuuc.dll, which Wine 8 lacks. This one forwards to conda-forge's."""
    real = next(_CONDA_DLLS.glob("icuuc[0-9]*.dll")).stem
    version = real.removeprefix("icuuc")
    for name in ("icuuc", "icudt"):
        shutil.copy(_CONDA_DLLS / f"{name}{version}.dll", system)
    qt_core = _LIBRARIES / "PySide6" / "Qt6Core.dll"
    headers = subprocess.check_output([f"{_BINUTILS}-objdump", "-p", qt_core], text=True)
    imports = headers.partition("DLL Name: icuuc.dll")[2].partition("\n\n")[0]
    functions = re.findall(r"\bu[a-z]*_\w+", imports, re.IGNORECASE)
    forwards = (f"{function} = {real}.{function}_{version}\n" for function in functions)
    exports = _RIG / "icuuc.def"
    exports.write_text("".join(["LIBRARY icuuc.dll\nEXPORTS\n", *forwards]))
    link = (f"{_BINUTILS}-ld", "-m", "i386pep", "--shared", "-e", "0")
    run(*link, "-o", system / "icuuc.dll", exports)
