"""Builds one system's packages into dist/, and runs the self-check on them."""

import argparse
import sys

from first_run import set_up
from release import debian, distributions, linux, macos, windows
from release.project import DIST

# Each target's steps, and the systems that can take them.
_TARGETS = {
    "bundle": ([linux.make_bundle], ["linux"]),
    "linux": ([linux.make_bundle, linux.make_tarball, debian.make_deb], ["linux"]),
    "windows": (
        [windows.make_bundle, windows.make_zip, windows.make_installer],
        ["win32", "linux"],
    ),
    "macos": ([macos.make_app], ["darwin"]),
    "python": ([distributions.make_distributions], [sys.platform]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=_TARGETS, help="bundle is the Linux folder, unpacked")
    target = parser.parse_args().target
    steps, systems = _TARGETS[target]
    if sys.platform not in systems:
        parser.error(f"{target} cannot be built on this system; see docs/releasing.md")
    if sys.platform == systems[0]:  # Wine has a Python of its own.
        set_up("package")
    DIST.mkdir(exist_ok=True)
    for step in steps:
        step()


if __name__ == "__main__":
    main()
