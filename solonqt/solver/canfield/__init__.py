"""Canfield for the solver."""

from contextlib import suppress

from solonqt import kernels
from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.games.canfield import Canfield
from solonqt.solver.canfield import styles
from solonqt.solver.canfield.best_first import CanfieldSearch
from solonqt.solver.canfield.blurred import BlurredSearch
from solonqt.solver.canfield.layout import LOST, UNDECIDED, WON, CanfieldLayout, Carried, layout_of
from solonqt.solver.canfield.notation import moves_for
from solonqt.solver.canfield.table import CanfieldTable
from solonqt.solver.toolkit.budget import MILLISECOND, Budget, GaveUp

# These keep the memory of a long search under 250 MB.
_MOST_KEPT = 800_000
_MOST_SEEN = 3_000_000
_MOST_BLURRED = 700_000
_HEAD_START = 3000  # Positions. Most deals are decided before the blurred game gets a turn.
POSITIONS_A_MILLISECOND = 800 if kernels.are_compiled() else 10

# Milliseconds of work. A caller who offers as much as a hint does will wait for a shorter line.
_PATIENT_BUDGET = 3000
_LONG_SHORTENING = 250
_BRIEF_SHORTENING = 20
_MOST_PATIENCE = 120


def search(rules: Canfield, state: State, budget: Budget) -> list[Move] | None:
    layout = layout_of(rules, state)
    table = CanfieldTable(layout)
    table.forgets_links = layout.partial_runs
    line = _any_win(layout, table, budget)
    if line is None and table.forgets_links and table.met_ring:
        line = _any_win(layout, CanfieldTable(layout), budget)
    if line and not budget.any_win:
        line = _shortened(layout, line, budget)
    return None if line is None else moves_for(layout, line)


def _any_win(layout: CanfieldLayout, table: CanfieldTable, budget: Budget) -> list[Carried] | None:
    style = styles.THOROUGH if layout.turns_left is None else styles.LIMITED
    thorough = CanfieldSearch(table, style, _MOST_KEPT, _MOST_SEEN)
    thorough.start()
    easier = BlurredSearch(CanfieldTable(layout), _MOST_BLURRED) if layout.draw == 1 else None
    while (outcome := thorough.run(POSITIONS_A_MILLISECOND)) == UNDECIDED:
        budget.check(MILLISECOND)
        if easier and thorough.positions >= _HEAD_START:
            outcome = easier.run(2 * POSITIONS_A_MILLISECOND)
            if outcome == LOST:
                return None
            if outcome == WON:
                easier = None
            budget.check(MILLISECOND)
    return thorough.line() if outcome == WON else None


def _shortened(layout: CanfieldLayout, line: list[Carried], budget: Budget) -> list[Carried]:
    """It stops once it has long found nothing, and the sooner the fewer moves could be spared."""
    offered = min(1000 * budget.seconds, budget.work / MILLISECOND)
    most = _LONG_SHORTENING if offered >= _PATIENT_BUDGET else min(_BRIEF_SHORTENING, offered / 10)
    with suppress(GaveUp, MemoryError):
        brisk = CanfieldSearch(CanfieldTable(layout), styles.BRISK, _MOST_KEPT, _MOST_SEEN)
        brisk.improve_on(line, len(moves_for(layout, line)))
        spent = last_gain = 0.0
        outcome = UNDECIDED
        while outcome != LOST and spent < most:
            spare_moves = brisk.bound - (52 - len(layout.up))
            if spent > last_gain + min(_MOST_PATIENCE, spare_moves**2 / 50):
                break
            outcome = brisk.run(POSITIONS_A_MILLISECOND)
            before, spent = spent, brisk.positions / POSITIONS_A_MILLISECOND
            if outcome == WON:
                line, last_gain = brisk.line(), spent
            budget.check(round((spent - before) * MILLISECOND))
    return line
