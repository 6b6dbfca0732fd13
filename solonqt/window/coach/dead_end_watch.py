"""Notices that no move is left, and offers the ways out."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from solonqt.play.dead_end import DeadEnd, dead_end
from solonqt.window.desk import Desk
from solonqt.window.menus.game_flow import GameFlow

if TYPE_CHECKING:
    from solonqt.window.coach.dead_end_bar import DeadEndBar

_REST_MS = 350  # The check waits for the cards to land.


class DeadEndWatch(QObject):
    def __init__(self, desk: Desk, flow: GameFlow) -> None:
        super().__init__(desk.window)
        self._desk, self._flow = desk, flow
        self.bar: DeadEndBar | None = None
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._look)
        desk.session.changed.connect(self.look_soon)
        desk.commands.pause.toggled.connect(self.look_soon)

    def look_soon(self) -> None:
        if self.bar and self.bar.isVisible():
            self._look()  # At once, so that it neither lingers nor blinks with each draw.
        else:
            self._rest.start()

    def _look(self) -> None:
        desk = self._desk
        paused = desk.commands.pause.isChecked()
        found = None if paused else dead_end(desk.session.rules, desk.session.state)
        if found is None:
            if self.bar:
                self.bar.withdraw()
            return
        if self.bar is None:
            from solonqt.window.coach.dead_end_bar import DeadEndBar

            self.bar = DeadEndBar(desk, self._flow)
        if found is DeadEnd.NO_MOVES:
            self.bar.offer(self.tr("No moves are left."))
        else:
            self.bar.offer(self.tr("No useful moves are left."))
