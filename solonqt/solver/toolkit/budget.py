"""How long a search may go on."""

from collections.abc import Callable
from time import process_time


class GaveUp(Exception):
    """The search ended with no verdict: out of time, out of room or cancelled."""


class Budget:
    def __init__(self, seconds: float, cancelled: Callable[[], bool] = lambda: False) -> None:
        self.seconds = seconds
        self._cancelled = cancelled
        self._start = process_time()

    @property
    def spent(self) -> float:
        return process_time() - self._start

    def check(self) -> None:
        """A search calls this every millisecond or two."""
        if self.spent >= self.seconds or self._cancelled():
            raise GaveUp
