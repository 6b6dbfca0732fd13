"""Compiles the solver's kernels in this checkout. docs/compiling.md has the details."""

import argparse
import sys
from pathlib import Path

sys.path.insert(1, str(Path(__file__).resolve().parent.parent))

from compiling.build import CompileError, compile_all
from compiling.compilers import FLAGS, for_this_machine, for_windows
from compiling.slow_lines import slow_lines
from solonqt import kernels


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "build",
        nargs="?",
        choices=FLAGS,
        default=kernels.FAST,
        help="checked adds bounds checks, and sanitized adds AddressSanitizer to those",
    )
    parser.add_argument("--jobs", type=int, default=1, help="how many at once; 0 is one a core")
    parser.add_argument("--into", type=Path, metavar="FOLDER", help="a new folder to build in")
    parser.add_argument(
        "--windows", type=Path, metavar="FOLDER", help="build for the Windows Python in that folder"
    )
    parser.add_argument(
        "--slow-lines",
        type=Path,
        metavar="KERNEL.py",
        help="build nothing, and list that kernel's lines that still use Python objects",
    )
    asked = parser.parse_args()
    if asked.into and any(asked.into.glob("*")):
        parser.error(f"{asked.into} is not empty")
    if asked.windows and not asked.into:
        parser.error("--windows needs --into")
    compilers = [for_windows(asked.windows.resolve())] if asked.windows else for_this_machine()
    try:
        if asked.slow_lines:
            print(*slow_lines(asked.slow_lines.resolve()), sep="\n")
        else:
            folder = asked.into or kernels.BUILDS / asked.build
            compile_all(folder, asked.build, compilers, asked.jobs)
    except CompileError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
