"""Builds one system's packages into dist/, and runs the self-check on them. Needs only Python."""

import argparse
import subprocess
import sys

from first_run import set_up
from release import debian, distributions, linux, macos, windows
from release.project import DIST

# Each target's system, where it needs one, and its steps. The first step is the one that freezes.
_TARGETS = {
    "bundle": ("linux", [linux.make_bundle]),
    "linux": ("linux", [linux.make_bundle, linux.make_tarball, debian.make_deb]),
    "windows": ("win32", [windows.make_bundle, windows.make_zip, windows.make_installer]),
    "macos": ("darwin", [macos.make_app]),
    "python": (sys.platform, [distributions.make_distributions]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=_TARGETS, help="bundle is the Linux folder, unpacked")
    parser.add_argument(
        "--frozen", action="store_true", help="pack the Linux or Windows bundle already in build/"
    )
    arguments = parser.parse_args()
    system, steps = _TARGETS[arguments.target]
    if arguments.frozen:
        steps = steps[1:]
        if not steps:
            parser.error("--frozen goes with linux or windows")
    elif sys.platform != system:
        parser.error(f"{arguments.target} is built on its own system; see docs/releasing.md")
    else:
        set_up("package")
    DIST.mkdir(exist_ok=True)
    try:
        for step in steps:
            step()
    except subprocess.SubprocessError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
