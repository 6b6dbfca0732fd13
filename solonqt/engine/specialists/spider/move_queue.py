"""Moves that wait to be tried, cheapest first."""

from solonqt.engine.toolkit import arrays

DEAREST = 16383


class MoveQueue:
    """Costs are small numbers, so each has a list of its own and nothing is ever sorted."""

    def __init__(self, room: int) -> None:
        self.room = room
        self._memory: list[bytearray] = []
        self.first = arrays.new_ints(self._memory, DEAREST + 1)
        self.following = arrays.new_ints(self._memory, room + 1)
        self.positions = arrays.new_ints(self._memory, room + 1)
        self.moves = arrays.new_ints(self._memory, room + 1)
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
        """A move that finds no room is dropped."""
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
        """The cheapest entry's index in `positions` and `moves`, or 0 if none is left."""
        while self.least <= self.most:
            entry = self.first[self.least]
            if entry:
                self.first[self.least] = self.following[entry]
                return entry
            self.least += 1
        return 0
