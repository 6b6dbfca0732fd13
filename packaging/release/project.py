"""The names, folders and steps that every package shares."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from first_run import PYTHON, ROOT

NAME = "SolonQt"
AUTHORS = "The SolonQt developers"
# In the reserved domain .invalid, since the project owns none.
APP_ID = "invalid.solonqt.SolonQt"
MIME_TYPE = "application/x-solonqt-game"
VERSION: str = runpy.run_path(str(ROOT / "solonqt" / "version.py"))["__version__"]
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text().splitlines() if line.startswith("Copyright")
)

PACKAGING = ROOT / "packaging"
ICONS = ROOT / "resources" / "icons"
BUILD = ROOT / "build"
DIST = ROOT / "dist"

_SELF_CHECK_SECONDS = 300


def run(*command: str | Path) -> None:
    if not shutil.which(command[0]):
        sys.exit(f"{command[0]} is missing. See docs/releasing.md for what each package needs.")
    subprocess.run(command, check=True)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def freeze(system: str) -> None:
    """Runs the system's spec, which leaves its bundle in build/SYSTEM."""
    run(
        *(PYTHON, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"),
        *("--workpath", BUILD / "work", "--distpath", BUILD / system, PACKAGING / f"{system}.spec"),
    )


def self_check(program: Path) -> None:
    """Runs outside the checkout, so that nothing missing from a package is found there."""
    environment = dict(os.environ)
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & environment.keys():
        environment["QT_QPA_PLATFORM"] = "offscreen"
    subprocess.run(
        [program, "--self-check"],
        check=True,
        cwd=program.anchor,
        env=environment,
        timeout=_SELF_CHECK_SECONDS,
    )


def report(package: Path, limit_mb: int | None = None) -> None:
    size_mb = package.stat().st_size / 10**6
    print(f"{package.relative_to(ROOT)}: {size_mb:.1f} MB", flush=True)
    if limit_mb and size_mb >= limit_mb:
        sys.exit(f"{package.name} must stay under {limit_mb} MB.")
