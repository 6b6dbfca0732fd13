"""Earlier formats open whole, and what a later release stores is kept as it is."""

import json

import pytest

from solonqt.core.moves import DRAW
from solonqt.games import GAMES
from solonqt.play.history import History
from solonqt.records import write_record
from solonqt.results.history_lines import StoredMark
from solonqt.storage.hall_store import HallStore
from solonqt.storage.profile import Profile
from solonqt.storage.slices import finish
from tests.results.past_results import DATA, loss, win
from tests.storage.players import files, game_in, restore
from tests.storage.test_cuts import states_on_disk


@pytest.fixture
def format_1(home):
    return restore(home, files(DATA / "profiles" / "format-1"))


@pytest.fixture
def format_2(home):
    return restore(home, files(DATA / "profiles" / "format-2"))


def contents(profile):
    games, saves, hall = profile.ledger.statistics.games, profile.saves, HallStore(profile.folder)
    finish(hall.load())
    return {
        "table": game_in(saves.load_current()),
        "parked": [game_in(each) for each in map(saves.parked, GAMES) if each],
        "aside": [game_in(each) for each in saves.all_set_aside()],
        "history": [f"{each.game} {each.deal}" for each in profile.ledger.results()],
        "totals": {
            name: [game.overall.played, game.overall.won, game.bank, game.overall.old_accuracy]
            for name, game in games.items()
            if game.recent_ids
        },
        "scorecard": games["golf"].scorecard,
        "revealed": sorted(profile.revealed.aids(History(GAMES["golf"](), 2))),
        "hall": [f"{each.player} {each.rules_key}" for each in hall.wins],
        "name": profile.preferences.player_name,
        "notices": profile.folder.take_notices(),
    }


@pytest.mark.parametrize("lost", ["", "solonqt.ini"])
def test_format_2_opens(format_2, lost):
    expected = json.loads((DATA / "profiles" / "format-2.json").read_text())
    if lost:
        (format_2 / lost).unlink()
        expected["name"] = ""

    assert contents(Profile()) == expected


@pytest.mark.parametrize("lost", ["", "solonqt.ini"])
def test_a_new_review_is_never_mixed_with_an_accuracy_of_format_2(format_2, lost):
    ledger, mark = Profile().ledger, StoredMark(5, "blunder", 40, "keep-cells-free")
    assert ledger.statistics.games["freecell"].overall.accuracy is None
    for _ in range(2):
        ledger.keep_accuracy(ledger.result_of("fdc0cd87728d"), 40, [mark])
    assert files(format_2)["history.jsonl"].count(b'"review"') == 1
    if lost:
        (format_2 / lost).unlink()

    tally = Profile().ledger.statistics.games["freecell"].overall

    assert (tally.accuracy, tally.old_accuracy) == (40, 91)
    assert [review.marks for review in tally.decision_reviews] == [(mark,)]


def test_reading_format_1_changes_nothing(format_1):
    stored = files(format_1)

    assert contents(Profile(read_only=True))["notices"] == []
    assert files(format_1) == stored


WRITES = {
    "a result": lambda profile: profile.ledger.count(loss("spider")),
    "an autosave": lambda profile: profile.saves.save_current(profile.saves.parked("golf")),
    "a setting": lambda profile: profile.preferences.note_recent_game("pyramid"),
}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_the_format_is_raised_before_anything_else_is_written(format_1, write):
    first, *later = states_on_disk(format_1, lambda: write(Profile()))

    assert b"format=3" in later[-1]["solonqt.ini"]
    for state in later:
        kept = {name: data for name, data in state.items() if ".saving" not in name}
        assert kept == first or b"format=3" in state["solonqt.ini"]


def test_format_1_is_whole_after_its_migration(format_1):
    before = contents(Profile(read_only=True))
    old_results = list(Profile(read_only=True).ledger.results())

    Profile().ledger.count(win("freecell"))
    for result in old_results:
        Profile().ledger.count(result)

    before["history"].append(f"freecell {win('freecell').deal}")
    before["totals"]["freecell"] = [1, 1, 0, None]
    assert contents(Profile()) == before


@pytest.mark.parametrize("lost", ["", "solonqt.ini"])
def test_history_lines_of_a_later_release_stay(format_2, lost):
    expected = contents(Profile())
    line = json.loads(files(format_2)["history.jsonl"].splitlines()[0])
    later = [
        line | {"n": 50, "id": "a1", "rules_key": "napoleon", "aids": ["x-ray"], "medal": "gold"},
        line | {"n": 51, "id": "a2", "rules_key": "canfield jokers=yes"},
        {"format": 2, "n": 52, "kind": "badge", "name": "night owl"},
    ]
    stored = (
        files(format_2)["history.jsonl"] + "".join(json.dumps(x) + "\n" for x in later).encode()
    )
    restore(format_2, {"history.jsonl": stored})
    if lost:
        (format_2 / lost).unlink()

    Profile().ledger.count(loss("tripeaks"))

    found = contents(Profile())
    assert (found["history"], found["notices"]) == ([*expected["history"], "tripeaks 24"], [])
    assert found["totals"]["napoleon"][0] == 1
    assert files(format_2)["history.jsonl"].startswith(stored)


def test_totals_and_settings_of_a_later_release_stay(format_2):
    Profile().ledger.reset_bank("golf")  # This writes the totals in today's format.
    settings = Profile().settings
    totals = settings.get("statistics/totals", {})
    golf = totals["games"]["golf"]
    totals["badges"] = golf["medals"] = golf["overall"]["luck"] = [1]
    totals["games"]["napoleon"] = json.loads(json.dumps(golf))
    golf["by_rules"]["golf wrap=no jokers=yes"] = golf["overall"]
    settings.set("statistics/totals", totals)
    settings.set("games/klondike", {"draw": "2", "jokers": "yes"})
    settings.set("look/glitter", True)

    profile = Profile()
    profile.ledger.count(loss("tripeaks"))
    profile.preferences.set_options(profile.preferences.options("klondike")._replace(timed=False))

    settings = Profile().settings
    after = settings.get("statistics/totals", {})
    del after["games"]["tripeaks"]
    assert after == totals | {"through": totals["through"] + 1}
    options = settings.get("games/klondike", {})
    assert (options["draw"], options["jokers"], options["timed"]) == ("2", "yes", False)
    assert settings.get("look/glitter", False) and profile.folder.take_notices() == []


@pytest.mark.parametrize(
    ("old", "new"),
    [("klondike", "napoleon"), ("draw: 3", "draw: 2"), ("moves: ", "jokers: yes\nmoves: 1-1 ")],
)
def test_a_save_that_needs_a_later_release_is_left_alone(home, old, new):
    stored = loss().record.replace(old, new).encode()
    profile = Profile(restore(home, {"current.solon": stored, "parked/klondike.solon": stored}))

    assert profile.saves.load_current() is profile.saves.parked("klondike") is None
    assert files(home) == {"current.solon": stored, "parked/klondike.solon": stored}
    assert all("newer version" in notice for notice in profile.folder.take_notices())


def test_a_save_keeps_the_keys_and_aids_of_a_later_release(home):
    later = "mood: calm\nplan: 1-2\n3-4\nchallenge: weekly 2027-01\naids: hint x-ray\n"
    stored = loss().record.replace("moves:", later + "moves:")
    profile = Profile(restore(home, {"current.solon": stored.encode()}))

    attempt = profile.saves.load_current()
    attempt.history.play(DRAW)

    assert set(later.splitlines()) < set(write_record(attempt).splitlines())
    assert profile.folder.take_notices() == []
