"""A chart of the win rate, as it stood after each game."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QFrame, QWidget

from solonqt.window.dialogs.statistics.columns import day_text

_Align = Qt.AlignmentFlag
_BANDS = 4  # Between grid lines.
_MARGIN = 12


class WinRateChart(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._trend: list[tuple[str, int, int]] = []
        self.setFrameStyle(QFrame.Shape.StyledPanel | QFrame.Shadow.Sunken)
        self.setAccessibleName(self.tr("Chart of the win rate over time"))

    def plot(self, trend: Sequence[tuple[str, int, int]]) -> None:
        """Each point is a day, the games played by then and the games won."""
        self._trend = [point for point in trend if point[1] > 0]
        self.setAccessibleDescription(self._description())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.contentsRect(), self.palette().base())
            painter.setPen(self.palette().text().color())
            area = QRectF(self.contentsRect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
            if len(self._trend) < 2:
                flags = _Align.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area, flags, self._description())
            else:
                self._draw_chart(painter, area)
        super().paintEvent(event)

    def _description(self) -> str:
        if len(self._trend) < 2:
            return self.tr("Your win rate is charted here once you have played two games.")
        return "; ".join(
            self.tr("{rate} on {day}").format(rate=f"{won / played:.0%}", day=day_text(day))
            for day, played, won in self._landmarks()
        )

    def _landmarks(self) -> list[tuple[str, int, int]]:
        trend = self._trend
        return (
            [trend[0], trend[len(trend) // 2], trend[-1]]
            if len(trend) > 8
            else trend[:1] + trend[-1:]
        )

    def _draw_chart(self, painter: QPainter, area: QRectF) -> None:
        line = self.fontMetrics().height()
        painter.drawText(area, _Align.AlignHCenter, self.tr("Win rate over time"))
        left = self.fontMetrics().horizontalAdvance("100%") + 6
        plot = area.adjusted(left, 2 * line, -4, -2 * line - 4)
        highest = max(won / played for _, played, won in self._trend)
        ceiling = max(1, ceil(highest * 5)) / 5
        self._draw_grid(painter, plot, ceiling)
        self._draw_days(painter, plot)
        points = [
            QPointF(self._x(plot, played), plot.bottom() - plot.height() * won / played / ceiling)
            for _, played, won in self._trend
        ]
        self._draw_curve(painter, plot, points)

    def _x(self, plot: QRectF, played: int) -> float:
        first, last = self._trend[0][1], self._trend[-1][1]
        return plot.left() + plot.width() * (played - first) / max(1, last - first)

    def _draw_grid(self, painter: QPainter, plot: QRectF, ceiling: float) -> None:
        ink = self.palette().text().color()
        for band in range(_BANDS + 1):
            y = round(plot.bottom() - plot.height() * band / _BANDS)
            painter.setPen(_faded(ink, 0.15 if band else 0.6))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(ink)
            label = QRectF(0, y - 20, plot.left() - 6, 40)
            flags = _Align.AlignRight | _Align.AlignVCenter
            painter.drawText(label, flags, f"{ceiling * band / _BANDS:.0%}")

    def _draw_days(self, painter: QPainter, plot: QRectF) -> None:
        metrics = self.fontMetrics()
        landmarks = self._landmarks()
        labels = [
            day_text(day) + "\n" + self.tr("game {number}").format(number=played)
            for day, played, _ in landmarks
        ]
        width = max(metrics.size(0, label).width() for label in labels)
        for order, (label, (_, played, _)) in enumerate(zip(labels, landmarks, strict=True)):
            x = round(self._x(plot, played))
            if order == 0:
                left, side = float(x), _Align.AlignLeft
            elif order == len(labels) - 1:
                left, side = x - width, _Align.AlignRight
            elif plot.width() > 3.5 * width:
                left, side = x - width / 2, _Align.AlignHCenter
            else:
                continue
            painter.drawLine(QPointF(x, plot.bottom()), QPointF(x, plot.bottom() + 3))
            box = QRectF(left, plot.bottom() + 5, width, 3 * metrics.height())
            painter.drawText(box, side, label)

    def _draw_curve(self, painter: QPainter, plot: QRectF, points: list[QPointF]) -> None:
        colour = self.palette().highlight().color()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_faded(colour, 0.15))
        painter.drawPolygon(QPolygonF([plot.bottomLeft(), *points, plot.bottomRight()]))
        painter.setPen(QPen(colour, 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(points))
        painter.setBrush(colour)
        painter.drawEllipse(points[-1], 2.5, 2.5)


def _faded(colour: QColor, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded
