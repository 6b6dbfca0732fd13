"""A chart of a share over time: the win rate, or the accuracy of reviewed games."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QFrame, QWidget

from solonqt.text.figures import number_text, percent_text
from solonqt.window.widgets.game_columns import day_text

_Align = Qt.AlignmentFlag
_BANDS = 4  # Between grid lines.
_MARGIN = 12


class Point(NamedTuple):
    day: str
    game: int  # Counts the games along the chart.
    share: float  # From 0 to 1.


class TrendChart(QFrame):
    def __init__(self, parent: QWidget, title: str, if_empty: str, fewest_points: int) -> None:
        super().__init__(parent)
        self._title, self._if_empty, self._fewest_points = title, if_empty, fewest_points
        self._trend: list[Point] = []
        self.setFrameStyle(QFrame.Shape.StyledPanel | QFrame.Shadow.Sunken)
        self.setAccessibleName(title)

    def plot(self, trend: Sequence[Point]) -> None:
        self._trend = list(trend) if len(trend) >= self._fewest_points else []
        self.setAccessibleDescription(self._description())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.contentsRect(), self.palette().base())
            painter.setPen(self.palette().text().color())
            area = QRectF(self.contentsRect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
            if not self._trend:
                flags = _Align.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area, flags, self._description())
            else:
                self._draw_chart(painter, area)
        super().paintEvent(event)

    def _description(self) -> str:
        if not self._trend:
            return self._if_empty
        return "; ".join(
            #: A percentage and a date.
            self.tr("{rate} on {day}").format(rate=percent_text(100 * share), day=day_text(day))
            for day, _, share in self._landmarks()
        )

    def _landmarks(self) -> list[Point]:
        trend = self._trend
        middle = [trend[len(trend) // 2]] if len(trend) > 8 else []
        return [trend[0], *middle, *trend[1:][-1:]]

    def _draw_chart(self, painter: QPainter, area: QRectF) -> None:
        line = self.fontMetrics().height()
        painter.drawText(area, _Align.AlignHCenter, self._title)
        left = self.fontMetrics().horizontalAdvance("100%") + 6
        plot = area.adjusted(left, 2 * line, -4, -2 * line - 4)
        highest = max(point.share for point in self._trend)
        ceiling = max(1, ceil(highest * 5)) / 5
        self._draw_grid(painter, plot, ceiling)
        self._draw_days(painter, plot)
        points = [
            QPointF(self._x(plot, played), plot.bottom() - plot.height() * share / ceiling)
            for _, played, share in self._trend
        ]
        self._draw_curve(painter, plot, points)

    def _x(self, plot: QRectF, played: int) -> float:
        first, last = self._trend[0][1], self._trend[-1][1]
        return plot.left() + plot.width() * (played - first) / max(1, last - first)

    def _draw_grid(self, painter: QPainter, plot: QRectF, ceiling: float) -> None:
        ink = self.palette().text().color()
        crowded = plot.height() < (_BANDS + 1) * self.fontMetrics().height()
        for band in range(0, _BANDS + 1, 2 if crowded else 1):
            y = round(plot.bottom() - plot.height() * band / _BANDS)
            painter.setPen(_faded(ink, 0.15 if band else 0.6))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(ink)
            label = QRectF(0, y - 20, plot.left() - 6, 40)
            flags = _Align.AlignRight | _Align.AlignVCenter
            painter.drawText(label, flags, percent_text(100 * ceiling * band / _BANDS))

    def _draw_days(self, painter: QPainter, plot: QRectF) -> None:
        metrics = self.fontMetrics()
        landmarks = self._landmarks()
        labels = [
            #: On a chart's axis: the first game is game 1.
            day_text(day) + "\n" + self.tr("game {number}").format(number=number_text(played))
            for day, played, _ in landmarks
        ]
        width = max(metrics.size(0, label).width() for label in labels)
        for order, (label, (_, played, _)) in enumerate(zip(labels, landmarks, strict=True)):
            x = round(self._x(plot, played))
            if order == 0:
                left, side = float(x), _Align.AlignLeft
            elif order == len(labels) - 1 and plot.width() > 2.1 * width:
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
        foot = QPointF(points[-1].x(), plot.bottom())
        painter.drawPolygon(QPolygonF([plot.bottomLeft(), *points, foot]))
        painter.setPen(QPen(colour, 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(points))
        painter.setBrush(colour)
        painter.drawEllipse(points[-1], 2.5, 2.5)


def _faded(colour: QColor, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded
