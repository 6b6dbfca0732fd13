"""A slider over a game's moves, coloured by whether each position could be won."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSlider

from solonqt.coach.review import Review

WINNABLE, LOST, UNDECIDED = QColor("#2e9e4f"), QColor("#c62f26"), QColor("#a6a6a6")
_END_ROOM, _BAND_TOP, _BAND_HEIGHT = 8, 13, 12


class Timeline(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.review = Review(0)
        self.setAccessibleName(self.tr("Timeline"))
        self.setToolTip(self.tr("Green: could be won. Red: lost. Grey: not decided."))

    def sizeHint(self) -> QSize:
        return QSize(200, _BAND_TOP + _BAND_HEIGHT + 7)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _END_ROOM) / (self.width() - 2 * _END_ROOM)
        self.setValue(round(share * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, review = QPainter(self), self.review
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        self._band(painter, -1, self.maximum() + 1, UNDECIDED)
        if review.last_winnable is not None:
            self._band(painter, -1, review.last_winnable + 0.5, WINNABLE)
        if review.first_lost is not None:
            self._band(painter, review.first_lost - 0.5, self.maximum() + 1, LOST)
        if review.losing_move:
            x = self._x(review.losing_move - 0.5)
            painter.setBrush(LOST)
            painter.drawPolygon(QPolygonF([QPointF(x - 6, 1), QPointF(x + 6, 1), QPointF(x, 11)]))
        palette = self.palette()
        painter.setPen(QPen(palette.windowText(), 1))
        painter.setBrush(palette.highlight() if self.hasFocus() else palette.base())
        handle = QRectF(self._x(self.value()) - 4, _BAND_TOP - 4, 8, _BAND_HEIGHT + 8)
        painter.drawRoundedRect(handle, 2, 2)

    def _x(self, position: float) -> float:
        share = min(1, max(0, position / max(self.maximum(), 0.5)))
        return _END_ROOM + share * (self.width() - 2 * _END_ROOM)

    def _band(self, painter: QPainter, start: float, stop: float, colour: QColor) -> None:
        left = self._x(start)
        painter.fillRect(QRectF(left, _BAND_TOP, self._x(stop) - left, _BAND_HEIGHT), colour)
