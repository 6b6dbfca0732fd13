"""The Windows installer and portable zip."""

import os
import shutil
from pathlib import Path

from first_run import ROOT

from .project import (
    AUTHORS,
    BUILD,
    COPYRIGHT,
    DIST,
    NAME,
    PACKAGING,
    VERSION,
    freeze,
    report,
    run,
    self_check,
)

# Windows ignores case, so this cannot be "solonqt" beside SolonQt.exe.
CONSOLE_PROGRAM = "solonqt-cli"
_BUNDLE = BUILD / "windows" / NAME
_LIMIT_MB = 35


def make_bundle() -> None:
    freeze("windows")
    self_check(_BUNDLE / f"{CONSOLE_PROGRAM}.exe")
    self_check(_BUNDLE / f"{NAME}.exe")


def make_zip() -> None:
    stem = DIST / f"{NAME}-{VERSION}-windows-portable"
    report(Path(shutil.make_archive(str(stem), "zip", _BUNDLE.parent, NAME)))


def make_installer() -> None:
    installer = DIST / f"{NAME}-{VERSION}-setup.exe"
    settings = {
        "VERSION": VERSION,
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
        "ROOT": ROOT,
        "BUNDLE": _BUNDLE,
        "CONSOLE_PROGRAM": CONSOLE_PROGRAM,
        "OUTPUT": installer,
    }
    definitions = (f"-D{name}={value}" for name, value in settings.items())
    run(_makensis(), "-V2", "-WX", *definitions, PACKAGING / "windows" / "installer.nsi")
    report(installer, _LIMIT_MB)


def _makensis() -> str | Path:
    """NSIS does not put itself on the PATH on Windows."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    return usual if usual.exists() else "makensis"
