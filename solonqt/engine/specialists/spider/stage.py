"""The positions that a search has reached between one row of the stock and the next."""

from solonqt.engine.specialists.spider.board import SpiderBoard
from solonqt.engine.specialists.spider.codes import WIDE
from solonqt.engine.toolkit import arrays, bits
from solonqt.engine.toolkit.position_table import PositionTable


class Stage:
    """Positions are numbered as they come. They are compared whole, so no hash can mislead."""

    def __init__(self, room: int) -> None:
        self.room = room
        self.count = 0
        self.is_last = False
        self._memory: list[bytearray] = []
        self.piles = arrays.new_ints(self._memory, WIDE * room)
        self.spent = arrays.new_ints(self._memory, room)  # The cost of the moves to it.
        self._numbers = PositionTable(room)  # From a position's hash to its number.

    def clear(self, is_last: bool) -> None:
        self._numbers.clear()
        self.count = 0
        self.is_last = is_last

    def load(self, position: int, board: SpiderBoard) -> None:
        for place in range(WIDE):
            board.piles[place] = self.piles[WIDE * position + place]

    def add(self, board: SpiderBoard, spent: int) -> bool:
        """False if the position is here already. The caller keeps `count` under `room`."""
        start = WIDE * self.count
        key = 0
        for place in range(WIDE):
            pile = board.piles[place]
            self.piles[start + place] = pile
            key += bits.mix(pile if self.is_last else pile * 16 + place) >> 4
        while (other := self._numbers.add(key, 0, self.count)) >= 0:
            if self._are_same(start, WIDE * other):
                return False
            key += 1  # Another position has this hash.
        self.spent[self.count] = spent
        self.count += 1
        return True

    def _are_same(self, first: int, second: int) -> bool:
        """With no row left to deal, the rules treat all columns alike: their order is nothing."""
        matched = 0  # A bit for each of the second position's columns.
        for place in range(WIDE):
            if self.piles[first + place] == self.piles[second + place]:
                matched |= 1 << place
        in_place = matched
        for place in range(WIDE):
            if in_place >> place & 1:
                continue
            if not self.is_last:
                return False
            for other in range(WIDE):
                if not matched >> other & 1 and (
                    self.piles[first + place] == self.piles[second + other]
                ):
                    matched |= 1 << other
                    break
        return matched == (1 << WIDE) - 1
