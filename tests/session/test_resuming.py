"""What a new process finds. No session here is closed, so each is as good as killed."""

import json
import shutil

import pytest

from solonqt.challenges import win_rates
from solonqt.challenges.win_rates import WinRates
from solonqt.core.options import AutoPlace
from solonqt.games import GAMES
from solonqt.records import read_record, write_record
from solonqt.storage.preferences import GameOptions
from solonqt.storage.profile import Profile
from tests.storage.players import ROOT, WIN, Player, findings, game_in, reopened, spelled

VEGAS = {"scoring": "vegas", "passes": "3"}


def redo_and_undo_twice(player):
    return [step() or game_in(player.attempt) for step in (player.redo, player.undo, player.undo)]


def test_a_game_resumes_with_its_clock_undo_and_redo(home):
    player = Player(home)
    player.set_options(player.options._replace(auto_place=AutoPlace.ALL))
    player.start("klondike", 24, "S-S")
    player.now += 75
    player.make("S-S")
    player.undo()

    (found,) = reopened(home, then=redo_and_undo_twice)

    assert (found["table"], found["seconds"]) == ("klondike 24: S-S S-F 3-F", 75)
    assert (found["aids"], found["notices"]) == (["undo"], [])
    assert found["then"] == ["klondike 24: S-S S-F 3-F S-S", found["table"], "klondike 24:"]


def kept_options(player):
    return [player.options.timed, player.options_of("golf").rules.key]


def test_the_vegas_total_and_each_games_options_are_kept(home):
    player = Player(home)
    player.set_options(GameOptions(GAMES["klondike"](VEGAS), timed=False, cumulative=True))
    player.set_options(GameOptions(GAMES["golf"]({"wrap": "yes"})))
    player.start("klondike", 24, "3-F", **VEGAS).start("klondike", 10**20 - 1, "S-S", **VEGAS)

    (found,) = reopened(home, then=kept_options)

    assert (found["table"], found["score"]) == (f"klondike {10**20 - 1}: S-S", 5 - 52 - 52)
    assert found["then"] == [False, "golf wrap=yes"]


def kept_values(player):
    defaults = [True, 0, [], [1], "-", "", {}]
    return [player.profile.settings.get(f"test/{n}", x) for n, x in enumerate(defaults)]


def test_settings_keep_the_values_that_an_ini_file_would_change(home):
    values = [False, 2**70, ["a"], [], "", 'Zoë, "@x" ; \\\n\ud800', {"a": None}]
    settings = Player(home).profile.settings
    for number, value in enumerate(values):
        settings.set(f"test/{number}", value)
    grown = settings.get("test/2", [])
    grown.append("b")
    settings.set("test/2", grown)

    (found,) = reopened(home, then=kept_values)

    assert found["then"] == [*values[:2], ["a", "b"], *values[3:]]


def clocks(player):
    return [player.unfinished(game).seconds for game in GAMES]


def test_each_game_keeps_one_unfinished_deal_and_its_clock(home):
    player, tables = Player(home), []
    for deal, game in enumerate(GAMES, 1):
        player.start(game, deal).play(player.rules.legal_moves(player.state)[0])
        player.now += 10 * deal
        tables.append(game_in(player.attempt))
    player.switch_to("golf")

    (found,) = reopened(home, then=clocks)

    assert (found["table"], found["totals"]) == (tables[2], {})
    assert found["at stake"] == tables
    assert found["then"] == [10 * deal for deal, _ in enumerate(GAMES, 1)]


def test_a_deal_with_no_move_is_no_loss_but_one_with_an_undone_move_is(home):
    player = Player(home).start("golf", 1).start("golf", 2, "S-S")
    player.undo()
    player.start("golf", 3)

    assert findings(Player(home))["history"] == ["golf 2"]


def test_a_reset_outlives_the_loss_of_the_settings(home):
    player = Player(home).nearly_win().win()
    player.profile.ledger.reset("golf")
    player.start("golf", 1, "S-S").give_up()
    (home / "solonqt.ini").unlink()

    (found,) = reopened(home)

    assert (found["totals"], len(found["history"])) == ({"golf": [1, 0]}, 2)


def copy_of(player):
    return read_record(write_record(player.attempt)).attempt


@pytest.mark.parametrize("finished", [False, True])
def test_anothers_record_stays_practice_after_a_restart(home, tmp_path, finished):
    other = Player(tmp_path / "other").nearly_win()
    Player(home).open(copy_of(other.win() if finished else other))

    player = Player(home)
    if finished:
        player.undo()
    player.win().start("golf", 1)

    assert findings(player)["totals"] == {}


@pytest.mark.parametrize("as_written", [True, False])
def test_the_players_own_unfinished_record_counts_once(home, as_written):
    player = Player(home).nearly_win()
    plain = f"solonqt 1\ngame: golf\ndeal: {WIN.deal}\nmoves: {spelled(WIN.moves[:-1])}"
    text = write_record(player.attempt) if as_written else plain
    player.start("klondike", 1)

    for practice in (False, True):
        player = Player(home)
        player.open(read_record(text).attempt)
        assert player.attempt.practice is practice
        assert findings(player.win())["totals"] == {"golf": [1, 1]}


def test_a_record_of_a_game_that_was_given_up_is_practice(home):
    player = Player(home).nearly_win()
    saved = copy_of(player)
    player.start("golf", 1).open(saved)

    assert findings(player.win())["totals"] == {"golf": [1, 0]}


def test_an_earlier_save_of_the_game_in_play_is_an_undo(home):
    player = Player(home).start("golf", 1, "S-S")
    saved = copy_of(player)
    player.make("S-S").open(saved)

    assert (game_in(player.attempt), player.attempt.aids) == ("golf 1: S-S", {"undo"})
    assert player.history.can_redo and player.attempt.at_stake


def name_and_choices(player):
    name = player.profile.preferences.player_name
    return [name, player.options.auto_place, player.history.can_redo]


@pytest.mark.parametrize("name", ["format-1"])
def test_a_profile_of_every_earlier_format_opens(home, name):
    stored = ROOT / "tests" / "data" / "profiles"
    shutil.copytree(stored / name, home)
    expected = json.loads((stored / f"{name}.json").read_text())

    (found,) = reopened(home, then=name_and_choices)

    assert found == expected


def test_a_game_that_is_seldom_winnable_gets_winnable_deals_until_told_otherwise(home, monkeypatch):
    rates = {"russian": WinRates(0.2, 0, None), "yukon": WinRates(0.8, 0, None)}
    monkeypatch.setattr(win_rates, "win_rates", lambda rules: rates[rules.name])
    preferences = Profile().preferences
    assert [preferences.options(game).grade for game in rates] == ["medium", ""]

    preferences.set_options(preferences.options("russian")._replace(grade=""))
    assert Profile().preferences.options("russian").grade == ""
