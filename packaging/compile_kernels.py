"""Compiles the solver's kernels in this checkout. docs/compiling.md has the details."""

import argparse
import sys
from pathlib import Path

sys.path.insert(1, str(Path(__file__).resolve().parent.parent))

from compiling.build import CompileError, compile_all
from compiling.compilers import FLAGS, for_this_machine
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
    parser.add_argument("--jobs", type=int, default=1, help="how many to compile at once")
    parser.add_argument(
        "--slow-lines",
        type=Path,
        metavar="KERNEL.py",
        help="build nothing, and list that kernel's lines that still use Python objects",
    )
    asked = parser.parse_args()
    try:
        if asked.slow_lines:
            print(*slow_lines(asked.slow_lines.resolve()), sep="\n")
        else:
            compile_all(kernels.BUILDS / asked.build, asked.build, for_this_machine(), asked.jobs)
    except CompileError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
