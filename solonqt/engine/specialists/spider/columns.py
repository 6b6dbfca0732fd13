"""Every column that a search has met, stored once and known by its number.

A column is its top card and the number of the column below that card. So equal columns have
equal numbers, a column may be of any length, and what it costs is worked out only once.
"""

from solonqt.core.cards import KING
from solonqt.engine.specialists.spider.codes import EMPTY, FACE_DOWN, RANK_BITS, UNSEEN
from solonqt.engine.specialists.spider.costs import SpiderCosts
from solonqt.engine.toolkit import arrays


class ColumnStore:
    def __init__(self, room: int, costs: SpiderCosts) -> None:
        """The caller keeps `count` under `room`."""
        self.room = room
        self.off_suit = costs.off_suit
        self.on_higher = costs.on_higher
        self.on_lower = costs.on_lower
        self.king_on_card = costs.king_on_card
        self.on_floor = costs.on_floor
        self.king_on_floor = costs.king_on_floor
        self.face_down = costs.face_down
        self.occupied = costs.occupied
        self.shallow = costs.shallow
        self.filling = costs.filling
        self._memory: list[bytearray] = []
        self.top = arrays.new_ints(self._memory, room)
        self.below = arrays.new_ints(self._memory, room)
        self.height = arrays.new_ints(self._memory, room)
        self.run = arrays.new_ints(self._memory, room)  # How many cards can move together.
        self.turned = arrays.new_ints(self._memory, room)  # With its top card face up.
        self.base = arrays.new_ints(self._memory, room)  # Under the top cards in sequence.
        self.disorder = arrays.new_ints(self._memory, room)
        self.cost = arrays.new_ints(self._memory, room)
        # A linked list of the columns that are one card longer.
        self.first_above = arrays.new_ints(self._memory, room)
        self.next_above = arrays.new_ints(self._memory, room)
        self.count = 1
        for card in range(1, FACE_DOWN):  # So a lone card is the column of its own number.
            self._add(EMPTY, card)

    def put(self, column: int, card: int) -> int:
        if column == EMPTY and card < FACE_DOWN:
            return card
        longer = self.first_above[column]
        while longer and self.top[longer] != card:
            longer = self.next_above[longer]
        return longer or self._add(column, card)

    def put_run(self, column: int, top: int, count: int) -> int:
        """Add the run of `count` cards that ends in `top`. A complete suit leaves."""
        if self.completes(column, top, count):
            return self.take(column, KING - count)
        for above in range(count):
            column = self.put(column, top + count - 1 - above)
        return column

    def completes(self, column: int, top: int, count: int) -> bool:
        """Whether that run makes a complete suit here."""
        return self.run[column] + count == KING and self.top[column] == top + count

    def take(self, column: int, count: int) -> int:
        for _ in range(count):
            column = self.below[column]
        return self.turned[column]

    def cards_in(self, column: int) -> int:
        return self.height[column]

    def cost_with_run(self, column: int, top: int, count: int) -> int:
        """The cost of what `put_run` would give, without storing it."""
        if self.completes(column, top, count):
            return self.cost[self.take(column, KING - count)]
        return self._cost_of(self.disorder[column] + self._link(column, top + count - 1))

    def _add(self, column: int, card: int) -> int:
        new = self.count
        self.count += 1
        under = self.top[column]
        self.top[new] = card
        self.below[new] = column
        self.height[new] = self.height[column] + 1
        self.next_above[new] = self.first_above[column]
        self.first_above[column] = new
        self.disorder[new] = self.disorder[column] + self._link(column, card)
        self.cost[new] = self._cost_of(self.disorder[new])
        in_sequence = under < FACE_DOWN and under & RANK_BITS == (card & RANK_BITS) + 1
        self.base[new] = self.base[column] if in_sequence else column
        if card & FACE_DOWN:
            self.turned[new] = self.put(column, card - FACE_DOWN)
        else:
            self.turned[new] = new
            if card != UNSEEN:
                self.run[new] = self.run[column] + 1 if under == card + 1 else 1
        return new

    def _link(self, column: int, card: int) -> int:
        """The disorder that this card adds to this column."""
        hidden = self.face_down if card & FACE_DOWN else 0
        rank = card & RANK_BITS
        if column == EMPTY:
            return hidden + (self.king_on_floor if rank == KING else self.on_floor)
        under = self.top[column]
        if under & RANK_BITS == rank + 1:
            return hidden + (0 if under | FACE_DOWN == (card | FACE_DOWN) + 1 else self.off_suit)
        if rank == KING:
            return hidden + self.king_on_card
        return hidden + (self.on_higher if under & RANK_BITS > rank else self.on_lower)

    def _cost_of(self, disorder: int) -> int:
        """Steepest near nothing, since a column that is nearly clear is nearly a space."""
        return disorder + self.occupied * disorder // (disorder + self.shallow)
