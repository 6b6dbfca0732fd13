"""Installs the packages in dist/ on a clean system, plays a game, and removes them. On Linux."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from release.linux import TARBALL
from release.windows import INSTALLER
from trials import linux, windows

_TRIALS = {"linux": (linux.try_packages, TARBALL), "windows": (windows.try_packages, INSTALLER)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=_TRIALS)
    parser.add_argument(
        "--over",
        type=Path,
        metavar="PACKAGE",
        help="an earlier release's .deb or installer, to play first and then upgrade",
    )
    asked = parser.parse_args()
    if asked.over and not asked.over.is_file():
        parser.error(f"there is no {asked.over}")
    target = asked.target
    trial, package = _TRIALS[target]
    if not package.exists():
        sys.exit(f"There is no {package}. Run `python3 packaging/make_package.py {target}` first.")
    os.environ.pop("SOLONQT_HOME", None)  # Where a system keeps the data is part of the trial.
    with tempfile.TemporaryDirectory() as folder:
        trial(Path(folder), asked.over and asked.over.absolute())
    print("The packages passed.")


if __name__ == "__main__":
    main()
