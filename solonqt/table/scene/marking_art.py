"""Draws each kind of marking that is printed on the table."""

from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap, QRadialGradient

from solonqt.table.scene.art import CORNER, blank_pixmap, drawing

DEAD_MARK, USUAL_MARK, GAP_MARK = 0.18, 0.42, 0.8  # How strongly a slot is drawn.
_INK = QColor(255, 255, 255, 235)
_FAINT_INK = QColor(255, 255, 255, 200)
_FINISHED_INK = QColor("#8dff7a")
_GROUND = QColor(10, 14, 24, 175)
_LEAST_SQUEEZED_TEXT = 9
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Slot(NamedTuple):
    width: float
    height: float
    marks: tuple[str, ...]
    opacity: float


class Dial(NamedTuple):
    width: float
    height: float
    finished_hours: frozenset[int]


class Hole(NamedTuple):
    width: float
    height: float


class Label(NamedTuple):
    text: str
    size: int
    bold: bool = False
    badge: bool = False
    faint: bool = False
    most_width: float = 0


class Scorecard(NamedTuple):
    width: float
    height: float
    size: int
    cells: tuple[tuple[str, str], ...]
    current: int


Marking = Slot | Dial | Hole | Label | Scorecard


def table_font(size: int, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    return font


def draw_marking(marking: Marking, ratio: float, on_picture: bool) -> QPixmap:
    if isinstance(marking, Label):
        marking, rect = _fitted(marking)
        rect.setWidth(rect.width() + (on_picture and not marking.badge) * marking.size * 0.4)
    else:
        rect = QRectF(0, 0, marking.width, marking.height)
    pixmap = blank_pixmap(rect.size(), ratio)
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if on_picture and not isinstance(marking, Hole):
        _draw_ground(painter, rect, marking)
    if isinstance(marking, Label):
        _draw_label(painter, rect, marking)
    elif isinstance(marking, Slot):
        _draw_slot(painter, rect, marking)
    elif isinstance(marking, Dial):
        _draw_dial(painter, rect, marking.finished_hours)
    elif isinstance(marking, Hole):
        _draw_hole(painter, rect)
    else:
        _draw_scorecard(painter, rect, marking)
    painter.end()
    return pixmap


def _fitted(label: Label) -> tuple[Label, QRectF]:
    """A text that is too wide is wrapped, and made smaller if a single word is."""
    metrics = QFontMetricsF(table_font(label.size, label.bold))
    width, height = metrics.size(0, label.text).width(), metrics.size(0, label.text).height()
    if label.badge:
        return label, QRectF(0, 0, width + label.size, height * 1.2)
    if width > label.most_width > 0:
        wrapped = metrics.boundingRect(QRectF(0, 0, label.most_width, 0), _WRAPPED, label.text)
        width, height = wrapped.width(), wrapped.height()
        if width > label.most_width and label.size > _LEAST_SQUEEZED_TEXT:
            return _fitted(label._replace(size=label.size - 1))
    return label, QRectF(0, 0, width + 1, height)


def _draw_ground(painter: QPainter, rect: QRectF, marking: Slot | Dial | Label | Scorecard) -> None:
    if isinstance(marking, Slot | Dial):
        radius = rect.width() * (CORNER if isinstance(marking, Slot) else 0.5)
    else:
        radius = marking.size * (0.8 if isinstance(marking, Label) and marking.badge else 0.35)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_GROUND)
    painter.drawRoundedRect(rect, radius, radius)


def _draw_label(painter: QPainter, rect: QRectF, label: Label) -> None:
    if label.badge:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(10, 14, 24, 205))
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
    painter.setFont(table_font(label.size, label.bold))
    painter.setPen(_FAINT_INK if label.faint else _INK)
    painter.drawText(rect, _WRAPPED, label.text)


def _draw_slot(painter: QPainter, rect: QRectF, slot: Slot) -> None:
    marks, line, radius = slot.marks, max(1.0, rect.width() / 70), rect.width() * CORNER
    painter.setOpacity(min(1, slot.opacity / USUAL_MARK))
    painter.setPen(QPen(QColor(255, 255, 255, 80), line))
    painter.setBrush(QColor(0, 0, 0, 38))
    painter.drawRoundedRect(rect.adjusted(line, line, -line, -line), radius, radius)
    painter.setOpacity(slot.opacity)
    side = rect.width() * (0.6 if len(marks) == 1 else 0.44)
    for order, mark in enumerate(marks):
        top = rect.center().y() + side * (order - len(marks) / 2)
        drawing(f"marks/{mark}").render(
            painter, QRectF(rect.center().x() - side / 2, top, side, side)
        )


def _draw_dial(painter: QPainter, rect: QRectF, finished_hours: frozenset[int]) -> None:
    radius, centre = rect.width() / 2 - 2, rect.center()

    def at(hour: float, share: float) -> QPointF:
        return centre + QPointF(sin(hour * pi / 6), -cos(hour * pi / 6)) * radius * share

    painter.setPen(QPen(QColor(255, 255, 255, 110), max(1.5, radius / 60)))
    painter.setBrush(QColor(0, 0, 0, 55))
    painter.drawEllipse(centre, radius, radius)
    painter.setFont(table_font(round(radius * 0.2), bold=True))
    for hour in range(1, 13):
        painter.setPen(QPen(_FINISHED_INK if hour in finished_hours else _FAINT_INK, radius / 50))
        painter.drawLine(at(hour, 0.92), at(hour, 0.98))
        numeral = rect.translated(at(hour, 0.75) - centre)
        painter.drawText(numeral, _WRAPPED, str(hour))
    # The hands tell how many piles are finished.
    for hour, length, weight in ((len(finished_hours), 0.36, 20), (0, 0.56, 34)):
        painter.setPen(QPen(_FAINT_INK, radius / weight, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(centre, at(hour, length))
    painter.setBrush(_INK)
    painter.drawEllipse(centre, radius / 26, radius / 26)


def _draw_hole(painter: QPainter, rect: QRectF) -> None:
    dark = QRadialGradient(rect.center(), rect.width() / 2)
    dark.setColorAt(0.7, QColor(0, 0, 0, 235))
    dark.setColorAt(1, QColor(0, 0, 0, 0))
    painter.fillRect(rect, dark)


def _draw_scorecard(painter: QPainter, rect: QRectF, card: Scorecard) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 70))
    painter.drawRoundedRect(rect, card.size / 2, card.size / 2)
    width, half = rect.width() / len(card.cells), rect.height() / 2
    painter.fillRect(
        QRectF(width * card.current, 0, width, rect.height()), QColor(255, 255, 255, 40)
    )
    painter.setPen(QColor(255, 255, 255, 55))
    painter.drawLine(QPointF(0, half), QPointF(rect.width(), half))
    for order in range(1, len(card.cells)):
        painter.drawLine(QPointF(width * order, 0), QPointF(width * order, rect.height()))
    painter.setPen(_INK)
    for order, texts in enumerate(card.cells):
        for row, text in enumerate(texts):
            painter.setFont(table_font(card.size, bold=row == 1 and order > 0))
            cell = QRectF(width * order, half * row, width, half)
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)
