"""FreeCell's solver. test_proofs.py checks its losses with four cells against the oracle."""

from random import Random

import pytest

from solonqt.core import places
from solonqt.core.cards import Card
from solonqt.core.state import Pile
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games.freecell import FreeCell
from solonqt.solver import freecell
from solonqt.solver.freecell.best_first import FreeCellSearch
from solonqt.solver.freecell.notation import spots_in
from tests.core.tables import position, random_game
from tests.engine.specialists.proofs import check_proofs

RULES = FreeCell()
IMPOSSIBLE = 11982


def with_cells(count):
    class FewerCells(FreeCell):
        places = (*places.cells(count), *places.foundations(4), *places.columns(8))

    return FewerCells()


def longest_column():
    """Nineteen cards: six under a king, and a whole run on it. The others are dealt round."""
    column = "3C 3D 4C 4D 2C 2D KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
    rest = [str(card) for card in sorted(RULES.full_pack())[::-1] if str(card) not in column]
    return position(RULES, column, *(" ".join(rest[n::7]) for n in range(7))).state


def outcome(state, room=100_000, shortening=40):
    kernel = FreeCellSearch(spots_in(RULES, state), 4, room, Budget(), 1)
    try:
        if kernel.find_win(tuple(freecell._FINDING)):
            kernel.shorten(tuple(freecell._SHORTENING), shortening)
    except GaveUp:
        return "full", kernel.expanded
    return [
        list(move) for move in kernel.line()
    ] if kernel.detours >= 0 else "lost", kernel.expanded


def small_sample():
    games = [random_game(RULES, Random(seed), 3 * seed).state for seed in range(8)]
    states = [*map(RULES.deal, range(1, 5)), *games, longest_column()]
    return [*(outcome(state, 3000) for state in states), outcome(RULES.deal(IMPOSSIBLE), 1500)]


def large_sample():
    states = [*map(RULES.deal, (IMPOSSIBLE, *range(1, 40))), longest_column()]
    return [outcome(state, shortening=1000) for state in states]


def test_compiled_and_interpreted_agree(same_both_ways):
    results = [result for result, _ in same_both_ways(small_sample)]
    assert results[-1] == "full"
    assert "lost" in results
    assert sum(not isinstance(result, str) for result in results) >= 5


def test_every_build_agrees_on_hard_positions(same_both_ways):
    assert same_both_ways(large_sample, interpreted=False)[0][0] == "lost"


def test_the_famous_impossible_deal_is_proved():
    assert solve_within(RULES, RULES.deal(IMPOSSIBLE), Budget()).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize("cells", [1, 2])
def test_losses_with_fewer_cells_are_real(cells):
    tally = check_proofs(with_cells(cells), losses=25, most_positions=3000)
    assert not tally.wrong
    assert tally.confirmed >= 20, str(tally)


@pytest.mark.parametrize(
    ("up", "is_safe"),
    [("4H 4C 4S", True), ("4H 3C 3S 2D", True), ("4H 3C 3S AD", False), ("4H 4C 2S 4D", False)],
)
def test_a_card_is_forced_up_only_if_nothing_can_need_it(up, is_safe):
    state = position(RULES, up=up).state
    gone = {card for pile in state.piles for card in pile.cards} | {Card.parse("5H")}
    rest = tuple(sorted(card for card in RULES.full_pack() if card not in gone))
    first, second = RULES.columns[:2]
    state = state.with_piles({first: Pile(rest), second: Pile((Card.parse("5H"),))})
    kernel = FreeCellSearch(spots_in(RULES, state), 0, 1, Budget(), 1)
    with pytest.raises(GaveUp):
        kernel.find_win(tuple(freecell._FINDING))
    assert bool(kernel.line()) == is_safe


def test_lines_are_short_and_always_the_same():
    lines = [solve_within(RULES, RULES.deal(deal), Budget()).moves for deal in range(1, 6)]
    assert sum(map(len, lines)) < 5 * 90
    assert solve_within(RULES, RULES.deal(5), Budget()).moves == lines[-1]


def test_an_endgame_that_plays_itself_has_no_detour():
    table = position(RULES, "KS QH JS", "KH QS JH", cells="KC KD", up="TS TH QC QD")
    line = solve_within(RULES, table.state, Budget()).moves
    assert [move.target for move in line] == ["F"] * 8


def test_running_out_while_shortening_keeps_the_win():
    first = Budget(any_win=True)
    line = solve_within(RULES, RULES.deal(1), first).moves
    cut_short = solve_within(RULES, RULES.deal(1), Budget(work=first.work_done + 1))
    assert cut_short.moves == line
    assert len(solve_within(RULES, RULES.deal(1), Budget()).moves) < len(line)


def test_a_search_that_runs_out_of_room_has_no_verdict(monkeypatch):
    monkeypatch.setattr(freecell, "_ROOM", 500)
    assert solve_within(RULES, RULES.deal(IMPOSSIBLE), Budget()).verdict is Verdict.UNKNOWN
