"""The positions that a search has reached between one row of the stock and the next."""

from solonqt.solver.spider import memory
from solonqt.solver.spider.board import SpiderBoard
from solonqt.solver.spider.codes import WIDE
from solonqt.solver.toolkit import bits


class Stage:
    """Positions are numbered as they come. They are compared whole, so no hash can mislead."""

    def __init__(self, room: int) -> None:
        self.room = room
        self.count = 0
        self.is_last = False
        self.mask = (1 << (2 * room - 1).bit_length()) - 1
        self._memory: list[bytearray] = []
        self.piles = memory.new_ints(self._memory, WIDE * room)
        self.spent = memory.new_ints(self._memory, room)  # The cost of the moves to it.
        self.hashes = memory.new_ints(self._memory, room)
        self.slots = memory.new_ints(
            self._memory, self.mask + 1
        )  # A position's number plus one, or 0.

    def clear(self, is_last: bool) -> None:
        for position in range(self.count):
            slot = self.hashes[position] & self.mask
            while self.slots[slot]:
                self.slots[slot] = 0
                slot = (slot + 1) & self.mask
        self.count = 0
        self.is_last = is_last

    def load(self, position: int, board: SpiderBoard) -> None:
        for place in range(WIDE):
            board.piles[place] = self.piles[WIDE * position + place]

    def add(self, board: SpiderBoard, spent: int) -> bool:
        """False if the position is here already. The caller keeps `count` under `room`."""
        start = WIDE * self.count
        total = 0
        for place in range(WIDE):
            pile = board.piles[place]
            self.piles[start + place] = pile
            total += bits.mix(pile if self.is_last else pile * 16 + place) >> 8
        code = total & 0x7FFFFFFF
        slot = code & self.mask
        while self.slots[slot]:
            other = self.slots[slot] - 1
            if self.hashes[other] == code and self._are_same(start, WIDE * other):
                return False
            slot = (slot + 1) & self.mask
        self.hashes[self.count] = code
        self.spent[self.count] = spent
        self.count += 1
        self.slots[slot] = self.count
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
