"""SolonQt.app, zipped."""

import platform

from .project import BUILD, DIST, NAME, VERSION, freeze, report, run, self_check

TOOLS = ["ditto"]


def make_app() -> None:
    app = BUILD / "macos" / f"{NAME}.app"
    freeze("macos")
    self_check(app / "Contents" / "MacOS" / NAME)
    archive = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.zip"
    run("ditto", "-c", "-k", "--keepParent", app, archive)  # It keeps links and signatures.
    report(archive)
