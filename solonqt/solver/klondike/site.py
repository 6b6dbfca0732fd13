"""What a search notes about all the positions that have the same cards hidden."""

from dataclasses import dataclass

from solonqt.solver.klondike import costs
from solonqt.solver.klondike.columns import Columns
from solonqt.solver.stock_games.bits import each


@dataclass(slots=True)
class Site:
    """Proofs of loss are dear, so they are tried only where a search lingers.

    They are tried at every visit for as long as they succeed, and ever more seldom if they fail.
    """

    cost: int
    hidden: int
    visits: int = 0
    next_quick_test: int = costs.FIRST_QUICK_TEST
    next_thorough_test: int = costs.FIRST_THOROUGH_TEST


class Sites(dict[int, Site]):
    """By their roots."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns

    def __missing__(self, roots: int) -> Site:
        hidden = 0
        for card in each(roots):
            while card := self._columns.under[card]:
                hidden |= card
        site = self[roots] = Site(costs.HIDDEN * hidden.bit_count(), hidden)
        return site
