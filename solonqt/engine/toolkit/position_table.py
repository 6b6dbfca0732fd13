"""The positions that a search has met."""

from solonqt.engine.toolkit import arrays, bits
from solonqt.engine.toolkit.budget import GaveUp


class PositionTable:
    """Maps exact keys of 64 or 128 bits to values from 0 to 2**31 - 1.

    A key is two words, `low` and `high`. Unless the table is `wide`, `high` must be 0. The table
    grows until it holds `limit` keys, and then storing another raises `GaveUp`. A slot takes 16
    bytes, or 24 if wide. There are 2**n slots, at most three quarters in use, and while they
    double the old ones are still there.
    """

    def __init__(self, limit: int, wide: bool = False) -> None:
        self.limit = limit
        self.count = 0
        # A slot is a tag, `low` and perhaps `high`. The tag is the era, over 32 bits of value.
        # A slot from an earlier era is free, so that clearing touches no memory.
        self._width = 3 if wide else 2
        self._allocate(1024)

    def get(self, low: int, high: int) -> int:
        """The key's value, or -1."""
        tag = self._words[self._slot(low, high)]
        if tag < self._era:
            return -1
        return tag - self._era

    def add(self, low: int, high: int, value: int) -> int:
        """Stores a new key and returns -1. A known key keeps its value, which is returned."""
        at = self._slot(low, high)
        if self._words[at] >= self._era:
            return self._words[at] - self._era
        self._insert(at, low, high, value)
        return -1

    def put(self, low: int, high: int, value: int) -> int:
        """Like `add`, but a known key takes the new value. Returns the old one, or -1."""
        at = self._slot(low, high)
        tag = self._words[at]
        if tag >= self._era:
            self._words[at] = self._era + value
            return tag - self._era
        self._insert(at, low, high, value)
        return -1

    def is_full(self) -> bool:
        return self.count >= self.limit

    def clear(self) -> None:
        # Memory that the last search hardly used is given back: a small table stays in the cache.
        if (self._slots > 16384 and self.count < self._slots >> 5) or self._era >> 62:
            self._allocate(1024)
        else:
            self._era += bits.bit(32)
        self.count = 0

    def _allocate(self, slots: int) -> None:
        self._memory = bytearray(8 * self._width * slots)
        self._words = arrays.of_words(self._memory)
        self._slots = slots
        self._era = bits.bit(32)

    def _slot(self, low: int, high: int) -> int:
        """Where the key is, or else where it would go."""
        words = self._words
        last = self._slots - 1
        index = bits.mix(low ^ bits.mix(high) if high else low) & last
        while True:
            at = index * self._width
            if words[at] < self._era:
                return at
            if words[at + 1] == low and (self._width == 2 or words[at + 2] == high):
                return at
            index = (index + 1) & last

    def _insert(self, at: int, low: int, high: int, value: int) -> int:
        if self.count >= self.limit:
            raise GaveUp
        if value < 0 or (high and self._width == 2):
            raise ValueError("The key or the value does not fit this table.")
        if 4 * self.count >= 3 * self._slots:
            self._grow()
            at = self._slot(low, high)
        self._write(at, low, high, value)
        self.count += 1
        return 0

    def _write(self, at: int, low: int, high: int, value: int) -> None:
        self._words[at] = self._era + value
        self._words[at + 1] = low
        if self._width == 3:
            self._words[at + 2] = high

    def _grow(self) -> None:
        memory = self._memory
        old = arrays.of_words(memory)
        era = self._era
        slots = self._slots
        self._allocate(2 * slots)
        for index in range(slots):
            at = index * self._width
            if old[at] >= era:
                high = old[at + 2] if self._width == 3 else 0
                self._write(self._slot(old[at + 1], high), old[at + 1], high, old[at] - era)
