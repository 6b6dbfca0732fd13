"""Whole deals of Klondike: reference verdicts, short lines, limits, and both ways of running."""

from itertools import count
from random import Random
from statistics import median

import pytest

from solonqt import kernels
from solonqt.core.cards import RANKS, Card
from solonqt.core.moves import DRAW
from solonqt.engine.registry import solve, solve_within
from solonqt.engine.specialists.klondike.beam import Beam
from solonqt.engine.specialists.klondike.board import Board
from solonqt.engine.specialists.klondike.card_sets import bit_of
from solonqt.engine.specialists.klondike.deadlock import DeadlockTest
from solonqt.engine.specialists.klondike.deciding import ROOM, Decider
from solonqt.engine.specialists.klondike.layout import Layout
from solonqt.engine.toolkit.budget import MILLISECOND, Budget, GaveUp
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from tests.benchmarks.solver import reference
from tests.core.tables import position

EVERY_KEY = [
    f"klondike draw={draw} passes={passes} take-back={take_back}"
    for draw in "13"
    for passes in ("1", "3", "unlimited")
    for take_back in ("no", "yes")
]
compiled_only = pytest.mark.skipif(not kernels.are_compiled(), reason="It is slow interpreted.")


def solve_briefly(rules, state):
    return solve_within(rules, state, Budget(work=30 * MILLISECOND, any_win=True))


def decided(layout, positions, room=ROOM):
    """The line, None for a loss or "unknown"; and the number of positions searched."""
    decider = Decider(layout, Budget(), room)
    try:
        return decider.decide(positions), decider.positions
    except GaveUp:
        return "unknown", decider.positions


@pytest.mark.parametrize("key", ["klondike draw=3", "klondike draw=1"])
def test_no_reference_verdict_is_contradicted(key):
    rules = rules_from_key(key)
    agreed = []
    for deal, known in reference(rules).items():
        if known.verdict is not Verdict.UNKNOWN:
            verdict = solve_briefly(rules, rules.deal(deal)).verdict
            assert verdict in (known.verdict, Verdict.UNKNOWN), deal
            agreed.append(verdict)
    assert agreed.count(Verdict.WINNABLE) >= 170
    assert agreed.count(Verdict.UNWINNABLE) >= 5


@pytest.mark.parametrize(("take_back", "verdict"), [("yes", "winnable"), ("no", "unwinnable")])
def test_a_card_stays_down_for_a_child_that_must_be_taken_back(take_back, verdict):
    hidden = " ".join(rank + suit for rank in "KQJT9876" for suit in "CDHS")
    rules = rules_from_key(f"klondike take-back={take_back}")
    table = position(rules, f"{hidden} 5C 5S 5D 4D 2D | 3D", "5H", up="4S 4C 4H AD")
    assert solve(rules, table.state, 60).verdict == verdict


def test_the_worked_proof_of_the_docs_needs_the_test_of_twins():
    rules = rules_from_key("klondike")
    named = "5C 5S 7D 8S 6S 9H 6C 7H 5H"
    others = [r + s for r in "KQJT98765" for s in "CDHS" if r + s not in named]
    first = f"{' '.join(others)} 5C 5S 7D 8S | 6S"
    table = position(rules, first, "9H | 6C", "7H", "5H", up="4C 4D 4H 4S")
    board = Board(Layout.of(rules, table.state), False)
    assert board.forced() == bit_of(Card.parse("5H"))
    assert not DeadlockTest(board).is_stuck()
    assert DeadlockTest(board).is_stuck_by_twins()
    table = position(rules, first.replace("7D ", ""), "9H | 6C", "7H", "5H", "7D", up="4C 4D 4H 4S")
    assert solve(rules, table.state, 60).verdict is Verdict.WINNABLE


def test_draw_1_takes_cards_as_they_come_where_their_order_is_free():
    rules = rules_from_key("klondike draw=1")
    table = position(rules, stock="QS QH QD QC KS KH KD KC", up="JC JD JH JS")
    assert solve(rules, table.state, 60).moves.count(DRAW) == 8


@pytest.mark.parametrize("key", EVERY_KEY)
@pytest.mark.long
def test_no_position_on_a_winning_line_is_called_lost(key):
    """These are far larger than an unpruned search could check."""
    rules, chance = rules_from_key(key), Random(key)
    wins = (
        (deal, moves)
        for deal in count(1)
        if (moves := solve_briefly(rules, rules.deal(deal)).moves)
    )
    for _ in range(6):
        deal, moves = next(wins)
        state = rules.deal(deal)
        for move in moves[:90]:
            layout = Layout.of(rules, state)
            assert not DeadlockTest(Board(layout, layout.is_open)).is_stuck_by_twins(), deal
            if chance.random() < 0.1:
                assert decided(layout, 1000)[0] is not None, deal
            state = rules.play(state, move).state


