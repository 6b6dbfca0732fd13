"""What is counted, charged, revealed and set aside, as a profile that is opened anew finds it."""

import json
from datetime import date

import pytest

from solonqt.games import GAMES
from solonqt.play.attempt import Aid, Attempt, new_attempt_id
from solonqt.play.history import History
from solonqt.records import read_record
from solonqt.results.history_lines import Line, Reset, encode_line
from solonqt.storage.past_games import PastGames
from solonqt.storage.profile import Profile
from solonqt.storage.slices import finish
from tests.results.past_results import loss, profile_with, win, years_of_play
from tests.storage.players import files, restore
from tests.storage.test_cuts import states_on_disk

LOSSES = {
    "nothing": lambda home: None,
    "the settings": lambda home: (home / "solonqt.ini").unlink(),
    "the history": lambda home: (home / "history.jsonl").unlink(),
    "the index": lambda home: (home / "counted.txt").unlink(),
    "the index's end": lambda home: restore(home, {"counted.txt": b"0123456789ab\n"}),
    "the index's start": lambda home: restore(
        home, {"counted.txt": bytes(20) + files(home)["counted.txt"][20:]}
    ),
}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
def test_an_attempt_counts_once_for_ever(home, lose):
    ledger, first = Profile().ledger, win("golf")
    ledger.count(first)
    for _ in range(9):
        ledger.count(loss("golf"))
    ledger.reset("golf")
    lose(home)

    ledger = Profile().ledger
    ledger.count(first)

    assert ledger.statistics.games["golf"].overall.played == 0
    assert not ledger.has_counted(new_attempt_id())


def test_a_result_is_found_by_its_id_however_old(home):
    games = list(years_of_play(1500, ["klondike"]))
    ledger = profile_with(home, games).ledger

    assert all(ledger.result_of(game.id) == game for game in games[::107])
    assert (ledger.last_result(), ledger.result_of("abc")) == (games[-1], None)


def test_zeros_deep_in_the_history_are_reported_and_only_their_games_are_lost(home):
    games = list(years_of_play(1500, ["klondike"]))
    profile_with(home, games)
    data = files(home)["history.jsonl"]
    damaged = data[:40960] + bytes(4096) + data[45056:]
    restore(home, {"history.jsonl": damaged})
    profile = Profile()

    found = list(profile.ledger.results())

    first, last = data[:40960].count(b"\n"), data[:45056].count(b"\n")
    assert found == games[:first] + games[last + 1 :]
    assert [copy.read_bytes() for copy in home.glob("*.damaged-*")] == [damaged]
    assert "set aside" in profile.folder.take_notices()[0]
    assert Profile().ledger.statistics.games["klondike"].overall.played == 1500


def test_readers_that_meet_the_same_damage_share_one_repair(home):
    profile_with(home, years_of_play(2000, ["klondike"]))
    data = files(home)["history.jsonl"]
    restore(home, {"history.jsonl": data[:600_000] + bytes(9) + data[600_009:]})
    profile = Profile()
    past = PastGames(profile)
    early, dropped, late = (past.games("", "") for _ in range(3))
    for work in (early, dropped, dropped, late, late):
        next(work)
    dropped.close()

    assert finish(late) == finish(early) == finish(past.games("", ""))
    assert len(finish(past.games("", ""))) == 1999
    assert len(profile.folder.take_notices()) == len(list(home.glob("history.jsonl.*"))) == 1


def test_starting_and_counting_do_not_go_through_a_long_history(home, monkeypatch):
    profile = profile_with(home, years_of_play(1500, ["klondike"]))
    profile.ledger.count(loss())
    profile.revealed.aids(History(GAMES["golf"](), 1))
    monkeypatch.delattr("solonqt.storage.history_file.HistoryFile.collect")

    profile = Profile()
    profile.ledger.count(loss())

    assert profile.revealed.aids(History(GAMES["golf"](), 1)) == set()
    assert profile.ledger.statistics.games["klondike"].overall.played == 1502


