"""The positions that wait to be expanded, in a queue for each stage of the game."""

from solonqt.engine.toolkit.position_table import PositionTable
from solonqt.engine.toolkit.priority_queue import PriorityQueue

_RING = 4095


class Frontier:
    """The stages take turns, so that a dead end late in the game cannot hold the search."""

    def __init__(self) -> None:
        self._queues: list[PriorityQueue] = []
        self._numbers = PositionTable(_RING + 1)  # Of each stage's queue.
        self._turns = [0] * 4096  # A ring of the queues that are not empty.
        self._first = self._waiting = 0

    def clear(self) -> int:
        for number in range(self._numbers.count):
            queue = self._queues[number]
            queue.clear()
        self._numbers.clear()
        self._first = self._waiting = 0
        return 0

    def push(self, stage: int, cost: int, node: int) -> int:
        number = self._numbers.add(stage % _RING, 0, self._numbers.count)
        if number < 0:
            number = self._numbers.count - 1
            if number == len(self._queues):
                self._queues.append(PriorityQueue(newest_first=True))
        queue = self._queues[number]
        if queue.push(cost, node) == 1:
            self._line_up(number)
        return 0

    def pop(self) -> int:
        """The cheapest node of the next stage, or -1 if there is none."""
        if not self._waiting:
            return -1
        number = self._turns[self._first]
        self._first = (self._first + 1) & _RING
        self._waiting -= 1
        queue = self._queues[number]
        if queue.count > 1:
            self._line_up(number)
        return queue.pop()

    def _line_up(self, number: int) -> None:
        self._turns[(self._first + self._waiting) & _RING] = number
        self._waiting += 1