@compiled_only
@pytest.mark.long
def test_a_game_with_more_freedom_is_never_lost_where_one_with_less_is_won():
    ladders = [
        ("draw=3 passes=1", "draw=3 passes=3", "draw=3", "draw=1", "draw=1 take-back=yes"),
        ("draw=3 passes=3", "draw=3 passes=3 take-back=yes", "draw=3 take-back=yes"),
        ("draw=1 passes=1", "draw=1 passes=1 take-back=yes", "draw=1 passes=3", "draw=1"),
    ]
    for ladder in ladders:
        games = [rules_from_key(f"klondike {key}") for key in ladder]
        for deal in range(1, 21):
            verdicts = [solve_briefly(rules, rules.deal(deal)).verdict for rules in games]
            won = [v is Verdict.WINNABLE for v in verdicts if v is not Verdict.UNKNOWN]
            assert won == sorted(won), (ladder, deal)


@compiled_only
def test_a_patient_caller_gets_a_short_line():
    rules = rules_from_key("klondike")
    first, short = [], []
    for deal in range(1, 11):
        if moves := solve_briefly(rules, rules.deal(deal)).moves:
            first.append(len(moves))
            budget = Budget(work=60 * MILLISECOND)
            short.append(len(solve_within(rules, rules.deal(deal), budget).moves))
    assert all(0 < after <= before for before, after in zip(first, short, strict=True))
    assert median(short) <= 120 < median(first)


def test_a_cancelled_search_is_unknown():
    rules = rules_from_key("klondike")
    assert solve(rules, rules.deal(1498), 600, lambda: True).verdict is Verdict.UNKNOWN


def sample_of_every_option(deals, positions, room):
    results = []
    for key in EVERY_KEY:
        rules = rules_from_key(key)
        for deal in range(1, deals + 1):
            results.append(decided(Layout.of(rules, rules.deal(deal)), positions, room))
    return results


def shortened(keys):
    results = []
    for rules in map(rules_from_key, keys):
        layout = Layout.of(rules, rules.deal(2))
        beam = Beam(layout, 2, decided(layout, 10_000)[0])
        assert beam.run(10**6)
        results.append((beam.line(), beam.positions))
    return results


@pytest.mark.long
def test_compiled_and_interpreted_beams_agree(same_both_ways):
    results = same_both_ways(shortened, ["klondike", "klondike draw=1 passes=3 take-back=yes"])
    assert all(line for line, _ in results)


def test_compiled_and_interpreted_searches_agree_position_for_position(same_both_ways):
    lines = [line for line, _ in same_both_ways(sample_of_every_option, 5, 800, ROOM)]
    assert None in lines
    assert "unknown" in lines
    assert sum(isinstance(line, list) for line in lines) >= 20


@pytest.mark.long
def test_a_full_table_only_repeats_work(same_both_ways):
    same_both_ways(sample_of_every_option, 2, 400, 40)
    cramped = same_both_ways(sample_of_every_option, 20, 3000, 100, interpreted=False)
    roomy = same_both_ways(sample_of_every_option, 20, 3000, ROOM, interpreted=False)
    verdicts = [
        (small is None, large is None, positions)
        for (small, positions), (large, _) in zip(cramped, roomy, strict=True)
        if "unknown" not in (small, large)
    ]
    assert all(small == large for small, large, _ in verdicts)
    assert any(lost and positions > 200 for lost, _, positions in verdicts)


def extreme_positions():
    """The longest column that a deal can give, and whole packs in one column and in the stock."""
    pack = [rank + suit for rank in RANKS[::-1] for suit in "CDHS"]
    run = [rank + "SH"[n % 2] for n, rank in enumerate(RANKS[::-1])]
    rest = [card for card in pack if card not in run]
    results = []
    for key in EVERY_KEY:
        rules = rules_from_key(key)
        longest = f"{' '.join(rest[:6])} | {' '.join(run)}"
        for table in (
            position(rules, longest, stock=" ".join(rest[:5:-1])),
            position(rules, f"{' '.join(pack[:-1])} | {pack[-1]}"),
            position(rules, stock=" ".join(pack)),
        ):
            results.append(decided(Layout.of(rules, table.state), 300))
    return results


@pytest.mark.long
def test_the_longest_columns_and_talons_fit(same_both_ways):
    results = same_both_ways(extreme_positions)
    assert all(len(line) == 52 for line, _ in results[1::3])
    assert any(isinstance(line, list) for line, _ in results[::3])
