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

from .player import RECORD, STORED_PROFILES, Player, expect, window
from .profile import Profile

_USER = "player"
_HOME = f"home/{_USER}"
_RECORD = f"/{_HOME}/game.solon"
_UNPACKED = f"/opt/solonqt-{VERSION}"


def try_packages(folder: Path, earlier: Path | None) -> None:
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
        if earlier:
            _install(root, earlier)
            player = _player(root, "solonqt")
            player.play_across(lambda: _install(root, package_file()), player.command_line, _RECORD)
        wins = _try_deb(root)
        _try_tarball(root, wins)
        _try_profiles(root)


def _try_deb(root: Path) -> int:
    """Returns how many games have been won by then."""
    _install(root, package_file())
    expect(not any(root.glob("usr/bin/python*")), "the system has no Python")
    wins = _play(root, "solonqt")
    _apt(root, "purge", "solonqt")
    expect(not any((root / "usr").rglob("*solonqt*")), "removing the package leaves nothing")
    return wins


def _try_tarball(root: Path, wins: int) -> None:
    run("tar", "--extract", "--file", TARBALL, "--directory", root / "opt")
    run(*_as_player(root), f"{_UNPACKED}/add-to-menu")
    expect((root / _HOME / ".local/share" / DESKTOP_ENTRY).exists(), "the menu has the game")
    now = _play(root, f"{_UNPACKED}/solonqt")
    expect(now == wins + 1, "removing the package kept the statistics")


def _try_profiles(root: Path) -> None:
    player = _player(root, f"{_UNPACKED}/solonqt")
    player.start_afresh(player.command_line)
    for stored in STORED_PROFILES:
        player.profile.replace_with(stored)
        run(*_inside(root), "chown", "--recursive", f"{_USER}:", f"/{_HOME}")
        player.open_stored_profile(player.command_line, stored.name)


def _install(root: Path, package: Path) -> None:
    shutil.copy(package, root / "tmp/solonqt.deb")
    _apt(root, "install", "--no-install-recommends", "/tmp/solonqt.deb")


def _apt(root: Path, *arguments: str) -> None:
    run(*_inside(root), "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes", *arguments)


def _player(root: Path, program: str) -> Player:
    profile = Profile(root / _HOME / ".local/share/SolonQt", root / _HOME / ".config/SolonQt")
    return Player([*_as_player(root), program], profile)


def _play(root: Path, program: str) -> int:
    player = _player(root, program)
    self_check(*player.command_line)
    with window(*player.command_line, _RECORD):
        player.take_a_hint_and_win()
    return player.wins()


def _inside(root: Path) -> list[str]:
    """Goes before a command. The mount of /proc ends with it."""
    return ["unshare", "--mount-proc", f"--root={root}", "env", "LANG=C.UTF-8"]


def _as_player(root: Path) -> list[str]:
    user = (f"--reuid={_USER}", f"--regid={_USER}", "--clear-groups", "--reset-env")
    settings = (f"DISPLAY={os.environ['DISPLAY']}", "LANG=C.UTF-8")
    return [*_inside(root), "setpriv", *user, "env", *settings]
