"""Moves that wait to be tried, cheapest first."""

from solonqt.solver.spider import memory

DEAREST = 16383


class OfferQueue:
    """Costs are small numbers, so each has a list of its own and nothing is ever sorted."""

    def __init__(self, room: int) -> None:
        self.room = room
        self._memory: list[bytearray] = []
        self.first = memory.new_ints(self._memory, DEAREST + 1)
        self.following = memory.new_ints(self._memory, room + 1)
        self.positions = memory.new_ints(self._memory, room + 1)
        self.moves = memory.new_ints(self._memory, room + 1)
        self.count = 0
        self.least = DEAREST
        self.most = 0

    def clear(self) -> None:
        for cost in range(self.least, self.most + 1):
            self.first[cost] = 0
        self.count = 0
        self.least = DEAREST
        self.most = 0

    def add(self, cost: int, position: int, move: int) -> None:
        """An offer that finds no room is dropped."""
        if self.count < self.room:
            cost = min(cost, DEAREST)
            self.count += 1
            self.positions[self.count] = position
            self.moves[self.count] = move
            self.following[self.count] = self.first[cost]
            self.first[cost] = self.count
            self.least = min(self.least, cost)
            self.most = max(self.most, cost)

    def take(self) -> int:
        """The cheapest offer's index in `positions` and `moves`, or 0 if none is left."""
        while self.least <= self.most:
            offer = self.first[self.least]
            if offer:
                self.first[self.least] = self.following[offer]
                return offer
            self.least += 1
        return 0
