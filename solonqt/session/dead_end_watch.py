"""Notices that no move is left, without making the table wait."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from solonqt.play.dead_end import DeadEnd, plainly_alive
from solonqt.session.coach_client import CoachClient
from solonqt.session.session import Cause, Change, Session

_REST_MS = 350  # The check waits for the cards to land.


class DeadEndWatch(QObject):
    """Most positions are plainly alive. Only the others go to the solver's process."""

    changed = Signal()  # See `found`.
    wants_solver = Signal()  # Call `settle` when the solver is free.

    def __init__(self, session: Session, coach: CoachClient, parent: QObject) -> None:
        super().__init__(parent)
        self.found: DeadEnd | None = None
        self.is_in_doubt = False
        self._session, self._coach = session, coach
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._look)
        self._rest.start()
        session.changed.connect(self._follow)

    def settle(self, done: Callable[[], None]) -> None:
        def answered(found: DeadEnd | None) -> None:
            self.is_in_doubt, self.found = False, found
            done()
            self.changed.emit()

        self._coach.submit("dead_end", (self._session.rules, self._session.state), answered)

    def _follow(self, change: Change) -> None:
        if change.cause is Cause.OPTIONS:
            return
        self.is_in_doubt = False
        if change.cause is not Cause.MOVED:  # No move leads out of a dead end.
            self.found = None
        if self.found is None and change.cause is not Cause.ENDED:
            self._rest.start()
        else:
            self._rest.stop()
        self.changed.emit()

    def _look(self) -> None:
        session = self._session
        over = session.paused or session.history.won
        self.is_in_doubt = not (over or plainly_alive(session.rules, session.state))
        if self.is_in_doubt:
            self.wants_solver.emit()
