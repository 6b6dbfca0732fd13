"""The Linux bundle, and its tarball."""

import platform
import subprocess
import tarfile
from pathlib import Path

from .project import (
    BUILD,
    DIST,
    ICONS,
    PACKAGING,
    VERSION,
    freeze,
    report,
    run,
    self_check,
)

SOURCES = PACKAGING / "linux"
DESKTOP_ENTRY = "applications/solonqt.desktop"
BUNDLE = BUILD / "linux" / "solonqt"
TARBALL = DIST / f"solonqt-{VERSION}-linux-{platform.machine()}.tar.xz"
LIMIT_MB = 50
TOOLS = ["objdump", "strip", "patchelf"]


def make_bundle() -> None:
    freeze("linux")
    _forget_build_folders()
    self_check(BUNDLE / "solonqt")


def _forget_build_folders() -> None:
    """A Python built by pyenv would go on looking for libraries in its builder's home."""
    for library in BUNDLE.rglob("*.so*"):
        if library.is_symlink() or not library.read_bytes().startswith(b"\x7fELF"):
            continue
        folders = subprocess.check_output(["patchelf", "--print-rpath", library], text=True)
        if folders.startswith("/"):
            run("patchelf", "--remove-rpath", library)


def make_tarball() -> None:
    top = f"solonqt-{VERSION}"
    with tarfile.open(TARBALL, "w:xz") as archive:
        archive.add(BUNDLE, top, filter=_without_owner)
        archive.add(SOURCES / "add-to-menu", f"{top}/add-to-menu", filter=_without_owner)
        for place, source in desktop_files().items():
            archive.add(source, f"{top}/share/{place}", filter=_without_owner)
    report(TARBALL, LIMIT_MB)


def desktop_files() -> dict[str, Path]:
    """What puts the game in a desktop's menu, by its place under a `share` folder."""
    places = {
        DESKTOP_ENTRY: SOURCES / "solonqt.desktop",
        "mime/packages/solonqt.xml": SOURCES / "mime.xml",
        "icons/hicolor/scalable/apps/solonqt.svg": ICONS / "solonqt.svg",
    }
    for icon in ICONS.glob("solonqt-*.png"):
        size = icon.stem.removeprefix("solonqt-")
        places[f"icons/hicolor/{size}x{size}/apps/solonqt.png"] = icon
    return places


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member