@pytest.mark.parametrize("respelled", [False, True])
def test_past_games_are_picked_by_game_rules_and_outcome(home, respelled):
    events = [win(), loss(), Reset("klondike"), win("spider", repeat=True), win(which=2)]
    lines = [encode_line(Line(number, event)) for number, event in enumerate(events, 1)]
    if respelled:
        lines = [json.dumps(json.loads(line), sort_keys=True).encode() + b"\r\n" for line in lines]
    past = PastGames(Profile(restore(home, {"history.jsonl": b"".join(lines)})))

    def listed(*wanted):
        return [events.index(past.result_at(offset)) for offset in finish(past.games(*wanted))]

    assert (listed("klondike", ""), listed("klondike", events[4].rules_key)) == ([4, 1, 0], [4])
    wins = finish(past.report_card(date.today())).wins
    assert [each.id for each in wins] == [events[n].id for n in (0, 3, 4)]
    spider = Profile().ledger.history.pick(lambda each: each if each.game == "spider" else None)
    assert [each._replace(record="") for each in spider] == [events[3]._replace(record="")]


def attempt(game="klondike", deal=24, options=None, **extras):
    made = Attempt(History(GAMES[game](options), deal), new_attempt_id())
    vars(made).update(extras)
    return made


def test_a_cumulative_vegas_deal_is_paid_for_once_and_is_no_loss(home):
    vegas = {"scoring": "vegas"}
    shown = attempt(options=vegas, cumulative=True)
    free = [attempt(options=vegas), attempt(cumulative=True)]
    for each in [shown, shown, *free, attempt(options=vegas, cumulative=True, practice=True)]:
        Profile().ledger.charge(each)
    (home / "solonqt.ini").unlink()

    klondike = Profile().ledger.statistics.games["klondike"]
    assert (klondike.bank, klondike.overall.played) == (-52, 0)


def test_what_the_coach_revealed_stays_with_the_cards(home):
    golf = GAMES["golf"]
    Profile().revealed.add(History(golf(), 2), {Aid.UNDO, Aid.COACH_FINISHED})
    Profile().revealed.add(History(golf(), 2), {Aid.HINT})
    Profile().revealed.add(History(golf(), 0, golf().shuffled(3)[::-1]), {Aid.VERDICT})

    found = [Profile().revealed.aids(History(golf({"wrap": "yes"}), n)) for n in (2, 3, 23)]

    assert found == [{"hint", "show-me"}, {"verdict"}, set()]
    assert Profile().revealed.aids(History(GAMES["canfield"](), 2)) == set()


@pytest.mark.parametrize("stored", [{}, {"revealed.txt": b"\0\0\0"}])
def test_it_is_also_learnt_from_the_history(home, stored):
    past = loss(aids={Aid.UNDO, Aid.REVIEW})
    profile_with(restore(home, stored), [past])

    assert Profile().revealed.aids(attempt().history) == {"review"}


def test_a_deal_that_is_set_aside_or_taken_back_is_on_the_disk_at_every_moment(home, tmp_path):
    own, parked = (read_record(loss(game).record).attempt for game in ("klondike", "golf"))
    saves = Profile().saves
    saves.park(parked)
    saves.save_current(own)

    def set_aside_and_take_back():
        for each in (own, parked):
            saves.set_aside(each)
        saves.drop_parked("golf")
        saves.save_current(attempt("golf", practice=True))
        assert [each.id for each in Profile().saves.all_set_aside()] == [parked.id, own.id]
        saves.drop_set_aside(own)
        saves.save_current(own)

    for number, state in enumerate(states_on_disk(home, set_aside_and_take_back)):
        found = Profile(restore(tmp_path / str(number), state)).saves
        kept = [found.load_current(), found.parked("golf"), *found.all_set_aside()]
        assert {own.id, parked.id} <= {each.id for each in kept if each}
    assert [each.id for each in Profile().saves.all_set_aside()] == [parked.id]
