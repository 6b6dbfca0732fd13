"""A best-first search of one round: the play between two redeals."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from solonqt.solver.fans.table import UP, FanMove, FanTable, play

# What a game supplies: given a table and whether the round is the last, the moves to try, each as
# (cost, source, target). A round follows the line of the lowest total cost first. Leaving a move
# out must not put any foundations out of reach or, in the last round, lose a win.
Choices = Callable[[FanTable, bool], list[tuple[int, int, int]]]

# A move in the queue is one integer, which is smaller and sorts faster than a tuple. From the
# high bits down: the cost so far, the position it is made in, the source and the target.
_FAN_BITS = 5
_FAN_MASK = (1 << _FAN_BITS) - 1
_POSITION_SHIFT = 2 * _FAN_BITS
_POSITION_MASK = (1 << 20) - 1
_COST_SHIFT = _POSITION_SHIFT + 20
_GAP = b"\0"


class Trail(NamedTuple):
    """A line, from its last move back. Fans are numbered in sorted order."""

    before: "Trail | None"
    move: FanMove | None  # None is a redeal.


def by_round(trail: Trail | None) -> list[list[FanMove]]:
    rounds: list[list[FanMove]] = [[]]
    while trail:
        trail, move = trail
        if move:
            rounds[-1].append(move)
        else:
            rounds.append([])
    return [moves[::-1] for moves in reversed(rounds)]


def as_laid_out(table: FanTable, sorted_moves: list[FanMove]) -> tuple[list[FanMove], FanTable]:
    """A trail's moves with the fans numbered as they lie, and the table after them."""
    moves = []
    for source, target in sorted_moves:
        order = [*sorted(range(UP), key=table.fans.__getitem__), UP]
        moves.append((order[source], order[target]))
        table = play(table, *moves[-1])
    return moves, table


class RoundSearch:
    def __init__(self, table: FanTable, trail: Trail | None, choices: Choices, last: bool) -> None:
        self.opening = table
        self._opening_trail = trail
        self._choices = choices
        self._last = last
        self._positions: list[bytes] = []
        self._trails: list[Trail | None] = []
        self.queued = 0

    @property
    def visited(self) -> int:
        return len(self._positions)

    def explore(self) -> Iterator[tuple[FanTable, Trail | None]]:
        """Yield every position, and the line to it."""
        positions, trails, choices, last = self._positions, self._trails, self._choices, self._last
        table, trail, cost = self.opening, self._opening_trail, 0
        full_stock = table.stock
        seen: set[bytes] = set()
        queue: list[int] = []
        while True:
            # No rule depends on where a fan lies, so the fans are sorted.
            table.fans.sort()
            position = _GAP.join(
                (table.stock and bytes((len(table.stock),)), table.wanted, *table.fans)
            )
            if position not in seen:
                seen.add(position)
                # Counted down, so that of equal costs the newest position goes first.
                origin = _POSITION_MASK - len(positions) << _POSITION_SHIFT
                positions.append(position)
                trails.append(trail)
                for price, source, target in choices(table, last):
                    heappush(
                        queue, cost + price << _COST_SHIFT | origin | source << _FAN_BITS | target
                    )
                self.queued = len(queue)
                yield table, trail
            if not queue:
                return
            entry = heappop(queue)
            cost = entry >> _COST_SHIFT
            index = _POSITION_MASK - (entry >> _POSITION_SHIFT & _POSITION_MASK)
            move = entry >> _FAN_BITS & _FAN_MASK, entry & _FAN_MASK
            left, wanted, *fans = positions[index].split(_GAP)
            table = play(FanTable(fans, wanted, left and full_stock[-left[0] :]), *move)
            trail = Trail(trails[index], move)
