"""The .deb: the Linux bundle, with what puts it in the desktop's menu."""

import gzip
import os
import platform
import shutil
import subprocess
from email.utils import formatdate
from pathlib import Path

from first_run import ROOT, debian_packages

from .linux import BUNDLE, DESKTOP_ENTRY, LIMIT_MB, SOURCES, desktop_files
from .project import APP_ID, AUTHORS, BUILD, DIST, VERSION, emptied, report, run
from .trimming import XCB_HELPERS

TOOLS = ["dpkg", "dpkg-deb", "desktop-file-validate", "appstreamcli"]
_METAINFO = f"metainfo/{APP_ID}.metainfo.xml"
_HOME = "usr/lib/solonqt"

# Every system has these, so the game does not check for them when it starts.
_RUNTIME = ("libstdc++6", "libgcc-s1", "zlib1g", "libzstd1", "libexpat1")
# For printing, Wayland and sound. The game runs without them.
_RECOMMENDED = ("libcups2", "libwayland-client0", "libwayland-cursor0", "libpulse0 | libasound2")
_MAINTAINER = f"{AUTHORS} <{os.environ.get('DEBEMAIL', 'solonqt@maintainer.invalid')}>"


def make_deb() -> None:
    tree = emptied(BUILD / "deb")
    _add_bundle(tree)
    _add_desktop_files(tree)
    _add_documents(tree)

    files = [file for file in tree.rglob("*") if file.is_file() and not file.is_symlink()]
    kilobytes = sum(file.stat().st_size for file in files) // 1024
    _write(tree / "DEBIAN/control", control(_architecture(), kilobytes).encode())
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == tree / _HOME / "solonqt" else 0o644)

    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package_file())
    report(package_file(), LIMIT_MB)


def package_file() -> Path:
    return DIST / f"solonqt_{VERSION}_{_architecture()}.deb"


def _architecture() -> str:
    return subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()


def control(architecture: str, kilobytes: int) -> str:
    # The bundled Python was linked against this machine's C library.
    libc = f"libc6 (>= {platform.libc_ver()[1]})"
    return f"""\
Package: solonqt
Version: {VERSION}
Architecture: {architecture}
Maintainer: {_MAINTAINER}
Installed-Size: {kilobytes}
Depends: {", ".join([libc, *sorted({*_RUNTIME, *debian_packages().values()})])}
Recommends: {", ".join(_RECOMMENDED)}
Section: games
Priority: optional
Description: solitaire with keyboard play and a solver as a coach
 Klondike, Canfield, FreeCell, Spider, Pyramid, TriPeaks and many more games,
 played by mouse or keyboard. A solver gives hints and says whether the game
 can still be won.
 .
 The package holds its own Python and Qt.
"""


def _add_bundle(tree: Path) -> None:
    declared = shutil.ignore_patterns(*(f"{name}*" for name in XCB_HELPERS), "libxcb-*.txt")
    shutil.copytree(BUNDLE, tree / _HOME, symlinks=True, ignore=declared)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/solonqt").symlink_to("../lib/solonqt/solonqt")


def _add_desktop_files(tree: Path) -> None:
    share = tree / "usr/share"
    for place, source in {**desktop_files(), _METAINFO: SOURCES / "metainfo.xml"}.items():
        _write(share / place, source.read_bytes())
    run("desktop-file-validate", share / DESKTOP_ENTRY)
    run("appstreamcli", "validate", "--no-net", share / _METAINFO)


def _add_documents(tree: Path) -> None:
    others = (
        "\nThe licences of Qt (LGPL 3), Python and the other bundled parts are in\n"
        f"/{_HOME}/_internal/solonqt/resources/licences.\n"
        "Debian also keeps the LGPL in /usr/share/common-licenses/LGPL-3.\n"
    )
    changes = (
        f"solonqt ({VERSION}) stable; urgency=medium\n\n  * Release {VERSION}.\n\n"
        f" -- {_MAINTAINER}  {formatdate(localtime=True)}\n"
    )
    documents = tree / "usr/share/doc/solonqt"
    _write(documents / "copyright", (ROOT / "LICENSE").read_bytes() + others.encode())
    _write(documents / "changelog.gz", gzip.compress(changes.encode(), mtime=0))
    _write(tree / "usr/share/lintian/overrides/solonqt", (SOURCES / "lintian").read_bytes())
    manual = gzip.compress((SOURCES / "solonqt.6").read_bytes(), mtime=0)
    _write(tree / "usr/share/man/man6/solonqt.6.gz", manual)


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
