"""Show Me: the coach plays a winning line on the table."""

from PySide6.QtCore import QObject, QTimer

from solonqt.core.moves import Step
from solonqt.table.layout.look import SPEEDS
from solonqt.window.desk import Desk

_SHOW = "show"
_REST_MS = 260  # Between one card's landing and the next move.


class Show(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window)
        self._desk = desk
        self._line: list[Step] = []
        self._own_move = False
        self.timer = QTimer(self)
        self.timer.timeout.connect(self._play_next)
        desk.table.pressed.connect(self.stop)
        desk.commands.pause.toggled.connect(self.stop)
        desk.session.changed.connect(self._follow)

    def start(self, line: list[Step]) -> None:
        self._line = line[::-1]
        self._desk.table.absorb(_SHOW, True)
        self._desk.announce(self._message())
        self.timer.start(SPEEDS[self._desk.table.view.look.speed] + _REST_MS)

    def stop(self) -> None:
        if self.timer.isActive():
            self.timer.stop()
            self._desk.table.absorb(_SHOW, False)
            if self._desk.status.currentMessage() == self._message():
                self._desk.status.clearMessage()

    def _message(self) -> str:
        return self.tr("The coach is playing. Press any key or click to stop.")

    def _follow(self) -> None:
        if not self._own_move:
            self.stop()

    def _play_next(self) -> None:
        self._own_move = True
        self._desk.session.play(self._line.pop().move, by_coach=True)
        self._own_move = False
        if self._line:
            self._desk.status.showMessage(self._message())
        else:
            self.stop()
