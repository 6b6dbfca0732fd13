"""Says things to a screen reader, each exactly once.

Orca before 46 ignores Qt's announcement event, but every Orca speaks a change of the focused
widget's description. So that is how to speak on Linux; sending both would be heard twice.
"""

import sys
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

HAS_ANNOUNCEMENTS = sys.platform in ("win32", "darwin")
_SENTENCE_ENDS = ".!?)\N{IDEOGRAPHIC FULL STOP}"
_MOST_KEPT = 4  # While the player is in another program.
_GATHER_MS = 30  # What one key causes is said together, or each part would cut off the last.
_AFTER_FOCUS_MS = 600  # The reader names a newly focused widget first.


def announce(widget: QWidget, text: str) -> None:
    """`widget` is where it happened. It is said wherever the focus is."""
    if text and QAccessible.isActive():
        _voice().add(text)


class _Voice(QObject):
    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._waiting: list[str] = []
        self._described: tuple[QWidget, str] | None = None  # And its own description.
        self._soon = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._soon.timeout.connect(self._speak)
        self._settling = QTimer(self, singleShot=True, interval=_AFTER_FOCUS_MS)
        self._settling.timeout.connect(self._speak)
        self._settling.start()
        application.focusChanged.connect(self._follow_focus)

    def add(self, text: str) -> None:
        if text not in self._waiting[-1:]:
            self._waiting.append(text)
        if not self._soon.isActive():
            self._soon.start()

    def _follow_focus(self) -> None:
        described, self._described = self._described, None
        if described and isValid(described[0]):
            described[0].setAccessibleDescription(described[1])
        self._settling.start()

    def _speak(self) -> None:
        focused = QApplication.focusWidget()
        if not self._waiting or focused is None or self._settling.isActive():
            del self._waiting[:-_MOST_KEPT]
            return
        text = " ".join(
            each if each[-1] in _SENTENCE_ENDS else f"{each}." for each in self._waiting
        )
        self._waiting.clear()
        if HAS_ANNOUNCEMENTS:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focused, text))
            return
        before = focused.accessibleDescription()
        self._described = self._described or (focused, before)
        # The same words again would be no change.
        focused.setAccessibleDescription(text + "\N{NO-BREAK SPACE}" * (text == before))


@cache
def _voice() -> _Voice:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return _Voice(application)
