"""A FreeCell position that can be changed in place, with its exact key.

A card is `4 * rank + suit`, with suits in an order that makes the lowest bit the colour. A *spot*
is what a card lies on: another card, or one of the three numbers below the aces. The position is
the spot of every card, so the order of the columns and of the cells plays no part in it.
"""

from solonqt.engine.toolkit import bits

FOUNDATION = 1
TABLE = 2  # The bottom of a column.
CELL = 3
COLUMNS = 8
PILES = 12  # The columns, then the cells.
_FIRST_CARD = 4
_CARDS_END = 56


class FreeCellBoard:
    """The key has a digit for each card, and a word for each colour.

    The digit is 0 on the spot where the card started, 1 to 3 on those above, and 4 or 5 on a
    parent. A king has no parent, and an ace leaves its first spot only for the foundation. So a
    word stays below (2 * 4 * 6**11)**2, which is less than 2**63.
    """

    def __init__(self, spots: list[int]) -> None:
        self.under = [0] * 56  # Each card's spot.
        self.tops = [0] * 12  # The spot that each pile offers: its top card, TABLE or CELL.
        self.heights = [0] * 4  # Of the foundations.
        self.key = [0] * 2
        self._start = [0] * 56
        self._place_value = [0] * 56
        self._kept_under = [0] * 56
        self._kept_tops = [0] * 12
        self._kept_heights = [0] * 4
        self._kept_key = [0] * 2
        for card in range(_FIRST_CARD, _CARDS_END):
            self._start[card] = spots[card]
            if card < _FIRST_CARD + 2:
                self._place_value[card] = 1
            else:
                self._place_value[card] = self._place_value[card - 2] * _radix(card - 2)
        self.set_key(0, 0)

    def set_key(self, black: int, red: int) -> None:
        self.key[0] = black
        self.key[1] = red
        for suit in range(4):
            self.heights[suit] = 0
        tops = 0
        covered = 0
        cell = COLUMNS
        for card in range(_FIRST_CARD, _CARDS_END):
            digit = self.key[card & 1] // self._place_value[card] % _radix(card)
            spot = digit if digit else self._start[card]
            if digit > CELL:
                spot = (card & ~3) + 4 + (~card & 1) + 2 * (digit & 1)
            self.under[card] = spot
            if spot == FOUNDATION:
                self.heights[card & 3] += 1
            elif spot == CELL:
                self.tops[cell] = card
                cell += 1
            else:
                tops |= bits.bit(card)
                covered |= bits.bit(spot)
        for pile in range(cell, PILES):
            self.tops[pile] = CELL
        tops &= ~covered
        for pile in range(COLUMNS):
            self.tops[pile] = bits.lowest(tops) if tops else TABLE
            tops &= tops - 1

    def keep(self) -> None:
        """Remember the position, for `restore`."""
        self._kept_under[:] = self.under
        self._kept_tops[:] = self.tops
        self._kept_heights[:] = self.heights
        self._kept_key[:] = self.key

    def restore(self) -> None:
        self.under[:] = self._kept_under
        self.tops[:] = self._kept_tops
        self.heights[:] = self._kept_heights
        self.key[:] = self._kept_key

    def move(self, card: int, source: int, target: int) -> None:
        """Move `card`, with whatever lies on it, from one pile to another."""
        spot = self.tops[target]
        self.tops[target] = self.tops[source]
        self.tops[source] = self.under[card]
        self._lay(card, spot)

    def play(self, card: int, spot: int) -> None:
        """Move `card` to a spot, without knowing the piles."""
        self._lay(card, spot)
        self.set_key(self.key[0], self.key[1])

    def can_go_up(self, pile: int) -> bool:
        card = self.tops[pile]
        return self.heights[card & 3] + 1 == card >> 2

    def send_up(self, pile: int) -> None:
        card = self.tops[pile]
        self.tops[pile] = self.under[card]
        self.heights[card & 3] += 1
        self._lay(card, FOUNDATION)

    def safe_pile(self) -> int:
        """A pile whose top card loses nothing by going up, or -1.

        On the table a card only serves to hold a child. That is of no use if both children are
        up. Nor is it if each child could go up instead, and so could each grandchild that would
        be put on that child: then a win that builds on the card works with those moves changed.
        """
        for pile in range(PILES):
            if self.can_go_up(pile):
                suit = self.tops[pile] & 3
                rank = self.tops[pile] >> 2
                other_colour = min(self.heights[suit ^ 1], self.heights[suit ^ 3])
                if other_colour >= rank - 1:
                    return pile
                if other_colour >= rank - 2 and self.heights[suit ^ 2] >= rank - 3:
                    return pile
        return -1

    def fits(self, card: int, spot: int) -> bool:
        """Whether the spot is one of the card's two parents."""
        return (spot | 2) == ((card + 4) ^ 1 | 2)

    def _lay(self, card: int, spot: int) -> None:
        self.key[card & 1] -= self._digit(card, self.under[card]) * self._place_value[card]
        self.key[card & 1] += self._digit(card, spot) * self._place_value[card]
        self.under[card] = spot

    def _digit(self, card: int, spot: int) -> int:
        if spot == self._start[card]:
            return 0
        return spot if spot <= CELL else 4 + (spot >> 1 & 1)


def _radix(card: int) -> int:
    if card < _FIRST_CARD + 4:
        return 2
    return 6 if card < _CARDS_END - 4 else 4
