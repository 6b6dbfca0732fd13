"""Show Me: the coach plays a winning line on the table."""

from PySide6.QtCore import QObject, QTimer, Signal

from solonqt.core.moves import Step
from solonqt.play.attempt import Aid
from solonqt.session.session import Change, Session


class ShowMe(QObject):
    toggled = Signal(bool)  # It began or stopped.

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._line: list[Step] = []
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._play_next)
        session.changed.connect(self._follow)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def start(self, line: list[Step], milliseconds_a_move: int) -> None:
        self._session.note_aid(Aid.SHOW_ME)
        self._line = line[::-1]
        self._timer.start(milliseconds_a_move)
        self.toggled.emit(True)

    def stop(self) -> None:
        if self.playing:
            self._timer.stop()
            self.toggled.emit(False)

    def _follow(self, change: Change) -> None:
        if not change.by_coach:
            self.stop()

    def _play_next(self) -> None:
        move = self._line.pop().move
        if not self._line:
            self.stop()
        self._session.play(move, by_coach=True)
