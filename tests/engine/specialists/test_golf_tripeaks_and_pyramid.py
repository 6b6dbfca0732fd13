"""The solvers that Golf, TriPeaks and Pyramid have of their own."""

import csv
from collections import Counter
from random import Random

import pytest

from solonqt.core.moves import DRAW
from solonqt.core.state import Pile
from solonqt.engine import solver
from solonqt.engine.registry import search_for, solve_within
from solonqt.engine.specialists import pyramid
from solonqt.engine.specialists.pyramid.depth_first import PyramidSearch
from solonqt.engine.specialists.pyramid.notation import PASS, read_layout
from solonqt.engine.specialists.streaks.tripeaks import kernel_for
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from tests.core.tables import DATA
from tests.engine.oracle import Oracle

GOLF, WRAPPING_GOLF, TRIPEAKS, PYRAMID = ALL = [
    rules_from_key(key) for key in ("golf", "golf wrap=yes", "tripeaks", "pyramid")
]
HARD_PYRAMID = 1011  # Its proof takes about a million positions.


def for_each(*games):
    return pytest.mark.parametrize("rules", games, ids=lambda rules: rules.key)


def solve(rules, state, **limits):
    return solve_within(rules, state, Budget(**limits))


def endgames(rules, count):
    """The ends of a few wins, after some moves at random."""
    chance, deal = Random(rules.key), 0
    for _ in range(count // 10):
        line = ()
        while not line:
            deal += 1
            line = solve(rules, rules.deal(deal), any_win=True, work=100_000).moves
        late = rules.deal(deal)
        for move in line[:-14]:
            late = rules.play(late, move).state
        for _ in range(10):
            state = late
            for _ in range(chance.randrange(30 if rules is PYRAMID else 10)):
                if moves := rules.legal_moves(state):
                    state = rules.play(state, chance.choice(moves + moves[-1:] * 3)).state
            yield state


@for_each(*ALL)
def test_the_games_own_solver_is_chosen_and_can_be_cancelled(rules):
    assert search_for(rules) is not solver.search
    assert solve(rules, rules.deal(1), cancelled=lambda: True).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("count", [15, pytest.param(100, marks=pytest.mark.long)])
@for_each(GOLF, TRIPEAKS, PYRAMID)
def test_verdicts_agree_with_another_solver(rules, count):
    with (DATA / "verdicts" / f"{rules.name}.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["verdict"] != "unknown"]
    for row in rows[:count]:
        assert solve(rules, rules.deal(int(row["deal"])), any_win=True).verdict == row["verdict"]


@for_each(*ALL)
def test_endgames_agree_with_a_search_that_prunes_nothing(rules):
    outcomes = Counter()
    for state in endgames(rules, 80):
        can_win = Oracle(rules, state).can_win(state, 200)
        outcomes[can_win] += 1
        if can_win is not None:
            expected = Verdict.WINNABLE if can_win else Verdict.UNWINNABLE
            assert solve(rules, state).verdict is expected, state
    print(f"too large for the unpruned search: {outcomes[None]} of 80")
    assert min(outcomes[True], outcomes[False]) >= 15, outcomes


@for_each(GOLF, WRAPPING_GOLF, TRIPEAKS)
def test_no_win_has_fewer_draws(rules):
    checked = 0
    for state in endgames(rules, 50):
        if draws := solve(rules, state).moves.count(DRAW):
            stock = state.piles[rules.stock].cards
            state = state.with_piles({rules.stock: Pile.hidden(stock[len(stock) - draws + 1 :])})
            assert Oracle(rules, state).can_win(state, 5000) is False
            checked += 1
    assert checked >= 10


@for_each(TRIPEAKS, PYRAMID)
def test_shortening_helps_and_running_out_in_it_keeps_the_win(rules):
    saved = 0
    for deal in range(1, 7):
        state, budget = rules.deal(deal), Budget(any_win=True)
        first = solve_within(rules, state, budget)
        assert solve(rules, state, work=budget.work_done + 1).verdict is first.verdict
        saved += len(first.moves) - len(solve(rules, state).moves)
    assert saved >= 6


def test_a_pyramid_that_runs_out_of_room_has_no_verdict(monkeypatch):
    monkeypatch.setattr(pyramid, "ROOM", 1000)
    assert solve(PYRAMID, PYRAMID.deal(HARD_PYRAMID)).verdict is Verdict.UNKNOWN


def short_searches():
    pyramids, peaks = [], []
    for deal in [*range(1, 16), HARD_PYRAMID]:
        covers, talon, time = read_layout(PYRAMID, PYRAMID.deal(deal))
        kernel = PyramidSearch(covers, talon, 2000, Budget(), 1)
        try:
            kernel.run(kernel.cards, time, 3 * PASS, 3000)
            pyramids.append([[list(pair) for pair in kernel.pairs()], kernel.visited])
        except GaveUp:
            pyramids.append(["full", kernel.visited])
    for deal in range(1, 5):
        kernel, cards = kernel_for(TRIPEAKS, TRIPEAKS.deal(deal), Budget())
        peaks += [[kernel.run(cards, most_draws), kernel.visited] for most_draws in (23, 6)]
    return [pyramids, peaks]


def test_the_searches_are_the_same_compiled_and_interpreted(same_both_ways):
    pyramids, peaks = same_both_ways(short_searches)
    assert pyramids[-1][0] == "full"
    for outcomes in (pyramids[:-1], peaks):
        assert {bool(line) for line, _ in outcomes} == {True, False}
