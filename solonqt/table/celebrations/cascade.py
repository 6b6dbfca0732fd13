"""Cards bounce off their piles and leave trails."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from solonqt.core.cards import Card
from solonqt.table.celebrations.show import Show, Stage

_STEP_SECONDS = 1 / 60
_LAUNCH_SECONDS = 24.0  # For all the cards together.
_LONGEST_WAIT = 0.8  # For the next card, where there are few.
_GRAVITY = 0.0042  # In card heights a step, each step.
_BOUNCE = 0.78


@dataclass
class _Bouncer:
    card: Card
    x: float
    y: float
    dx: float
    dy: float


class Cascade(Show):
    def __init__(self, stage: Stage, chance: random.Random) -> None:
        super().__init__(stage, chance)
        self._trails = stage.table.copy()
        self._waiting = stage.cards[::-1]
        wait = min(_LONGEST_WAIT, _LAUNCH_SECONDS / len(stage.cards))
        self._launch_every = max(1, round(wait / _STEP_SECONDS))
        self._bouncers: list[_Bouncer] = []
        self._steps = 0

    @property
    def is_over(self) -> bool:
        return not self._waiting and not self._bouncers

    def advance(self, now: float, repaint: Callable[[QRect], None]) -> None:
        with QPainter(self._trails) as painter:
            # A slow machine catches up a little, then lets the cascade take longer.
            for _ in range(min(3, int(now / _STEP_SECONDS) - self._steps)):
                self._step(painter, repaint)

    def paint(self, painter: QPainter) -> None:
        painter.drawPixmap(0, 0, self._trails)

    def _step(self, painter: QPainter, repaint: Callable[[QRect], None]) -> None:
        art = self.stage.art
        width, height = art.size.width(), art.size.height()
        if self._waiting and self._steps % self._launch_every == 0:
            self._launch(*self._waiting.pop())
        self._steps += 1
        floor = self.height - height
        for bouncer in self._bouncers:
            bouncer.dy += _GRAVITY * height
            bouncer.x += bouncer.dx
            bouncer.y += bouncer.dy
            if bouncer.y > floor:
                bouncer.y, bouncer.dy = floor, -bouncer.dy * _BOUNCE
            face = art.face(bouncer.card)
            corner = QPointF(round(bouncer.x - art.padding), round(bouncer.y - art.padding))
            painter.drawPixmap(corner, face)
            repaint(QRectF(corner, face.deviceIndependentSize()).toAlignedRect())
        self._bouncers = [each for each in self._bouncers if -width < each.x < self.width]

    def _launch(self, card: Card, corner: QPointF) -> None:
        chance, size = self.chance, self.stage.art.size
        towards_room = -1 if corner.x() > self.width / 2 else 1
        side = towards_room if chance.random() < 0.72 else -towards_room
        dx = side * chance.uniform(0.035, 0.085) * size.width()
        dy = chance.uniform(-0.06, 0) * size.height()
        # From a pile low on the table, it is thrown high enough to bounce.
        rise = max(0, corner.y() - self.height * chance.uniform(0.05, 0.3))
        dy -= sqrt(2 * _GRAVITY * size.height() * rise)
        self._bouncers.append(_Bouncer(card, corner.x(), corner.y(), dx, dy))
