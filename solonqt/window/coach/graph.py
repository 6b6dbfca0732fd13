"""The chances through a game, with the all-seeing coach's track below. It is also its slider."""

from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QHelpEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QSizePolicy, QSlider, QToolTip

from solonqt.coach.teaching.game_review import GameReview
from solonqt.engine.toolkit.solution import Verdict
from solonqt.text.figures import percent_text
from solonqt.window.coach.badges import Sign, paint_badge
from solonqt.window.coach.colours import (
    BAD,
    GOOD,
    LUCK,
    OF_MARK,
    OF_VERDICT,
    UNDECIDED,
    blend,
    faint,
)
from solonqt.window.coach.commentary import VISIBLE_LUCK, badge_of, chance_after
from solonqt.window.coach.move_list import MoveList

_ROUND = Qt.PenCapStyle.RoundCap


class ChanceGraph(QSlider):
    """A move is drawn in two halves: what the choice cost, and then what the cards brought."""

    def __init__(self, moves: MoveList) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._moves = moves
        self.setAccessibleName(self.tr("Chances, move by move"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def review(self) -> GameReview:
        return self._moves.review

    def minimumSizeHint(self) -> QSize:
        return QSize(12, 6) * self._line

    def sizeHint(self) -> QSize:
        return QSize(24, 7) * self._line

    def point_of(self, position: float, chance: float = 0.5) -> QPointF:
        plot = self._plot
        x = plot.left() + plot.width() * min(1, max(0, position / max(1, self.maximum())))
        return QPointF(x, plot.bottom() - plot.height() * chance)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setValue(self._move_near(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setValue(self._move_near(event.position().x()))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            row = self._moves.index(self._move_near(event.pos().x()))
            QToolTip.showText(event.globalPos(), row.data(Qt.ItemDataRole.ToolTipRole), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, palette = QPainter(self), self.palette()
        painter.fillRect(self.rect(), palette.base())
        self._paint_grid(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_curve(painter)
        self._paint_track(painter)
        self._paint_cursor(painter)
        self._paint_badges(painter)
        if self.hasFocus():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(QPen(palette.text(), 1, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(self.rect().adjusted(1, 1, -2, -2))

    @property
    def _line(self) -> int:
        return self.fontMetrics().height()

    @property
    def _plot(self) -> QRectF:
        line = self._line
        axis = self.fontMetrics().horizontalAdvance(percent_text(100)) * self.review.shows_numbers
        return QRectF(self.rect()).adjusted(axis + 0.8 * line, 0.8 * line, -0.8 * line, -1.8 * line)

    @property
    def _track(self) -> QRectF:
        plot = self._plot
        return QRectF(plot.left(), plot.bottom() + 0.7 * self._line, plot.width(), 0.6 * self._line)

    def _move_near(self, x: float) -> int:
        """A badge is wider than a move, and draws a click or a finger to itself."""
        plot = self._plot
        position = (x - plot.left()) / plot.width() * self.maximum()
        reach = 0.6 * self._line / plot.width() * self.maximum()
        badged = (*self._moves.turning_points, *self.review.praised)
        near = [n for n in badged if abs(n - 0.5 - position) <= reach]
        closest = min(near, key=lambda n: abs(n - 0.5 - position), default=round(position))
        return min(self.maximum(), max(0, closest))

    def _paint_grid(self, painter: QPainter) -> None:
        plot, palette = self._plot, self.palette()
        for share in (0, 50, 100):
            y = round(self.point_of(0, share / 100).y())
            painter.setPen(faint(palette, 0.16))
            painter.drawLine(round(plot.left()), y, round(plot.right()), y)
            if self.review.shows_numbers:
                painter.setPen(faint(palette, 0.65))
                place = QRectF(0, y - self._line, plot.left() - 0.4 * self._line, 2 * self._line)
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(place, right, percent_text(share))

    def _paint_curve(self, painter: QPainter) -> None:
        review, palette, width = self.review, self.palette(), self._line / 9
        if review.opening_chance is None:
            return
        before = review.opening_chance
        points, strokes = [self.point_of(0, before)], []
        for number, move in enumerate(review.moves, 1):
            chosen = self.point_of(number - 0.5, before - move.cost)
            after = self.point_of(number, move.chance)
            if abs(move.luck) >= VISIBLE_LUCK:
                strokes.append((QPen(LUCK, 1.5 * width, c=_ROUND), chosen, after))
            if move.mark:
                strokes.append(
                    (QPen(OF_MARK[move.mark], 2.4 * width, c=_ROUND), points[-1], chosen)
                )
            points += [chosen, after]
            before = move.chance
        shade = QLinearGradient(self._plot.topLeft(), self._plot.bottomLeft())
        for place, strength in ((0, 0.3), (1, 0.08)):
            shade.setColorAt(place, blend(palette.base().color(), GOOD, strength))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        painter.setOpacity(0.85)
        floor = [self.point_of(len(review.moves), 0), self.point_of(0, 0)]
        painter.drawPolygon(QPolygonF([*points, *floor]))
        painter.setOpacity(1)
        painter.setPen(QPen(faint(palette, 0.6), width, c=_ROUND, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(points))
        for pen, start, end in strokes:
            painter.setPen(pen)
            painter.drawLine(start, end)

    def _paint_track(self, painter: QPainter) -> None:
        track, start = self._track, 0
        painter.fillRect(track, UNDECIDED)
        for verdict, run in groupby(self.review.verdicts):
            stop = start + len(list(run))
            left, right = self.point_of(start - 0.5).x(), self.point_of(stop - 0.5).x()
            part = QRectF(left, track.top(), right - left, track.height())
            painter.fillRect(part, OF_VERDICT[verdict])
            if verdict is Verdict.UNWINNABLE:  # Hatched, for eyes that cannot tell red from green.
                painter.fillRect(part, QBrush(BAD.darker(170), Qt.BrushStyle.BDiagPattern))
            start = stop

    def _paint_cursor(self, painter: QPainter) -> None:
        palette, chance = self.palette(), chance_after(self.review, self.value())
        top = self.point_of(self.value(), 1)
        painter.setPen(QPen(palette.text(), self._line / 12))
        painter.drawLine(top - QPointF(0, 3), QPointF(top.x(), self._track.bottom() + 3))
        if chance is not None:
            painter.setBrush(palette.base())
            painter.drawEllipse(self.point_of(self.value(), chance), self._line / 4, self._line / 4)

    def _paint_badges(self, painter: QPainter) -> None:
        review, radius = self.review, 0.55 * self._line
        for number in (*review.praised, *review.marked):
            mark, before = badge_of(review, number), chance_after(review, number - 1)
            if mark and before is not None:
                above = self.point_of(number - 0.75, before) - QPointF(0, 1.3 * radius)
                paint_badge(painter, mark, QPointF(above.x(), max(radius + 1, above.y())), radius)
        if review.losing_move:
            x = self.point_of(review.losing_move.number - 0.5).x()
            paint_badge(painter, Sign.LOST_HERE, QPointF(x, self._track.center().y()), radius)
