import os
import sys

import psutil
import pytest

from solonqt.app import preflight
from solonqt.games import GAMES
from solonqt.storage.profile import Profile
from tests.app.processes import Puppet, run

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It is about X11.")


def test_only_the_first_launch_with_no_game_named_asks():
    with Puppet() as puppet:
        assert puppet.opening["dialog"]
        assert puppet.do("keys Return")["dialog"]  # After the mouse or the keys comes the game.
        assert not puppet.do("keys Return")["dialog"]
    with Puppet() as puppet:
        assert not puppet.opening["dialog"]


def test_a_second_launch_hands_its_file_to_the_running_window(tmp_path):
    (tmp_path / "my game.solon").write_text("solonqt 1\ngame: golf\ndeal: 112\n")
    with Puppet("--game", "canfield", "--deal", 7, "--draw", 1) as puppet:
        assert (puppet.opening["title"], puppet.opening["dialog"]) == (
            "Canfield #7 - SolonQt",
            False,
        )
        assert run(tmp_path / "my game.solon", timeout=120).returncode == 0
        assert puppet.do("look")["title"] == "Golf #112 - SolonQt"


def test_a_friends_file_costs_neither_the_game_in_play_nor_the_options(tmp_path):
    friends = tmp_path / "friend.solon"
    friends.write_text("solonqt 1\ngame: klondike\ndeal: 5\ndraw: 1\nscoring: vegas\nmoves: S-S\n")
    with Puppet("--game", "klondike", "--deal", 24) as puppet:
        puppet.do("keys 3 f")
    with Puppet(friends) as puppet:
        assert (puppet.opening["title"], puppet.opening["played"]) == ("Klondike #5 - SolonQt", 0)
        seen = puppet.do("keys Ctrl+B")
    assert (seen["title"], seen["moves"], seen["played"]) == ("Klondike #24 - SolonQt", 1, 0)
    assert Profile(read_only=True).preferences.options("klondike").rules == GAMES["klondike"]()


def test_a_file_that_macos_hands_over_is_opened(tmp_path):
    (tmp_path / "game.solon").write_text("solonqt 1\ngame: golf\ndeal: 112\n")
    with Puppet("--game", "canfield", "--deal", 7) as puppet:
        assert not puppet.do("double-click canfield")["dialog"]
        assert puppet.do(f"double-click {tmp_path / 'game.solon'}")["title"].startswith("Golf #112")


def test_an_unexpected_exception_is_logged_and_shown_and_play_goes_on(home):
    with Puppet("--game", "klondike", "--deal", 24) as puppet:
        puppet.do("keys 3 f")
        puppet.do("fail")
        shown = next(filter(None, (puppet.do("look")["dialog"] for _ in range(1000))))
        assert "IndexError" in shown
        assert "errors.log" in shown
        assert "Traceback" in (home / "errors.log").read_text()
        assert puppet.do("keys Escape d")["moves"] == 2


def test_the_solver_goes_when_the_window_is_killed():
    with Puppet("--game", "intelligence", "--deal", 2) as puppet:
        solver = psutil.Process(puppet.do("keys h")["solver"])

    def gone():
        try:
            solver.wait(0.1)
        except psutil.TimeoutExpired:
            return solver.status() == psutil.STATUS_ZOMBIE  # No init may be there to reap it.
        return True

    assert any(gone() for _ in range(600))


def test_the_window_closes_cleanly():
    with Puppet("--game", "klondike", "--deal", 24) as puppet:
        puppet.do("keys h")
        puppet.do("quit")
        assert puppet.process.wait(60) == 0


@pytest.mark.long
def test_the_self_check_passes_and_stores_nothing(home):
    result = run("--self-check")
    assert result.stdout.endswith("The self-check passed.\n"), result.stdout
    assert not home.exists()


@linux_only
def test_no_display_gets_a_plain_message():
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    result = run(env={name: value for name, value in os.environ.items() if name not in displays})
    assert (result.returncode, "no display" in result.stderr) == (1, True)


@linux_only
def test_a_platform_that_cannot_start_gets_a_plain_message_and_no_abort():
    result = run(env={**os.environ, "QT_QPA_PLATFORM": "no-such-platform"})
    assert result.returncode == 1
    assert result.stderr.startswith("solonqt: ")


@linux_only
def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setattr(preflight, "DEBIAN_PACKAGES", {"libabsent.so.1": "libabsent1"})
    assert preflight.platform_failure().endswith("sudo apt-get install libabsent1")
