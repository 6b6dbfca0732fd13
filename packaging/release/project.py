"""The names, folders and steps that every package shares."""

import os
import runpy
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from first_run import PYTHON, ROOT

NAME = "SolonQt"
AUTHORS = "The SolonQt developers"
# In the reserved domain .invalid, since the project owns none.
APP_ID = "invalid.solonqt.SolonQt"
# The files that a double-click opens, by their ending: a MIME type, and a name.
FILE_TYPES = {
    "solon": ("application/x-solonqt-game", "SolonQt game"),
    "soloncard": ("application/x-solonqt-report-card", "SolonQt Report Card"),
}
VERSION: str = runpy.run_path(str(ROOT / "solonqt" / "version.py"))["__version__"]
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text().splitlines() if line.startswith("Copyright")
)

PACKAGING = ROOT / "packaging"
ICONS = ROOT / "resources" / "icons"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
KERNELS = BUILD / "kernels"  # Those for the bundle that is being built.

# Where a program's name is not that of its Debian package.
_DEBIAN_PACKAGES = {
    "Xvfb": "xvfb",
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "dpkg-deb": "dpkg",
    "makensis": "nsis",
    "micromamba": "",
    "objdump": "binutils",
    "strip": "binutils",
    "wineserver": "wine64",
    "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64",
    "x86_64-w64-mingw32-objdump": "binutils-mingw-w64-x86-64",
}

Command = Sequence[str | Path]


def require(*programs: str | Path) -> None:
    missing = [name for name in dict.fromkeys(map(str, programs)) if not shutil.which(name)]
    if not missing:
        return
    message = f"Not installed: {', '.join(missing)}. See docs/releasing.md for what is needed."
    packages = {_DEBIAN_PACKAGES.get(name, name) for name in missing if os.sep not in name} - {""}
    if packages and sys.platform == "linux":
        message += f"\nOn Debian or Ubuntu: sudo apt-get install {' '.join(sorted(packages))}"
    sys.exit(message)


def run(*command: str | Path, cwd: str | None = None) -> None:
    """Echoes the output through a pipe, since a program under Wine hangs on a file."""
    require(command[0])
    with subprocess.Popen(command, cwd=cwd, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT) as process:
        assert process.stdout
        for line in process.stdout:
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
    if process.returncode:
        sys.exit(f"This ended with status {process.returncode}: {shlex.join(map(str, command))}")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def freeze(system: str, python: Command = (PYTHON,), compiling: Command = ()) -> None:
    """Compiles the kernels and runs the system's spec, which leaves its bundle in build/SYSTEM."""
    script = PACKAGING / "compile_kernels.py"
    run(PYTHON, script, "--jobs=0", "--into", emptied(KERNELS), *compiling)
    run(
        *(*python, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"),
        *("--workpath", "build/work", "--distpath", f"build/{system}", f"packaging/{system}.spec"),
        cwd=str(ROOT),
    )


def self_check(*program: str | Path) -> None:
    """Runs outside the checkout, so that nothing missing from a package is found there."""
    print(f"Self-check of {program[-1]}", flush=True)
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        program = ("env", "QT_QPA_PLATFORM=offscreen", *program)
    run(*program, "--self-check", cwd=ROOT.anchor)


def report(package: Path, limit_mb: int | None = None) -> None:
    size_mb = package.stat().st_size / 10**6
    print(f"{package.relative_to(ROOT)}: {size_mb:.1f} MB", flush=True)
    if limit_mb and size_mb >= limit_mb:
        sys.exit(f"{package.name} must stay under {limit_mb} MB.")
