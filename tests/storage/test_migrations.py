"""What releases 1.0.0 and 1.1.0 left unsaid in a profile is made good, and each format opens."""

import json

import pytest

from solonqt.games import GAMES
from solonqt.storage.profile import Profile
from tests.results.past_results import DATA
from tests.storage.players import WIN, Player, files, findings, game_in, restore

HINTED = 10**20 - 1


def stored(home, name):
    return restore(home, files(DATA / "profiles" / name))


@pytest.fixture
def played_in_both(home):
    """A hinted deal was parked under 1.0.0. Under 1.1.0 a win was reviewed, and practice begun."""
    return stored(home, "format-2-from-1")


@pytest.mark.parametrize("name", ["format-1", "format-2-from-1"])
def test_the_replay_of_a_hinted_deal_that_was_parked_is_aided(home, name):
    hinted = DATA / "profiles" / "format-2-from-1" / "parked" / "canfield.solon"
    restore(stored(home, name), {"parked/canfield.solon": hinted.read_bytes()})
    Player(home).deal(GAMES["canfield"](), HINTED)

    assert Player(home).attempt.aids == {"hint"}


def test_so_is_the_replay_of_a_win_that_was_reviewed(played_in_both):
    assert Player(played_in_both).start("golf", WIN.deal).attempt.aids == {"review"}


def test_a_practice_game_is_kept_as_the_players_own(played_in_both):
    player = Player(played_in_both).start("freecell", 2)

    assert "freecell 1: 1-C1 2-C2" in map(game_in, Player(played_in_both).set_aside())
    assert player.notices() == []


def test_the_last_game_is_the_first_of_the_recent_ones(played_in_both):
    assert Profile().preferences.recent_games == ["freecell"]


def test_format_3_opens(home):
    player = Player(stored(home, "format-3"))
    preferences = player.profile.preferences

    assert findings(player) == json.loads((DATA / "profiles" / "format-3.json").read_text())
    assert (player.history.start is not None, player.attempt.played) == (True, True)
    assert [game_in(each) for each in player.set_aside()] == ["yukon 1: 2-6", "golf 2: S-S S-S"]
    assert (preferences.recent_games[:2], preferences.favourite_games) == (
        ["freecell", "yukon"],
        ["montana"],
    )
    assert preferences.options("klondike").choosing("scoring", "none").rules.pass_limit is None
    assert player.profile.revealed.aids(WIN) == {"review"}
