"""A proof that a Canfield position with draw 1 is lost, from a game with far fewer positions.

Most positions of a hard deal differ only in which twin was built where. This search forgets that.
A column is just its top kind and its length. While one twin has gone from the talon to a column
and the other has not, both stay in the talon and in `_either_twin`, and each counts as there or as
gone, whichever helps. Every real move is a move of this game too. So if this game can neither
empty the talon nor win a space after the reserve, the real one is lost.

With draw 1 a position is best met early, since draws alone lead to the same one later. The *time*
is 64 for each turn of the waste, plus the index in the row that the draws have reached.
"""

from solonqt.engine.specialists.canfield import cards
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.specialists.canfield.layout import LOST, UNDECIDED, WON
from solonqt.engine.toolkit import arrays, bits
from solonqt.engine.toolkit.position_table import PositionTable
from solonqt.engine.toolkit.priority_queue import PriorityQueue

_NODE = 4  # Words.


class RelaxedSearch:
    """The columns are one word of four 11-bit fields: 32 times the length, plus the top's kind."""

    def __init__(self, start: CanfieldBoard, most_seen: int) -> None:
        self._start = start
        self._seen = PositionTable(most_seen, wide=True)
        self._queue = PriorityQueue(newest_first=True)
        self._memory = bytearray(8 * _NODE * 256)
        self._words = arrays.of_words(self._memory)
        self._kept = self.positions = 0
        self._is_open = False
        self._set_up(start)

    def _set_up(self, start: CanfieldBoard) -> None:
        self._columns = self._either_twin = 0
        for column in range(4):
            self._set(column, start.top[column] % 26, start.length[column])
        self._talon, self._up, self._left = start.talon, start.up, start.left
        waste = start.in_row ^ start.stock()
        self._time = bits.highest(waste) + 1 if waste else 0
        self._keep()

    def run(self, positions: int) -> int:
        """Goes on for so many positions. WON says only that there will be no proof."""
        for _ in range(positions):
            if self._is_open or self._kept + 64 >= self._seen.limit:
                return WON
            if not self._queue.count:
                return LOST
            time = self._queue.first_priority() & 255
            self._expand(_NODE * self._queue.pop(), time)
            self.positions += 1
        return UNDECIDED

    def _expand(self, at: int, time: int) -> None:
        self._load(at, time)
        ready = cards.ready_for(self._up)
        reserve = self._start.reserve_top[self._left]
        in_columns = cards.PACK ^ self._up ^ self._talon ^ self._start.reserve_cards[self._left]
        in_columns |= self._either_twin
        rest = ready & (self._talon | reserve)
        while rest:
            if self._take(bits.lowest(rest), False):
                self._up |= bits.bit(bits.lowest(rest))
                self._keep()
                self._load(at, time)
            rest &= rest - 1
        for column in range(4):
            top, length = self._top(column), self._length(column)
            rest = cards.both_twins(bits.bit(top)) & ready & in_columns
            while rest:
                self._raise(column, bits.lowest(rest))
                self._keep()
                self._load(at, time)
                rest &= rest - 1
            child = (top + 25) % 26
            rest = cards.CHILDREN[top] & (self._talon | reserve)
            while rest:
                if self._take(bits.lowest(rest), True):
                    self._set(column, child, length + 1)
                    self._keep()
                    self._load(at, time)
                rest &= rest - 1
            for source in range(4):
                end = self._top(source)
                count = (child + 26 - end) % 26 + 1
                while source != column and count <= self._length(source):
                    if count == 1 or count == self._length(source) or self._start.partial_runs:
                        self._set(column, end, length + count)
                        self._lift(source, count)
                        self._keep()
                        self._load(at, time)
                    count += 26

    def _take(self, card: int, to_column: bool) -> bool:
        """Takes a card from the reserve or the talon, if the passes allow."""
        if not self._talon >> card & 1:
            self._left -= 1
            return True
        if self._start.limited:
            index, now = self._start.index[card], self._time & 63
            # A card of the waste is on top if all that came after it may be gone.
            while now > index + 1:
                if (self._talon ^ self._either_twin) >> self._start.row[now - 1] & 1:
                    break
                now -= 1
            turns = (self._time >> 6) + (1 if now > index + 1 else 0)
            if turns > self._start.turns_left:
                return False
            self._time = 64 * turns + index
        pair = bits.bit(card) | cards.twins(bits.bit(card))
        if self._either_twin & pair:
            self._either_twin ^= pair
            self._talon ^= pair
        elif to_column and self._talon & pair == pair:
            self._either_twin |= pair
        else:
            self._talon ^= bits.bit(card)
        return True

    def _raise(self, column: int, card: int) -> None:
        self._up |= bits.bit(card)
        if self._either_twin >> card & 1:
            self._either_twin ^= bits.bit(card) | cards.twins(bits.bit(card))
            self._talon ^= bits.bit(card)
        self._lift(column, 1)

    def _lift(self, column: int, count: int) -> None:
        if count < self._length(column):
            self._set(column, (self._top(column) + count) % 26, self._length(column) - count)
        elif self._left:
            self._set(column, self._start.reserve[self._left] % 26, 1)
            self._left -= 1
        else:
            self._set(column, 0, 0)

    def _top(self, column: int) -> int:
        return self._columns >> 11 * column & 31

    def _length(self, column: int) -> int:
        return self._columns >> 11 * column + 5 & 63

    def _set(self, column: int, top: int, length: int) -> None:
        self._columns &= ~bits.shifted(2047, 11 * column)
        self._columns |= bits.shifted(32 * length + top, 11 * column)

    def _keep(self) -> None:
        """Queues the position, unless it has been met as early."""
        a, b = self._columns & 2047, self._columns >> 11 & 2047
        c, d = self._columns >> 22 & 2047, self._columns >> 33
        a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
        a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
        if a < 32 or not self._talon:
            self._is_open = True
            return
        columns = a << 33 | min(b, c) << 22 | max(b, c) << 11 | d
        heights = 0
        for suit in range(4):
            heights = heights << 4 | bits.count(self._up & cards.OF_SUIT[suit])
        low, high = self._talon << 4 | self._left, columns << 16 | heights
        known = self._seen.add(low, high, self._time)
        if 0 <= known <= self._time:
            return
        if known >= 0:
            self._seen.put(low, high, self._time)
        at = _NODE * self._kept
        if 8 * at == len(self._memory):
            self._memory = arrays.enlarged(self._memory, 16 * at)
            self._words = arrays.of_words(self._memory)
        self._words[at], self._words[at + 1] = low, columns
        self._words[at + 2], self._words[at + 3] = self._up, self._either_twin
        self._queue.push(256 * self._left + self._time, self._kept)
        self._kept += 1

    def _load(self, at: int, time: int) -> None:
        self._talon, self._left = self._words[at] >> 4, self._words[at] & 15
        self._columns, self._up = self._words[at + 1], self._words[at + 2]
        self._either_twin, self._time = self._words[at + 3], time
