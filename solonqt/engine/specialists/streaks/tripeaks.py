"""TriPeaks: find a win, then one with fewer draws until there is none. That is the shortest."""

from contextlib import suppress

from solonqt import kernels
from solonqt.core.moves import DRAW, Move
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.specialists.streaks.tripeaks_search import TriPeaksSearch
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.games.rules.stock import STOCK

_WORK = 80 if kernels.are_compiled() else 2500  # For 512 positions.
_DRAWN = -1


def search(rules: Rules, state: State, budget: Budget) -> list[Move] | None:
    kernel, cards = kernel_for(rules, state, budget)
    line = kernel.run(cards, len(state.piles[STOCK].cards))
    if line is None:
        return None
    with suppress(GaveUp):
        while _DRAWN in line and not budget.any_win:
            shorter = kernel.run(cards, line.count(_DRAWN) - 1)
            if shorter is None:
                break
            line = shorter
    keys = [rules.places[index].key for index in rules.columns]
    return [DRAW if place == _DRAWN else Move(keys[place], "F") for place in line]


def kernel_for(rules: Rules, state: State, budget: Budget) -> tuple[TriPeaksSearch, int]:
    """The search, and the set of places that hold a card."""
    bit = {index: 1 << place for place, index in enumerate(rules.columns)}
    piles = state.piles
    ranks = [piles[index].top.rank if piles[index].cards else 0 for index in rules.columns]
    covers = [sum(bit[cover] for cover in rules.covers[index]) for index in rules.columns]
    turned = [card.rank for card in (piles[rules.discard].top, *piles[STOCK].cards[::-1])]
    cards = sum(bit[index] for index in rules.columns if piles[index].cards)
    return TriPeaksSearch(ranks, covers, turned, budget, _WORK), cards
