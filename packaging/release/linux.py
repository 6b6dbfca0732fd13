"""The Linux bundle, and its tarball."""

import platform
import tarfile

from .project import BUILD, DIST, VERSION, freeze, report, self_check

BUNDLE = BUILD / "linux" / "solonqt"
LIMIT_MB = 50


def make_bundle() -> None:
    freeze("linux")
    self_check(BUNDLE / "solonqt")


def make_tarball() -> None:
    tarball = DIST / f"solonqt-{VERSION}-linux-{platform.machine()}.tar.xz"
    with tarfile.open(tarball, "w:xz") as archive:
        archive.add(BUNDLE, f"solonqt-{VERSION}", filter=_without_owner)
    report(tarball, LIMIT_MB)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member
