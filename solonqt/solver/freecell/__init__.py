"""FreeCell: one search finds a win or proves that there is none, another a shorter win."""

from contextlib import suppress
from typing import NamedTuple

from solonqt import kernels
from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.games.freecell import FreeCell
from solonqt.solver.freecell.best_first import FreeCellSearch
from solonqt.solver.freecell.notation import moves_of, spots_in
from solonqt.solver.toolkit.budget import Budget, GaveUp


class Weights(NamedTuple):
    """What each thing adds to how far from a win a position looks."""

    detour: int  # Each one made so far.
    card: int  # Not on a foundation.
    loose_over_suit: int  # Not on a parent, and over a lower card of its suit.
    over_suit: int
    loose_over_lower: int  # Not on a parent, and over any lower card.
    over_lower: int
    loose: int
    over_next: int  # For each card that a foundation needs next, each card over it.
    over_nearest: int  # Each card over the least buried of those.
    full_cell: int
    crowding: int  # Each of the last two free cells or columns that is gone.
    empty_column: int  # This one is taken off.


_FINDING = Weights(4, 10, 8, 2, 8, 2, 4, 2, 2, 8, 6, 6)
_SHORTENING = Weights(12, 6, 8, 2, 6, 1, 2, 1, 1, 4, 3, 3)
_SHORTENING_POSITIONS = 2000
_ROOM = 1_500_000  # Positions. They take 50 MB in the table, as much as nodes, and 17 in the queue.
_WORK = 3 if kernels.are_compiled() else 300  # For each position expanded.


def search(rules: FreeCell, state: State, budget: Budget) -> list[Move] | None:
    kernel = FreeCellSearch(spots_in(rules, state), _ROOM, budget, _WORK)
    if not kernel.run(tuple(_FINDING), 0, -1):
        return None
    line = kernel.line()
    if kernel.detours and not budget.any_win:
        with suppress(GaveUp):
            if kernel.run(tuple(_SHORTENING), kernel.detours, _SHORTENING_POSITIONS):
                line = kernel.line()
    return moves_of(rules, state, line)
