"""Canfield for the solver."""

from contextlib import suppress

from solonqt import kernels
from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.engine.specialists.canfield.best_first import CanfieldSearch
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.specialists.canfield.costs import costs_for
from solonqt.engine.specialists.canfield.layout import (
    LOST,
    UNDECIDED,
    WON,
    CanfieldLayout,
    Carried,
    layout_of,
)
from solonqt.engine.specialists.canfield.notation import moves_for
from solonqt.engine.specialists.canfield.relaxed_game import RelaxedSearch
from solonqt.engine.toolkit.budget import MILLISECOND, Budget, GaveUp
from solonqt.games.canfield import Canfield

# These keep the memory of a long search under 250 MB.
_MOST_KEPT = 800_000
_MOST_SEEN = 3_000_000
_MOST_RELAXED = 700_000
_HEAD_START = 3000  # Positions. Most deals are decided before the relaxed game gets a turn.
POSITIONS_A_MILLISECOND = 800 if kernels.are_compiled() else 10

# Milliseconds of work. A caller who offers as much as a hint does will wait for a shorter line.
_PATIENT_BUDGET = 3000
_LONG_SHORTENING = 250
_BRIEF_SHORTENING = 20
_MOST_PATIENCE = 120


def search(rules: Canfield, state: State, budget: Budget) -> list[Move] | None:
    layout = layout_of(rules, state)
    board = CanfieldBoard(layout)
    board.forgets_links = layout.partial_runs
    line = _any_win(layout, board, budget)
    if line is None and board.forgets_links and board.met_ring:
        line = _any_win(layout, CanfieldBoard(layout), budget)
    if line and not budget.any_win:
        line = _shortened(layout, line, budget)
    return None if line is None else moves_for(layout, line)


def _any_win(layout: CanfieldLayout, board: CanfieldBoard, budget: Budget) -> list[Carried] | None:
    cost_tables = (
        costs_for("any_win") if layout.turns_left is None else costs_for("any_win_limited_passes")
    )
    exact = CanfieldSearch(board, cost_tables, _MOST_KEPT, _MOST_SEEN)
    exact.start()
    relaxed = RelaxedSearch(CanfieldBoard(layout), _MOST_RELAXED) if layout.draw == 1 else None
    while (outcome := exact.run(POSITIONS_A_MILLISECOND)) == UNDECIDED:
        budget.check(MILLISECOND)
        if relaxed and exact.positions >= _HEAD_START:
            outcome = relaxed.run(2 * POSITIONS_A_MILLISECOND)
            if outcome == LOST:
                return None
            if outcome == WON:
                relaxed = None
            budget.check(MILLISECOND)
    return exact.line() if outcome == WON else None


def _shortened(layout: CanfieldLayout, line: list[Carried], budget: Budget) -> list[Carried]:
    """It stops once it has long found nothing, and the sooner the fewer moves could be spared."""
    offered = min(1000 * budget.seconds, budget.work / MILLISECOND)
    most = _LONG_SHORTENING if offered >= _PATIENT_BUDGET else min(_BRIEF_SHORTENING, offered / 10)
    with suppress(GaveUp, MemoryError):
        shortener = CanfieldSearch(
            CanfieldBoard(layout), costs_for("short_win"), _MOST_KEPT, _MOST_SEEN
        )
        shortener.improve_on(line, len(moves_for(layout, line)))
        spent = last_gain = 0.0
        outcome = UNDECIDED
        while outcome != LOST and spent < most:
            spare_moves = shortener.bound - (52 - len(layout.up))
            if spent > last_gain + min(_MOST_PATIENCE, spare_moves**2 / 50):
                break
            outcome = shortener.run(POSITIONS_A_MILLISECOND)
            before, spent = spent, shortener.positions / POSITIONS_A_MILLISECOND
            if outcome == WON:
                line, last_gain = shortener.line(), spent
            budget.check(round((spent - before) * MILLISECOND))
    return line
