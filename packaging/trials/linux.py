"""The .deb and the tarball, in a new minimal Debian root that has no Python."""

import os
import platform
import shutil
import sys
from pathlib import Path

from release.debian import package_file
from release.linux import DESKTOP_ENTRY, TARBALL
from release.project import VERSION, require, run, self_check
from release.screen import virtual_screen

from .player import RECORD, Player, expect, window

_USER = "player"
_HOME = f"home/{_USER}"


def try_packages(folder: Path) -> None:
    if os.geteuid():
        sys.exit("Making a Debian root needs root. Run this with sudo.")
    require("lintian", "debootstrap", "Xvfb", "xdotool")
    run("lintian", "--allow-root", "--fail-on", "error,warning", package_file())
    root = folder / "root"
    # The bundle needs a C library as new as that of the machine that built it.
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    run("debootstrap", "--variant=minbase", release, root)
    run(*_inside(root), "useradd", "--create-home", _USER)
    (root / _HOME / "game.solon").write_text(RECORD)
    with virtual_screen():
        _try_deb(root)
        _try_tarball(root)


def _try_deb(root: Path) -> None:
    shutil.copy(package_file(), root / "tmp/solonqt.deb")
    apt = (*_inside(root), "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes")
    run(*apt, "install", "--no-install-recommends", "/tmp/solonqt.deb")
    expect(not any(root.glob("usr/bin/python*")), "the system has no Python")
    _play(root, "solonqt")
    run(*apt, "purge", "solonqt")
    expect(not any((root / "usr").rglob("*solonqt*")), "removing the package leaves nothing")


def _try_tarball(root: Path) -> None:
    run("tar", "--extract", "--file", TARBALL, "--directory", root / "opt")
    run(*_as_player(root), f"/opt/solonqt-{VERSION}/add-to-menu")
    expect((root / _HOME / ".local/share" / DESKTOP_ENTRY).exists(), "the menu has the game")
    player = _play(root, f"/opt/solonqt-{VERSION}/solonqt")
    expect(player.wins() == 2, "removing the package kept the statistics")


def _play(root: Path, program: str) -> Player:
    player = Player([*_as_player(root), program], root / _HOME / ".local/share/SolonQt")
    self_check(*player.command_line)
    with window(*player.command_line, f"/{_HOME}/game.solon"):
        player.take_a_hint_and_win()
    return player


def _inside(root: Path) -> list[str]:
    """Goes before a command. The mount of /proc ends with it."""
    return ["unshare", "--mount-proc", f"--root={root}", "env", "LANG=C.UTF-8"]


def _as_player(root: Path) -> list[str]:
    user = (f"--reuid={_USER}", f"--regid={_USER}", "--clear-groups", "--reset-env")
    settings = (f"DISPLAY={os.environ['DISPLAY']}", "LANG=C.UTF-8")
    return [*_inside(root), "setpriv", *user, "env", *settings]
