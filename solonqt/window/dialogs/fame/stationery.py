"""The Report Card's paper, inks and ornaments. A unit is a quarter of a millimetre on A4."""

import re
from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)

from solonqt.results.daily import Medal
from solonqt.table.scene.art import drawing
from solonqt.window.widgets.badges import METALS, Badge, shine

PAGE = QSizeF(1188, 840)
GREEN, GOLD, RED = QColor("#14532d"), QColor("#b08a2e"), QColor("#9b1c24")
INK, GREY, PAPER = QColor("#20221f"), QColor("#5f6259"), QColor("#fffdf6")
LEFT, CENTRE, RIGHT = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)
_SERIFS = ["Palatino Linotype", "Palatino", "P052", "Georgia", "Liberation Serif", "DejaVu Serif"]
# Latin, Greek and Cyrillic. An italic face may lack any other script that its family has, and Qt
# then draws nothing.
_SCRIPTS_WITH_ITALICS = "[\\x00-\\u052f\\u1e00-\\u206f]*"
_SMALLEST_TYPE = 9
_SEAL_POINTS = 36
_METALS = [QColor(METALS[medal]) for medal in reversed(Medal)]
_LEAVES = 7


class Type(NamedTuple):
    size: int
    colour: QColor = INK
    bold: bool = False
    italic: bool = False
    spacing: int = 100  # Per cent. Qt would stretch an absolute one by the printer's resolution.

    def font(self) -> QFont:
        font = QFont(_SERIFS)
        font.setStyleHint(QFont.StyleHint.Serif)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # Alike at any scale.
        font.setPixelSize(self.size)
        font.setBold(self.bold)
        font.setItalic(self.italic)
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, self.spacing)
        return font


