"""Locks, drafts and odd folders."""

import os
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QSettings

from solonqt.app.instance import Instance
from solonqt.storage.files import write_whole
from solonqt.storage.folder import default_locations
from solonqt.storage.profile import Profile
from tests.results.past_results import loss
from tests.storage.players import Player, files, reopened, restore
from tests.storage.test_damage import disk_with_room, tell_the_name

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Others allow only Unicode names.")
NOT_UTF_8 = "caf\udce9"


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows refuses to replace an open file.")
def test_a_save_waits_for_a_program_that_is_reading_the_file(tmp_path, monkeypatch):
    path = tmp_path / "current.solon"
    path.write_bytes(b"old")
    with path.open("rb") as scanner:
        monkeypatch.setattr("time.sleep", lambda seconds: seconds and scanner.close())
        write_whole(path, b"new")
        assert scanner.closed
    assert [file.read_bytes() for file in tmp_path.glob("current*")] == [b"new"]


def test_settings_are_saved_though_the_first_renames_fail(home, monkeypatch):
    refusals, replace = [PermissionError()] * 2, os.replace

    def scanned(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", scanned)
    profile = Profile()
    profile.preferences.player_name = "North"

    assert (refusals, profile.folder.take_notices()) == ([], [])
    assert Profile().preferences.player_name == "North"


def test_what_a_kill_leaves_is_cleared_and_the_players_copies_are_not(home):
    left = [
        *("solonqt.ini.saving", "solonqt.ini.saving.lock", "solonqt.ini.saving.abcdef"),
        *("current.solon.saving", "parked/golf.solon.saving", "aside/1-ab.solon.saving"),
    ]
    own = ["current.solon.backup", "history.jsonl.261225", "notes.txt"]
    restore(home, dict.fromkeys(left + own, b""))

    Profile(read_only=True)
    assert len(files(home)) == len(left + own)
    Profile()
    assert sorted(files(home)) == sorted(own)


@pytest.mark.parametrize("lock", ["solonqt.ini.lock", "solonqt.ini.saving.lock"])
def test_an_empty_lock_is_not_waited_for(home, monkeypatch, lock):
    profile, sync = Profile(), QSettings.sync
    restore(home, {lock: b""})

    def unless_it_would_wait(store):
        assert not Path(store.fileName() + ".lock").exists()
        sync(store)

    monkeypatch.setattr(QSettings, "sync", unless_it_would_wait)
    profile.preferences.player_name = "North"

    assert Profile().preferences.player_name == "North"


@linux_only
def test_a_linked_file_stays_a_link_with_its_permissions(home, tmp_path):
    Profile().preferences.player_name = "North"
    real = (home / "solonqt.ini").rename(tmp_path / "dotfile.ini")
    real.chmod(0o600)
    (home / "solonqt.ini").symlink_to(real)

    Profile().preferences.player_name = "South"

    assert b"South" in real.read_bytes() and real.stat().st_mode & 0o777 == 0o600


@linux_only
def test_a_folder_whose_name_is_not_utf_8_is_saved_to(tmp_path):
    player = Player(tmp_path / NOT_UTF_8).nearly_win().win().start("klondike", 24, "S-S")
    player.profile.preferences.player_name = "North"

    (found,) = reopened(tmp_path / NOT_UTF_8, then=tell_the_name)

    assert (found["table"], found["totals"]) == ("klondike 24: S-S", {"golf": [1, 1]})
    assert (found["then"], player.notices()) == ("North", [])
    assert [path.name for path in tmp_path.iterdir()] == [NOT_UTF_8]


@linux_only
def test_so_is_such_a_home_folder(tmp_path, monkeypatch):
    for name in ("SOLONQT_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / NOT_UTF_8))

    assert all(path.is_relative_to(tmp_path / NOT_UTF_8) for path in default_locations())


@pytest.mark.parametrize("name", ["home", pytest.param(NOT_UTF_8, marks=linux_only)])
def test_a_window_that_opened_on_a_full_disk_is_the_only_one(qapp, tmp_path, name):
    with disk_with_room(0):
        first = Instance(tmp_path / name)
        assert first.claim()
        first.listen()

    assert not Instance(tmp_path / name).claim()
    assert files(tmp_path / name) == {}
    first.release()


def test_a_window_that_had_no_folder_never_writes_over_a_later_ones(qapp, tmp_path):
    (tmp_path / "blocked").touch()
    home = tmp_path / "blocked" / "home"
    first, second = Instance(home), Instance(home)
    assert first.claim()
    profile = Profile(home, claim=first.claim)
    (tmp_path / "blocked").unlink()
    assert second.claim()
    Profile(home, claim=second.claim).ledger.count(loss())
    second.release()
    stored = files(home)

    profile.ledger.count(loss("golf"))

    assert files(home) == stored
    assert "Another SolonQt window" in profile.folder.take_notices()[0]
