"""A Canfield position, as the search holds it.

Columns are kept card by card: a run cannot always move over to a twin, as it can in Klondike.
"""

from itertools import accumulate

from solonqt.solver.stock_games.talon import Talon

Column = tuple[int, ...]
# The key, the chances, the talon, the columns, the size of the reserve, and four sets of cards:
# those up, the columns' tops, their bottoms, and the links: those that lie on a kind's first twin.
CanfieldNode = tuple[int, int, Talon, list[Column], int, int, int, int, int]

THEN_UP = 52  # An offer's `card` may have, this many bits higher, one that it uncovers to go up.


class Reserve:
    """Its top card and all its cards, by how many are left."""

    def __init__(self, cards: Column) -> None:
        self.top = (0, *cards)
        self.cards = tuple(accumulate(self.top))
