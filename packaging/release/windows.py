"""The Windows installer and portable zip."""

import os
import shutil
import sys
from pathlib import Path

from first_run import PYTHON, ROOT, install_zig

from . import wine, winget
from .project import (
    AUTHORS,
    BUILD,
    COPYRIGHT,
    DIST,
    NAME,
    PACKAGING,
    VERSION,
    Command,
    freeze,
    report,
    run,
    self_check,
)

# Windows ignores case, so this cannot be "solonqt" beside SolonQt.exe.
CONSOLE_PROGRAM = "solonqt-cli"
INSTALLER = DIST / f"{NAME}-{VERSION}-setup.exe"
PORTABLE = DIST / f"{NAME}-{VERSION}-windows-portable.zip"
_BUNDLE = BUILD / "windows" / NAME
_LIMIT_MB = 35


def tools() -> list[str]:
    return [str(_makensis()), *([] if sys.platform == "win32" else wine.tools())]


def make_bundle() -> None:
    if not install_zig():
        sys.exit("The Windows kernels are compiled by ziglang, which pip could not install.")
    if sys.platform == "win32":
        _freeze_and_check([PYTHON], [], Path(sys.base_prefix))
    else:
        with wine.running() as windows:
            _freeze_and_check(windows.python, windows.launcher, wine.PYTHON_HOME)


def _freeze_and_check(python: Command, launcher: Command, python_home: Path) -> None:
    freeze("windows", python, ["--windows", python_home])
    for program in (CONSOLE_PROGRAM, NAME):
        self_check(*launcher, _BUNDLE / f"{program}.exe")


def make_zip() -> None:
    shutil.make_archive(str(PORTABLE.with_suffix("")), "zip", _BUNDLE.parent, NAME)
    report(PORTABLE)


def make_installer() -> None:
    settings = {
        "VERSION": VERSION,
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
        "ROOT": ROOT,
        "BUNDLE": _BUNDLE,
        "CONSOLE_PROGRAM": CONSOLE_PROGRAM,
        "OUTPUT": INSTALLER,
    }
    definitions = (f"-D{name}={value}" for name, value in settings.items())
    run(_makensis(), "-V2", "-WX", *definitions, PACKAGING / "windows" / "installer.nsi")
    report(INSTALLER, _LIMIT_MB)
    winget.write_manifest(INSTALLER)


def _makensis() -> str | Path:
    """NSIS does not put itself on the PATH on Windows."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    return usual if usual.exists() else "makensis"
