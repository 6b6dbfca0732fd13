"""The game clock."""

from collections.abc import Callable
from time import monotonic


class Clock:
    """Runs while nothing holds it. Each reason to hold is lifted by itself."""

    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        self._banked = 0.0
        self._since = now()
        self._holds: set[str] = set()

    @property
    def running(self) -> bool:
        return not self._holds

    @property
    def elapsed(self) -> float:
        return self._banked + (self._now() - self._since if self.running else 0)

    def is_held(self, reason: str) -> bool:
        return reason in self._holds

    def reset(self, seconds: float) -> None:
        self._banked, self._since = seconds, self._now()

    def hold(self, reason: str, held: bool) -> None:
        self.reset(self.elapsed)
        if held:
            self._holds.add(reason)
        else:
            self._holds.discard(reason)
