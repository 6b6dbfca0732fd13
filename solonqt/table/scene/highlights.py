"""Outlines over the cards: what is held, where it may go, the cursor and the hint."""

import math
from enum import Enum

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from solonqt.table.layout.plan import Spot, TableLayout
from solonqt.table.scene.art import CORNER

_DEPTH = 600


class Highlight(Enum):
    """The colour of the outline, and the strength of its tint."""

    TARGET = ("#ffe25a", 50)
    HELD = ("#3fa9ff", 60)
    HINT = ("#ff9d1c", 22)
    CURSOR = ("#ffffff", 0)


class Highlights:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.spots: dict[Highlight, list[Spot]] = {}
        self._scene = scene
        self._items: dict[str, QGraphicsPathItem] = {}

    def set(self, mark: Highlight, spots: list[Spot], layout: TableLayout) -> None:
        if not spots and not self.spots.get(mark):
            return
        self.spots[mark] = spots
        width = layout.card.width()
        line = max(2.5, width / 34)
        reach = line * (1.1 if mark is Highlight.CURSOR else 0.3)
        radius = width * CORNER + reach
        rects = [layout.rect_of(spot) for spot in spots]
        path = QPainterPath()
        for rect in rects:
            path.addRoundedRect(rect.adjusted(-reach, -reach, reach, reach), radius, radius)
        colour, strength = mark.value
        tint = QColor(colour)
        tint.setAlpha(strength)
        if mark is Highlight.CURSOR:
            # Yellow on black shows against both the cloth and a white card.
            self._draw("cursor edge", path, QPen(QColor("#101010"), line * 2), tint)
            colour = "#ffe600"
        self._draw(mark.name, path, QPen(QColor(colour), line), tint)
        if mark is Highlight.HINT:
            arrow = _arrow(rects[0], rects[1], width) if len(rects) == 2 else QPainterPath()
            self._draw("arrow", arrow, QPen(QColor("#5c3000"), line / 3), QColor(colour))

    def clear(self, layout: TableLayout) -> None:
        for mark in Highlight:
            self.set(mark, [], layout)

    def refit(self, layout: TableLayout) -> None:
        for mark, spots in list(self.spots.items()):
            self.set(mark, spots, layout)

    def _draw(self, name: str, path: QPainterPath, pen: QPen, fill: QColor) -> None:
        if name not in self._items:
            self._items[name] = self._scene.addPath(QPainterPath())
            self._items[name].setZValue(_DEPTH + len(self._items))
        item = self._items[name]
        item.setPen(pen)
        item.setBrush(fill)
        item.setPath(path)


def _arrow(source: QRectF, target: QRectF, width: float) -> QPainterPath:
    """A bowed arrow from the middle of one card to the middle of another."""
    start = QPointF(source.center().x(), source.top() + width * 0.7)
    end = target.center()
    span = end - start
    bow = QPointF(span.y(), -span.x()) * (0.16 if span.x() < 0 else -0.16)
    control = (start + end) / 2 + bow
    head = width * 0.26
    approach = QLineF(end, control)
    approach.setLength(head * 0.8)
    shaft = QPainterPath(start)
    shaft.quadTo(control, approach.p2())
    stroker = QPainterPathStroker(
        QPen(Qt.GlobalColor.black, width * 0.075, c=Qt.PenCapStyle.RoundCap)
    )
    angle = math.atan2(-approach.dy(), -approach.dx())
    tip = QPolygonF(
        [QPointF(0, 0), QPointF(-head, head / 2), QPointF(-head, -head / 2), QPointF(0, 0)]
    )
    point = QPainterPath()
    point.addPolygon(QTransform().translate(end.x(), end.y()).rotateRadians(angle).map(tip))
    return stroker.createStroke(shaft).united(point)
