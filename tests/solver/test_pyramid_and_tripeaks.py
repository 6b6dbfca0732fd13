"""The solvers of Pyramid and TriPeaks. test_proofs.py checks more losses against the oracle."""

import csv
from collections import Counter
from random import Random

import pytest

from solonqt.core.moves import DRAW
from solonqt.core.state import Pile
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from solonqt.solver import pyramid
from solonqt.solver.pyramid.depth_first import PyramidSearch
from solonqt.solver.pyramid.notation import PASS, read_layout
from solonqt.solver.tripeaks import kernel_for
from tests.core.tables import DATA
from tests.engine.oracle import Oracle

PYRAMID = rules_from_key("pyramid")
TRIPEAKS = rules_from_key("tripeaks")
FREECELL = rules_from_key("freecell")
HARD_PYRAMID = 1011  # Its proof takes about a million positions.


def solve(rules, state, **limits):
    return solve_within(rules, state, Budget(**limits))


def endgame(rules, seed, moves_left):
    """The end of a win, after a few moves at random."""
    chance, state = Random(seed), rules.deal(seed)
    for move in solve(rules, state, any_win=True, work=100_000).moves[:-moves_left]:
        state = rules.play(state, move).state
    for _ in range(chance.randrange(30 if rules is PYRAMID else 12)):
        if moves := rules.legal_moves(state):
            state = rules.play(state, chance.choice(moves + moves[-1:] * 3)).state
    return state


def pyramid_outcomes(deals, room, most):
    outcomes = []
    for deal in deals:
        covers, talon, time = read_layout(PYRAMID, PYRAMID.deal(deal))
        kernel = PyramidSearch(covers, talon, room, Budget(), 1)
        try:
            kernel.run(kernel.cards, time, 3 * PASS, most)
            outcomes.append([[list(pair) for pair in kernel.pairs()], kernel.visited])
        except GaveUp:
            outcomes.append(["full", kernel.visited])
    return outcomes


def tripeaks_outcomes(deals, most_draws):
    searches = [kernel_for(TRIPEAKS, TRIPEAKS.deal(deal), Budget()) for deal in deals]
    return [[kernel.run(cards, most_draws), kernel.visited] for kernel, cards in searches]


def small_sample():
    return [
        pyramid_outcomes([*range(1, 16), HARD_PYRAMID], 2000, 3000),
        tripeaks_outcomes(range(1, 5), 23) + tripeaks_outcomes(range(1, 5), 6),
    ]


def large_sample():
    return [
        pyramid_outcomes([*range(1, 60), HARD_PYRAMID], 200_000, 10**6),
        tripeaks_outcomes(range(1, 30), 14),
    ]


@pytest.mark.parametrize(("sample", "interpreted"), [(small_sample, True), (large_sample, False)])
def test_every_build_agrees(same_both_ways, sample, interpreted):
    pyramids, peaks = same_both_ways(sample, interpreted=interpreted)
    assert pyramids[-1][0] == "full"
    for outcomes in (pyramids[:-1], peaks):
        assert {bool(line) for line, _ in outcomes} == {True, False}


@pytest.mark.parametrize("rules", [FREECELL, PYRAMID, TRIPEAKS], ids=lambda rules: rules.name)
def test_verdicts_agree_with_the_reference(rules):
    with (DATA / "verdicts" / f"{rules.name}.csv").open() as file:
        rows = list(csv.DictReader(file))
    for row in rows[::3]:
        assert solve(rules, rules.deal(int(row["deal"])), any_win=True).verdict == row["verdict"]


@pytest.mark.parametrize("rules", [PYRAMID, TRIPEAKS], ids=lambda rules: rules.name)
def test_endgames_agree_with_the_oracle(rules):
    outcomes = Counter()
    for seed in range(1, 81):
        state = endgame(rules, seed, 16)
        can_win = Oracle(rules, state).can_win(state, 200)
        outcomes[can_win] += 1
        if can_win is not None:
            assert (solve(rules, state).verdict is Verdict.WINNABLE) == can_win, seed
    assert min(outcomes[True], outcomes[False]) >= 15, outcomes


def test_tripeaks_wins_with_the_fewest_draws():
    checked = 0
    for seed in range(1, 40):
        state = endgame(TRIPEAKS, seed, 14)
        if draws := solve(TRIPEAKS, state).moves.count(DRAW):
            stock = state.piles[TRIPEAKS.stock].cards
            state = state.with_piles({TRIPEAKS.stock: Pile.hidden(stock[len(stock) - draws + 1 :])})
            assert Oracle(TRIPEAKS, state).can_win(state, 5000) is False
            checked += 1
    assert checked >= 10


@pytest.mark.parametrize("rules", [PYRAMID, TRIPEAKS], ids=lambda rules: rules.name)
def test_shortening_helps_and_running_out_in_it_keeps_the_win(rules):
    saved = 0
    for deal in range(1, 7):
        state, budget = rules.deal(deal), Budget(any_win=True)
        first = solve_within(rules, state, budget)
        assert solve(rules, state, work=budget.work_done + 1).verdict is first.verdict
        saved += len(first.moves) - len(solve(rules, state).moves)
    assert saved >= 6


@pytest.mark.parametrize("rules", [FREECELL, PYRAMID, TRIPEAKS], ids=lambda rules: rules.name)
def test_a_cancelled_search_has_no_verdict(rules):
    assert solve(rules, rules.deal(1), cancelled=lambda: True).verdict is Verdict.UNKNOWN


def test_a_pyramid_that_runs_out_of_room_has_no_verdict(monkeypatch):
    monkeypatch.setattr(pyramid, "ROOM", 1000)
    assert solve(PYRAMID, PYRAMID.deal(HARD_PYRAMID)).verdict is Verdict.UNKNOWN
