"""The cards leave their piles, and move from one figure to the next."""

import random
from math import atan2, cos, degrees, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from solonqt.table.celebrations.outlines import suit_outline
from solonqt.table.celebrations.show import Show, Stage, eased
from solonqt.table.scene.felt import paint_felt

# In seconds. Each card takes `_CHANGE` to reach its next place, and the last sets off `_LAG` late.
_FIGURE, _CHANGE, _LAG = 4.2, 1.1, 1.0
_DANCERS = 52
_CARD_HEIGHT = 0.42  # Lengths are in units of half the figures' height.
_HEART_POINTS = 520


class _Pose(NamedTuple):
    x: float
    y: float
    degrees: float
    scale: float = 1  # The larger of two cards is the nearer.
    facing: float = 1


class Dance(Show):
    """A figure gives the pose, at any time, of the card that is `along` the line, from 0 to 1."""

    banner_at_foot = True

    def __init__(self, stage: Stage, chance: random.Random) -> None:
        super().__init__(stage, chance)
        self._unit = min(self.height * 0.41, self.width * 0.46)
        self._middle = QPointF(self.width / 2, self.height * 0.435)
        self._wide = min(2.1, self.width * 0.46 / self._unit) - _CARD_HEIGHT / 2
        self._scale = self._unit * _CARD_HEIGHT / stage.art.size.height()
        self._dancers = sorted(stage.cards[:_DANCERS], key=lambda each: each[0].suit)
        self._figures = (self._wheel, self._carousel, self._heart, self._ribbon, self._spiral)
        self.length = len(self._figures) * _FIGURE + _CHANGE + _LAG
        self._floor = stage.table.copy()
        spotlight = QRadialGradient(self._middle, max(self.width, self.height) * 0.62)
        spotlight.setStops([(0, QColor(255, 240, 200, 30)), (1, QColor(0, 0, 0, 190))])
        with QPainter(self._floor) as painter:
            whole = QRectF(QPointF(), stage.size)
            paint_felt(painter, stage.felt, stage.size, whole)
            painter.fillRect(whole, spotlight)

    def paint(self, painter: QPainter) -> None:
        if self.now < _LAG:
            painter.drawPixmap(0, 0, self.stage.table)
            painter.setOpacity(eased(self.now / _LAG))
        painter.drawPixmap(0, 0, self._floor)
        painter.setOpacity(1)
        poses = (
            (self._pose(order / len(self._dancers), corner), card)
            for order, (card, corner) in enumerate(self._dancers)
            if self.now >= _LAG * order / len(self._dancers)
        )
        for pose, card in sorted(poses, key=lambda each: round(each[0].scale, 2)):
            middle = self._middle + QPointF(pose.x, pose.y) * self._unit
            scale = pose.scale * self._scale
            self.draw_card(painter, card, middle, pose.degrees, scale, pose.facing)

    def _pose(self, along: float, corner: QPointF) -> _Pose:
        number, since = divmod(self.now - _LAG * along, _FIGURE)
        after = self._in_figure(int(number), along, corner)
        if since >= _CHANGE:
            return after
        before, share = self._in_figure(int(number) - 1, along, corner), eased(since / _CHANGE)
        # The way round is settled at the start, or a card could jump as both figures turn.
        began = self.now - since
        gap = (
            self._in_figure(int(number), along, corner, began).degrees
            - self._in_figure(int(number) - 1, along, corner, began).degrees
        )
        before = before._replace(degrees=before.degrees + 360 * round(gap / 360))
        return _Pose(*(a + (b - a) * share for a, b in zip(before, after, strict=True)))

    def _in_figure(
        self, number: int, along: float, corner: QPointF, time: float | None = None
    ) -> _Pose:
        """Before the first, a card is on its pile. After the last, it flies off the table."""
        if number < 0:
            size = self.stage.art.size
            home = (corner + QPointF(size.width(), size.height()) / 2 - self._middle) / self._unit
            return _Pose(home.x(), home.y(), 0, 1 / self._scale)
        if number >= len(self._figures):
            far, turn = 1.3 * max(self.width, self.height) / self._unit, 6 * pi * along
            return _Pose(far * sin(turn), -far * cos(turn), degrees(turn), 3)
        return self._figures[number](along, self.now if time is None else time)

    def _wheel(self, along: float, time: float) -> _Pose:
        turn = 2 * pi * along + 0.55 * time
        radius = 0.74 + 0.06 * sin(12 * pi * along - 2.6 * time)
        return _Pose(radius * sin(turn), -radius * cos(turn), degrees(turn))

    def _carousel(self, along: float, time: float) -> _Pose:
        turn = 2 * pi * along + 0.8 * time
        near, side = -cos(turn), sin(turn)
        scale = 1.12 + 0.42 * near
        y = 0.42 * near + 0.1 * scale * sin(6 * pi * along + 2.2 * time) + 0.22 * side * sin(time)
        return _Pose(self._wide * side, y, 0, scale, max(-1, min(1, near * 2.4)))

    def _heart(self, along: float, time: float) -> _Pose:
        points = suit_outline("H", _HEART_POINTS)
        point = points[round(along * _HEART_POINTS) % _HEART_POINTS]
        beat = 0.86 + 0.05 * max(0, sin(5 * time)) ** 2
        lean = degrees(atan2(point.x(), 0.1 - point.y()) % (2 * pi))
        return _Pose(point.x() * beat * 1.12, point.y() * beat - 0.06, lean, 0.72)

    def _ribbon(self, along: float, time: float) -> _Pose:
        turn = 1.8 * pi * along + 1.0 * time
        slope = atan2(1.3 * cos(2 * turn), self._wide * cos(turn))
        # Between 0 and -360 degrees, as a figure of eight never heads straight up.
        heading = (degrees(slope) + 270) % 360 - 270
        return _Pose(self._wide * sin(turn), 0.65 * sin(2 * turn), heading, 0.9)

    def _spiral(self, along: float, time: float) -> _Pose:
        out = along**0.62
        turn, radius = 5.2 * pi * out + 1.3 * time, 0.06 + 0.78 * out
        return _Pose(radius * sin(turn), -radius * cos(turn), degrees(turn), 0.3 + 0.62 * out)
