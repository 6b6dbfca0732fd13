"""Keeps the Coach pane's outlook in step with the table, without making the table wait."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from solonqt.play.attempt import Aid
from solonqt.session.coach_client import CoachClient
from solonqt.session.session import Cause, Change, Session

if TYPE_CHECKING:
    from solonqt.coach.teaching.pane import Outlook


class OutlookWatch(QObject):
    changed = Signal()  # See `found` and `is_in_doubt`.
    wants_solver = Signal()  # Call `settle` when the solver is free.

    def __init__(self, session: Session, coach: CoachClient, parent: QObject) -> None:
        super().__init__(parent)
        self.found: Outlook | None = None  # Always of the position on the table.
        self.is_on = self.is_in_doubt = self.has_failed = False
        self._session, self._coach = session, coach
        session.changed.connect(self._follow)

    def switch(self, on: bool) -> None:
        if on != self.is_on:
            self.is_on = on
            self._forget()
            if on:
                self.wants_solver.emit()

    def settle(self, done: Callable[[], None]) -> None:
        def answered(found: "Outlook | None") -> None:
            done()
            if self.is_in_doubt:  # Or else the pane has been closed.
                self.is_in_doubt, self.found = False, found
                if found:
                    self._session.note_aid(Aid.COACH_PANE)
                self.changed.emit()

        self._coach.submit("outlook", (self._session.history,), answered)

    def fail(self) -> None:
        if self.is_in_doubt:
            self.is_in_doubt, self.has_failed = False, True
            self.changed.emit()

    def _follow(self, change: Change) -> None:
        if self.is_on and change.cause is not Cause.OPTIONS:
            self._forget()

    def _forget(self) -> None:
        self.found, self.has_failed = None, False
        self.is_in_doubt = self.is_on and not self._session.paused
        self.changed.emit()
