"""The nodes that a best-first search has yet to expand."""

from solonqt.engine.toolkit import arrays, bits


class PriorityQueue:
    """Gives back items, which are numbers from 0 to 2**31 - 1, lowest priority first.

    A priority is any 32-bit signed number. Among equals the lowest item comes first, or the
    highest if `newest_first`. An entry takes 8 bytes.
    """

    def __init__(self, newest_first: bool = False) -> None:
        self.count = 0
        self._flip = bits.below(31) if newest_first else 0
        self._room = 1024
        self._memory = bytearray(8 * self._room)
        self._heap = arrays.of_words(self._memory)

    def push(self, priority: int, item: int) -> int:
        """Returns the new count."""
        if self.count == self._room:
            self._memory = arrays.enlarged(self._memory, 16 * self._room)
            self._heap = arrays.of_words(self._memory)
            self._room *= 2
        heap = self._heap
        entry = bits.shifted(priority, 32) ^ bits.bit(63) ^ item ^ self._flip
        at = self.count
        while at and heap[(at - 1) >> 1] > entry:
            heap[at] = heap[(at - 1) >> 1]
            at = (at - 1) >> 1
        heap[at] = entry
        self.count += 1
        return self.count

    def pop(self) -> int:
        """The first item, or -1 if there is none."""
        if not self.count:
            return -1
        heap = self._heap
        first = heap[0]
        self.count -= 1
        count = self.count
        entry = heap[count]
        at = 0
        child = 1
        while child < count:
            # The slot past the end still holds `entry`, which never moves up in its own place.
            child += heap[child + 1] < heap[child]
            if heap[child] >= entry:
                break
            heap[at] = heap[child]
            at = child
            child = 2 * at + 1
        heap[at] = entry
        return (first ^ self._flip) & 0x7FFFFFFF

    def first_priority(self) -> int:
        """That of the item that `pop` would give. The queue must not be empty."""
        raised = self._heap[0] >> 32
        return raised - 0x7FFFFFFF - 1

    def clear(self) -> None:
        self.count = 0
