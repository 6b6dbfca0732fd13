"""Which cards can go up at once, with no need to try anything else."""

from functools import cache

from solonqt.solver.stock_games.bits import HIGHEST, PACK, children, each, ready_for


class Foundations(dict[int, tuple[int, int]]):
    """For each set of cards that are up: the cards that are ready, and the safe ones among them.

    A card is of use below only as a parent. It is safe if whatever would be built on it can go up
    instead: its children and their children are up or ready, and all that those could carry is up.
    With its children up it is safe too, unless they can be taken back.
    """

    def __init__(self, wraps: bool, take_back: bool) -> None:
        self._take_back = take_back
        self._descendants = {}
        builders = PACK if wraps else PACK & ~HIGHEST
        for card in each(PACK):
            first = children(card) & builders
            second = children(first) & builders
            self._descendants[card] = first, second, children(second) & builders

    def __missing__(self, up: int) -> tuple[int, int]:
        ready = ready_for(up)
        below = PACK ^ up
        stuck = below ^ ready
        safe = 0
        for card in each(ready):
            first, second, third = self._descendants[card]
            childless = not (self._take_back or first & below)
            if childless or not ((first | second) & stuck or third & below):
                safe |= card
        self[up] = ready, safe
        return ready, safe


@cache
def foundations(wraps: bool, take_back: bool) -> Foundations:
    """Shared by all searches. It cannot outgrow the 14 ** 4 states of four foundations."""
    return Foundations(wraps, take_back)
