"""FreeCell: one search finds a win or proves that there is none, others a shorter win."""

from contextlib import suppress
from typing import NamedTuple

from solonqt import kernels
from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.games.freecell import FreeCell
from solonqt.solver.freecell.best_first import FreeCellSearch
from solonqt.solver.freecell.notation import moves_of, spots_in


class Weights(NamedTuple):
    """What each thing adds to how far from a win a position looks."""

    detour: int  # Each one made so far.
    card: int  # Not on a foundation.
    over_suit: int  # A card that lies over a lower one of its suit.
    loose_over_lower: int  # One that is both of the next two.
    over_lower: int  # Over a lower card of any suit.
    loose: int  # On a card that is not its parent.
    over_next: int  # For each card that a foundation needs next, each card over it.
    over_nearest: int  # Each card over the least buried of those.
    full_cell: int
    crowding: int  # Each of the last two free cells or columns that is gone.
    empty_column: int  # This one is taken off.


# Fitted on deals 2001 to 6000.
_FINDING = Weights(35, 20, 8, 44, 5, 12, 6, 10, 55, 30, 45)
_SHORTENING = Weights(48, 17, 8, 32, 6, 20, 4, 6, 25, 7, 22)
# The weights of each search for a shorter win, and the positions that it may expand.
_ROUNDS = ((_SHORTENING, 1500), (_SHORTENING._replace(detour=68), 2500))
_ROOM = 1_500_000  # Positions. They take 50 MB in the table, as much as nodes, and 17 in the queue.
_WORK = 4 if kernels.are_compiled() else 300  # For each position expanded.


def search(rules: FreeCell, state: State, budget: Budget) -> list[Move] | None:
    kernel = FreeCellSearch(spots_in(rules, state), len(rules.cells), _ROOM, budget, _WORK)
    if not kernel.find_win(tuple(_FINDING)):
        return None
    if not budget.any_win:
        with suppress(GaveUp):
            for weights, most in _ROUNDS:
                kernel.shorten(tuple(weights), most)
    return moves_of(rules, state, kernel.line())
