"""TriPeaks' search. A set of places is a word with a bit for each.

There is one pruning. Cards that are lost with some discard are also lost with a discard of the
same rank after more draws: the same cards could be played earlier, and the draws made up after.
"""

from solonqt.engine.toolkit import bits
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.position_table import PositionTable

_CHECK_EVERY = 512  # Positions.
_ROOM = 400_000  # More than the 13 ranks times the 22,932 shapes that the peaks can take.


class TriPeaksSearch:
    def __init__(
        self, ranks: list[int], covers: list[int], turned: list[int], budget: Budget, work: int
    ) -> None:
        """`turned` has the rank of the discard after 0, 1, 2... draws.

        It counts `work` for every 512 positions that it visits.
        """
        self.visited = 0
        self._budget = budget
        self._work = work
        self._lost = PositionTable(_ROOM)  # For cards and a discard, the fewest draws that lose.
        self._most_draws = 0
        self._line: list[int] = []
        self._ranks = [0] * 28
        self._covers = [0] * 28
        self._neighbours = [0] * 14  # For each rank, the places whose cards go on it.
        self._turned = [0] * 52
        for place, rank in enumerate(ranks):
            self._ranks[place] = rank
            self._covers[place] = covers[place]
            self._neighbours[rank % 13 + 1] |= bits.bit(place)
            self._neighbours[(rank + 11) % 13 + 1] |= bits.bit(place)
        for draws, rank in enumerate(turned):
            self._turned[draws] = rank

    def run(self, cards: int, most_draws: int) -> list[int] | None:
        """A win, as the places played and -1 for each draw. `most_draws` must not grow."""
        self._most_draws = most_draws
        self._line = []
        return self._line[::-1] if self._wins(cards, self._turned[0], 0) else None

    def _wins(self, cards: int, discard: int, draws: int) -> bool:
        if not cards:
            return True
        key = cards << 4 | discard
        if 0 <= self._lost.get(key, 0) <= draws:
            return False
        if self.visited % _CHECK_EVERY == 0:
            self._budget.check(self._work)
        self.visited += 1
        fitting = cards & self._neighbours[discard]
        while fitting:
            place = bits.highest(fitting)
            fitting ^= bits.bit(place)
            if self._covers[place] & cards:
                continue
            if self._wins(cards ^ bits.bit(place), self._ranks[place], draws):
                self._line.append(place)
                return True
        if draws < self._most_draws and self._wins(cards, self._turned[draws + 1], draws + 1):
            self._line.append(-1)
            return True
        self._lost.put(key, 0, draws)
        return False
