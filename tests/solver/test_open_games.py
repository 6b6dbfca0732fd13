"""The solver's models of Golf, La Belle Lucie and Intelligence."""

import csv
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Move
from solonqt.core.options import AutoPlace
from solonqt.core.state import Pile, State
from solonqt.engine.registry import solve
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.solver.fans import redeals
from solonqt.solver.fans.deadlock import Deadlocks
from solonqt.solver.fans.table import Redealer, read_table
from tests.solver.open_endgames import TooLarge, can_be_won, fan_endgame, golf_endgame

AMPLE = 60
GOLF = rules_from_key("golf")
LUCIE = rules_from_key("la-belle-lucie")
INTELLIGENCE = rules_from_key("intelligence")
EVERY_GAME = pytest.mark.parametrize("rules", [GOLF, LUCIE, INTELLIGENCE], ids=str)
FAN_GAMES = pytest.mark.parametrize("rules", [LUCIE, INTELLIGENCE], ids=str)


def decided(rules, states):
    """Those of `states` that the unpruned search can finish, with whether they can be won."""
    for state in states:
        with suppress(TooLarge):
            yield state, can_be_won(rules, state, limit=400)


def assert_agreement(rules, states, least):
    outcomes = Counter()
    for state, winnable in decided(rules, states):
        expected = Verdict.WINNABLE if winnable else Verdict.UNWINNABLE
        assert solve(rules, state, AMPLE).verdict is expected, state.deal
        outcomes[winnable] += 1
    assert min(outcomes[True], outcomes[False]) >= least, outcomes


@pytest.mark.parametrize("wrap", ["no", "yes"])
def test_golf_agrees_with_an_unpruned_search(wrap):
    rules = rules_from_key(f"golf wrap={wrap}")
    assert_agreement(rules, (golf_endgame(rules, seed) for seed in range(300)), least=50)


@FAN_GAMES
@pytest.mark.parametrize(
    ("redeals_left", "count", "least"), [(0, 400, 50), (1, 250, 15), (2, 250, 3)]
)
def test_fans_agree_with_an_unpruned_search(rules, redeals_left, count, least):
    states = (fan_endgame(rules, seed, redeals_left) for seed in range(1, count + 1))
    assert_agreement(rules, states, least)


def test_golf_agrees_with_the_reference():
    with (Path(__file__).parents[1] / "data/verdicts/golf.csv").open() as file:
        rows = list(csv.DictReader(file))
    for row in rows[::4]:
        verdict = solve(GOLF, GOLF.deal(int(row["deal"])), AMPLE).verdict
        assert verdict is not Verdict.UNKNOWN
        assert row["verdict"] in (verdict, "unknown")


def test_golf_wins_with_the_fewest_draws():
    for seed in range(100):
        state = golf_endgame(GOLF, seed)
        if draws := solve(GOLF, state, AMPLE).moves.count(DRAW):
            stock = state.piles[GOLF.stock].cards
            fewer = Pile.hidden(stock[len(stock) - draws + 1 :])
            assert not can_be_won(GOLF, state.with_piles({GOLF.stock: fewer}))


def test_safe_auto_place_never_loses():
    placed = 0
    for left in range(3):
        states = (fan_endgame(LUCIE, seed, left) for seed in range(1, 151))
        for state, winnable in decided(LUCIE, states):
            steps = list(LUCIE.send_up(state, AutoPlace.SAFE))
            if winnable and steps:
                placed += 1
                assert can_be_won(LUCIE, steps[-1].state), state.deal
    assert placed >= 10


def test_the_right_twin_goes_up():
    def pile(*names):
        return Pile(tuple(map(Card.parse, names)))

    rules = INTELLIGENCE
    piles = {
        index: pile(*(rank + rules.places[index].suit for rank in "A23456789TJQK"))
        for index in rules.foundations
    }
    first, second = rules.foundations[:2]
    piles[first], piles[second] = piles[first].minus(3), piles[second].minus(5)
    piles[rules.columns[0]] = pile("KC", "KC", "QC", "QC", "JC")
    piles[rules.columns[1]] = pile("TC", "9C", "JC")
    state = State((Pile(),) * len(rules.places), 1, rules.redeals).with_piles(piles)
    assert solve(rules, state, AMPLE).verdict is Verdict.WINNABLE
    for fan in "12":
        after = rules.play(state, Move(fan, "F")).state
        assert (solve(rules, after, AMPLE).verdict is Verdict.WINNABLE) == can_be_won(rules, after)


def test_a_deadlock_is_found_only_in_lost_endgames():
    deadlocks = Deadlocks(lambda: None)
    states = (fan_endgame(INTELLIGENCE, seed, 0) for seed in range(1000, 1300))
    found = 0
    for state, winnable in decided(INTELLIGENCE, states):
        if deadlocks.is_lost(read_table(INTELLIGENCE, state)):
            found += 1
            assert not winnable, state.deal
    assert found >= 50


@FAN_GAMES
def test_the_model_redeals_as_the_rules_do(rules):
    for deal in range(1, 20):
        state = rules.deal(deal)
        dealer = Redealer(deal, aces_go_up=rules is INTELLIGENCE)
        for number in (1, 2):
            for step in rules.send_up(state, AutoPlace.ALL):
                state = step.state
            table = dealer.redeal(read_table(rules, state).wanted, number)
            state = rules.play(state, DRAW).state
            assert table == read_table(rules, state)


@pytest.mark.parametrize(("rules", "longest"), [(GOLF, 51), (LUCIE, 100), (INTELLIGENCE, 220)])
def test_whole_deals_get_the_same_short_line_each_time(rules, longest):
    for deal in (2, 4):
        line = solve(rules, rules.deal(deal), AMPLE).moves
        assert History.replay(rules, deal, line).won
        assert len(line) <= longest
        assert solve(rules, rules.deal(deal), AMPLE).moves == line


@FAN_GAMES
def test_an_endgame_that_plays_itself_has_no_needless_moves(rules):
    checked = 0
    for seed in range(1, 400):
        state = fan_endgame(rules, seed, seed % 3, most=8)
        if finish := rules.finishing_moves(state):
            checked += 1
            assert len(solve(rules, state, AMPLE).moves) == len(finish), seed
    assert checked >= 10


@EVERY_GAME
def test_a_cancelled_search_has_no_verdict(rules):
    assert solve(rules, rules.deal(2), AMPLE, lambda: True).verdict is Verdict.UNKNOWN


@FAN_GAMES
def test_a_search_that_runs_out_of_room_has_no_verdict(rules, monkeypatch):
    monkeypatch.setattr(redeals, "_ROOM", 1000)
    assert solve(rules, rules.deal(2), AMPLE).verdict is Verdict.UNKNOWN
