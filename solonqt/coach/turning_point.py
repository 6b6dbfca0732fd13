"""Finds the move that lost a game.

Every position before a winnable one is winnable, and every one after a lost one is lost. So
the turning point is found by halving, stepping around positions that the solver cannot decide.
"""

from itertools import pairwise

from solonqt.engine.toolkit.solution import Verdict

_MOST_UNKNOWNS = 6


class TurningPoint:
    """Positions count from 0, the deal, to `last`. Ask `question`, then give its `answer`."""

    def __init__(self, last: int) -> None:
        self.last = last
        self.last_winnable: int | None = None
        self.first_lost: int | None = None
        self._unknown: set[int] = set()

    @property
    def losing_move(self) -> int | None:
        """Its number, from 1, if both sides of it are proved."""
        proved = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.first_lost if proved else None

    def verdict(self, position: int) -> Verdict:
        if self.last_winnable is not None and position <= self.last_winnable:
            return Verdict.WINNABLE
        if self.first_lost is not None and position >= self.first_lost:
            return Verdict.UNWINNABLE
        return Verdict.UNKNOWN

    def question(self) -> int | None:
        """The position to solve next, or None when there is no more to learn."""
        start = 0 if self.last_winnable is None else self.last_winnable + 1
        stop = self.last + 1 if self.first_lost is None else self.first_lost
        untried = [position for position in range(start, stop) if position not in self._unknown]
        if not untried or len(self._unknown) >= _MOST_UNKNOWNS:
            return None
        for end in (self.last, 0):
            if end in (untried[0], untried[-1]):
                return end
        # The middle of the widest gap between positions already tried.
        edges = sorted({start - 1, stop, *(p for p in self._unknown if start <= p < stop)})
        low, high = max(pairwise(edges), key=lambda gap: gap[1] - gap[0])
        return (low + high) // 2

    def answer(self, position: int, verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            self.last_winnable = position
        elif verdict is Verdict.UNWINNABLE:
            self.first_lost = position
        else:
            self._unknown.add(position)