class Sheet:
    def __init__(self, painter: QPainter) -> None:
        self._painter = painter

    def write(
        self, text: str, kind: Type, left: float, y: float, width: float, side: Qt.AlignmentFlag
    ) -> None:
        """One line of plain text around the height `y`, made smaller if it would not fit."""
        if kind.italic and not re.fullmatch(_SCRIPTS_WITH_ITALICS, text):
            kind = kind._replace(italic=False)
        needed = QFontMetricsF(kind.font()).horizontalAdvance(text)
        if needed > width:
            kind = kind._replace(size=max(_SMALLEST_TYPE, int(kind.size * width / needed)))
        self._painter.setFont(kind.font())
        self._painter.setPen(kind.colour)
        box = QRectF(left, y - kind.size, width, 2 * kind.size)
        flags = side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        self._painter.drawText(box, flags, text)

    def centre(self, text: str, kind: Type, y: float, width: float = 960) -> None:
        self.write(text, kind, (PAGE.width() - width) / 2, y, width, CENTRE)

    def rule(self, left: float, y: float, width: float, weight: float = 1) -> None:
        self._painter.setPen(QPen(GOLD, weight))
        self._painter.drawLine(QPointF(left, y), QPointF(left + width, y))

    def flourish(self, y: float, width: float) -> None:
        middle = PAGE.width() / 2
        self.rule(middle - width / 2, y, width / 2 - 26)
        self.rule(middle + 26, y, width / 2 - 26)
        for offset, radius in ((-15, 3.5), (0, 7), (15, 3.5)):
            self._star(QPointF(middle + offset, y), radius, radius * 0.7, 4, GOLD)

    def border(self) -> None:
        painter = self._painter
        outer = QRectF(QPointF(), PAGE).adjusted(36, 36, -36, -36)
        inner = outer.adjusted(12, 12, -12, -12)
        painter.setBrush(PAPER)
        for rect, colour, weight in ((outer, GREEN, 7), (inner, GOLD, 1.5)):
            painter.setPen(QPen(colour, weight, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(rect)
        corners = (inner.topLeft(), inner.topRight(), inner.bottomRight(), inner.bottomLeft())
        for corner, suit in zip(corners, "SHCD", strict=True):
            painter.setPen(QPen(GOLD, 2))
            painter.setBrush(RED if suit in "HD" else GREEN)
            painter.drawEllipse(corner, 23, 23)
            drawing(f"marks/{suit}").render(painter, QRectF(-15, -15, 30, 30).translated(corner))

    def fan(self, cards: list[str], pivot: QPointF) -> None:
        for order, card in enumerate(cards):
            self._painter.save()
            self._painter.translate(pivot)
            self._painter.rotate(15 * (order - (len(cards) - 1) / 2))
            drawing(f"standard/{card}").render(self._painter, QRectF(-45, -160, 90, 126))
            self._painter.restore()

    def seal(self, centre: QPointF, number: str, caption: str) -> None:
        painter = self._painter
        for side in (-1, 1):
            tail = [(10, 30), (50, 30), (66, 112), (44, 98), (28, 118)]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(RED)
            painter.drawPolygon(QPolygonF([centre + QPointF(side * x, y) for x, y in tail]))
        self._star(centre, 74, 67, _SEAL_POINTS, GOLD)
        painter.setBrush(GREEN)
        painter.drawEllipse(centre, 60, 60)
        painter.setPen(QPen(PAPER, 1))
        painter.drawEllipse(centre, 55, 55)
        left, y = centre.x() - 44, centre.y()
        self.write(number, Type(46, PAPER, bold=True), left, y - 9, 88, CENTRE)
        self.write(caption, Type(14, PAPER, spacing=110), left + 9, y + 26, 72, CENTRE)

    def medal(self, centre: QPointF, radius: float, place: int, numbered: bool = True) -> None:
        """Gold, silver or bronze, for places 0, 1 and 2."""
        painter, metal = self._painter, _METALS[place]
        painter.setPen(QPen(metal.darker(170), radius / 14))
        painter.setBrush(shine(metal, centre, radius))
        painter.drawEllipse(centre, radius, radius)
        painter.setPen(QPen(metal.darker(140), radius / 22))
        painter.drawEllipse(centre, radius * 0.8, radius * 0.8)
        if numbered:
            kind = Type(round(radius * 1.2), metal.darker(300), bold=True)
            self.write(str(place + 1), kind, centre.x() - radius, centre.y(), 2 * radius, CENTRE)
        else:
            self._star(centre, radius * 0.55, radius * 0.25, 4, metal.darker(170))

    def badge(self, badge: Badge, centre: QPointF, radius: float) -> None:
        badge.paint(self._painter, centre, radius)

    def wreath(self, centre: QPointF, radius: float) -> None:
        painter = self._painter
        for side in (-1, 1):
            for leaf in range(_LEAVES):
                painter.save()
                painter.translate(centre)
                painter.scale(side * radius / 30, radius / 30)
                painter.rotate(14 + 19 * leaf)
                painter.translate(0, 26)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(GOLD.lighter(110))
                for turn in (-28, 56):  # One leaf leans out and one in.
                    painter.rotate(turn)
                    painter.drawEllipse(QPointF(-5, 0), 5, 1.7)
                painter.restore()

    def trophy(self, centre: QPointF) -> None:
        painter = self._painter
        cup = QPainterPath(QPointF(-11, -18))
        cup.cubicTo(-11, -4, -8, 2, -2, 4)
        cup.cubicTo(-2, 10, -3, 12, -8, 14)
        cup.lineTo(8, 14)
        cup.cubicTo(3, 12, 2, 10, 2, 4)
        cup.cubicTo(8, 2, 11, -4, 11, -18)
        cup.closeSubpath()
        painter.save()
        painter.translate(centre)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(GOLD, 2))
        for side in (-1, 1):
            painter.drawEllipse(QPointF(side * 10, -9), 6, 6)
        painter.setPen(QPen(GOLD.darker(130), 0.8))
        painter.setBrush(shine(_METALS[0], QPointF(), 14))
        painter.drawPath(cup)
        painter.fillRect(QRectF(-10, 14, 20, 5), GREEN)
        painter.restore()

    def _star(self, centre: QPointF, outer: float, inner: float, points: int, ink: QColor) -> None:
        corners = []
        for step in range(2 * points):
            angle = pi * step / points
            corners.append(
                centre + QPointF(cos(angle), sin(angle)) * (inner if step % 2 else outer)
            )
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(ink)
        self._painter.drawPolygon(QPolygonF(corners))
