"""How long a search may go on."""

from collections.abc import Callable
from math import inf
from time import process_time

MILLISECOND = 1000  # The work that takes about that long.


class GaveUp(Exception):
    """The search ended with no verdict: out of time, work or room, or cancelled."""


class Budget:
    """A limit in CPU seconds, in work, or both.

    A unit of work is about a microsecond, but a search counts it from the positions that it
    visits and never from the clock. So a limit in work alone gives the same answer on every
    machine. With `any_win`, a search returns the first win that it finds, unshortened.
    """

    def __init__(
        self,
        seconds: float = inf,
        cancelled: Callable[[], bool] = lambda: False,
        *,
        work: float = inf,
        any_win: bool = False,
    ) -> None:
        self.seconds = seconds
        self.work = work
        self.any_win = any_win
        self.work_done = 0
        self.cancelled = cancelled
        self._start = process_time()

    @property
    def spent(self) -> float:
        """CPU seconds."""
        return process_time() - self._start

    @property
    def work_left(self) -> float:
        return self.work - self.work_done

    def check(self, work: int = MILLISECOND) -> None:
        """A search calls this every millisecond or two, with the work since its last call."""
        self.work_done += work
        if self.work_done >= self.work or self.spent >= self.seconds or self.cancelled():
            raise GaveUp

    def part(self, work: float, *, any_win: bool = False) -> "Budget":
        """A budget for one search among several. It also ends when this one's time does."""
        return Budget(self.seconds - self.spent, self.cancelled, work=work, any_win=any_win)
