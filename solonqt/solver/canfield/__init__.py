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

# These two keep the memory of a long search under 250 MB.
MOST_KEPT = 1_000_000
MOST_SEEN = 3_000_000
_MOST_BLURRED = 700_000
_HEAD_START = 3000
POSITIONS_A_MILLISECOND = 1000 if kernels.are_compiled() else 15
# Shortening takes at most this share of the budget, and this many milliseconds' work. It stops
# sooner when it has found nothing for a while, and the sooner the fewer moves could be spared.
_SHORTENING_SHARE = 0.1
_MOST_SHORTENING = 250
_MOST_PATIENCE = 100


def search(rules: Canfield, state: State, budget: Budget) -> list[Move] | None:
    layout = layout_of(rules, state)
    line = _any_win(layout, budget)
    if line and not budget.any_win:
        line = _shortened(layout, line, budget)
    return None if line is None else moves_for(layout, line)


def _any_win(layout: CanfieldLayout, budget: Budget) -> list[Carried] | None:
    style = styles.THOROUGH if layout.turns_left is None else styles.LIMITED
    thorough = CanfieldSearch(CanfieldTable(layout), style, MOST_KEPT, MOST_SEEN)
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
    milliseconds = min(1000 * budget.seconds, budget.work / MILLISECOND)
    most = min(_MOST_SHORTENING, _SHORTENING_SHARE * milliseconds) * POSITIONS_A_MILLISECOND
    with suppress(GaveUp, MemoryError):
        brisk = CanfieldSearch(CanfieldTable(layout), styles.BRISK, MOST_KEPT, MOST_SEEN)
        brisk.improve_on(line, len(moves_for(layout, line)))
        last_gain = 0
        while brisk.positions < most:
            spare_moves = brisk.bound - (52 - len(layout.up))
            patience = min(_MOST_PATIENCE, spare_moves**2 / 60)
            if brisk.positions > last_gain + patience * POSITIONS_A_MILLISECOND:
                break
            before = brisk.positions
            outcome = brisk.run(POSITIONS_A_MILLISECOND)
            if outcome == LOST:
                break
            if outcome == WON:
                line, last_gain = brisk.line(), brisk.positions
            budget.check((brisk.positions - before) * MILLISECOND // POSITIONS_A_MILLISECOND)
    return line
