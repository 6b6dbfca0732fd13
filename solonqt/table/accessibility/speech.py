"""Says things to a screen reader, each exactly once.

Orca before 46 ignores Qt's announcement event, but every Orca speaks a change of the focused
widget's description. So that is how to speak on Linux; sending both would be heard twice.
Orca also reads the description when the focus arrives. So words for a window that lacks the
focus wait in that description, and words just after it arrives wait until Orca has read it.
"""

import sys
from functools import cache

from PySide6.QtCore import QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QApplication, QListWidget, QWidget
from shiboken6 import isValid

HAS_ANNOUNCEMENTS = sys.platform in ("win32", "darwin")
_SENTENCE_ENDS = ".!?)\N{IDEOGRAPHIC FULL STOP}"
_OWN_DESCRIPTION = "own description"  # A property of a widget whose description is borrowed.
_MOST_KEPT = 4  # While the player is elsewhere.
_GATHER_MS = 30  # What one key causes is said together, or each part would cut off the last.
_AFTER_FOCUS_MS, _AFTER_FIRST_FOCUS_MS = 600, 1500


def announce(widget: QWidget, text: str, *, afresh: bool = False) -> None:
    """`widget` is where it happened. With `afresh`, what has not been heard yet is dropped."""
    if text and QAccessible.isActive():
        _voice().add(widget.window().focusWidget(), text, afresh)


def describe_in_advance(widget: QWidget, text: str) -> None:
    """For its first focus. Qt learns only later whether a screen reader is listening."""
    if HAS_ANNOUNCEMENTS or not text:
        _voice()  # Which takes the words away when the focus leaves.
        _describe(widget, text)
    else:
        _voice().add(widget, text, afresh=True)


class _Voice(QObject):
    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._unheard: list[str] = []
        self._awaited: QWidget | None = None  # Its description holds the unheard words.
        self._has_had_focus = False
        self._soon = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._soon.timeout.connect(self._speak)
        self._settling = QTimer(self, singleShot=True)
        self._settling.timeout.connect(self._speak)
        application.focusChanged.connect(self._follow_focus)

    def add(self, target: QWidget | None, text: str, afresh: bool) -> None:
        if self._awaited and self._awaited is not target:  # Its words stay with it.
            self._unheard, self._awaited = [], None
        earlier = [] if afresh else self._unheard[-_MOST_KEPT:]
        self._unheard = earlier if text in earlier[-1:] else [*earlier, text]
        if target and not target.hasFocus() and not HAS_ANNOUNCEMENTS:
            self._awaited = target
            _describe(target, self._words())
        elif not self._soon.isActive():
            self._soon.start()

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old and (own := old.property(_OWN_DESCRIPTION)) is not None and old is not self._awaited:
            old.setProperty(_OWN_DESCRIPTION, None)
            old.setAccessibleDescription(own)
        if new and new is self._awaited:
            self._awaited = None
            if not isinstance(new, QListWidget):  # Of a list, Orca reads only the row's.
                self._unheard = []
        self._settling.start(_AFTER_FOCUS_MS if self._has_had_focus else _AFTER_FIRST_FOCUS_MS)
        self._has_had_focus = True

    def _speak(self) -> None:
        focused = QApplication.focusWidget()
        if not self._unheard or not focused or self._settling.isActive():
            return
        if (
            self._awaited
            and isValid(self._awaited)
            and self._awaited.window() is not focused.window()
        ):
            return
        words, self._unheard, self._awaited = self._words(), [], None
        if HAS_ANNOUNCEMENTS:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focused, words))
        else:
            repeated = words == focused.accessibleDescription()  # Which would be no change.
            _describe(focused, words + "\N{NO-BREAK SPACE}" * repeated)
            if isinstance(focused, QListWidget):
                _speak_as_row(focused, words)

    def _words(self) -> str:
        return " ".join(
            each if each[-1] in _SENTENCE_ENDS else f"{each}." for each in self._unheard
        )


def _describe(widget: QWidget, words: str) -> None:
    if widget.property(_OWN_DESCRIPTION) is None:
        widget.setProperty(_OWN_DESCRIPTION, widget.accessibleDescription())
    widget.setAccessibleDescription(words)


def _speak_as_row(view: QListWidget, words: str) -> None:
    """In a list, Orca follows the current row and not the widget. The event carries the words."""
    item, role = view.currentItem(), Qt.ItemDataRole.AccessibleDescriptionRole
    if item and (row := QAccessible.queryAccessibleInterface(view).child(view.currentRow())):
        own = item.data(role)
        with QSignalBlocker(view.model()):
            item.setData(role, words)
            QAccessible.updateAccessibility(
                QAccessibleEvent(row, QAccessible.Event.DescriptionChanged)
            )
            item.setData(role, own)


@cache
def _voice() -> _Voice:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return _Voice(application)
