"""Builds one system's packages into dist/, and runs the self-check on them."""

import argparse
import os
import sys

from first_run import set_up
from release import debian, distributions, linux, macos, windows
from release.project import DIST, require

# Each target's steps, the systems that can take them, and the programs that they run.
_TARGETS = {
    "bundle": ([linux.make_bundle], ["linux"], linux.TOOLS),
    "linux": (
        [linux.make_bundle, linux.make_tarball, debian.make_deb],
        ["linux"],
        [*linux.TOOLS, *debian.TOOLS],
    ),
    "windows": (
        [windows.make_bundle, windows.make_zip, windows.make_installer],
        ["win32", "linux"],
        windows.tools(),
    ),
    "macos": ([macos.make_app], ["darwin"], macos.TOOLS),
    "python": ([distributions.make_distributions], [sys.platform], distributions.TOOLS),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=_TARGETS, help="bundle is the Linux folder, unpacked")
    target = parser.parse_args().target
    steps, systems, tools = _TARGETS[target]
    if sys.platform not in systems:
        parser.error(f"{target} cannot be built on this system; see docs/releasing.md")
    require(*tools)
    # With this, a wheel's build and every self-check fail unless the kernels are compiled.
    os.environ["SOLONQT_KERNELS"] = "fast"
    set_up("package")
    DIST.mkdir(exist_ok=True)
    for step in steps:
        step()


if __name__ == "__main__":
    main()
