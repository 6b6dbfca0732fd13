"""The game clock."""

import math
from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

# The clock ticks every second, so after a longer silence the computer was asleep. Its time source
# cannot say so: on Windows it runs on through sleep.
SLEEP_SECONDS = 4.0


class Clock(QObject):
    """Runs while nothing holds it. Each reason to hold is lifted by itself."""

    ticked = Signal()  # At each whole second of play, and on starting or stopping.

    def __init__(self, now: Callable[[], float] = monotonic, longest_gap: float = math.inf) -> None:
        """Of the time between two ticks, no more than `longest_gap` seconds count."""
        super().__init__()
        self._now = now
        self._longest_gap = longest_gap
        self._banked = 0.0
        self._since = now()
        self._holds: set[str] = set()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def running(self) -> bool:
        return not self._holds

    @property
    def elapsed(self) -> float:
        gap = min(self._now() - self._since, self._longest_gap)
        return self._banked + (gap if self.running else 0)

    def reset(self, seconds: float) -> None:
        self._banked, self._since = seconds, self._now()
        self.tick()

    def hold(self, reason: str, held: bool) -> None:
        if held != (reason in self._holds):
            seconds = self.elapsed
            self._holds ^= {reason}
            self.reset(seconds)

    def tick(self) -> None:
        self._banked, self._since = self.elapsed, self._now()
        if self.running and QCoreApplication.instance():
            self._timer.start(1002 - int(self._banked % 1 * 1000))
        else:
            self._timer.stop()
        self.ticked.emit()
