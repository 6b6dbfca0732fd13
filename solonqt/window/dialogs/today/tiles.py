"""The buttons of the Today page, one for each thing to play."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QPushButton, QSizePolicy

from solonqt.challenges.deal_lists import Grade
from solonqt.challenges.goal_words import GRADE_NAMES
from solonqt.text.translation import translated
from solonqt.window.widgets import plaques
from solonqt.window.widgets.badges import OF_GRADE, Badge
from solonqt.window.widgets.forms import heading_font
from solonqt.window.widgets.plaques import CENTRE, CORNER, LEFT, TOP, write

_PADDING = 7


class Tile(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.title = ""
        self.is_done = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def hitButton(self, point: QPoint) -> bool:
        """A style's own button is smaller than the tile."""
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(2, 2, -2, -3).translated(0, self.isDown())
        accent, edge = self.palette().link().color(), None
        if self.hasFocus() or self.underMouse():
            edge = QPen(accent, 2.5 if self.hasFocus() else 1.2)
        with QPainter(self) as painter:
            plaques.paint_plaque(painter, area, self.palette(), None)
            self._paint_face(painter, area)
            if edge:
                painter.setPen(edge)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(area, CORNER, CORNER)

    @property
    def _line(self) -> int:
        return self.fontMetrics().height()

    def _paint_face(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def _name(self, *parts: str) -> None:
        #: For a screen reader, of a deal, a goal or a puzzle.
        state = self.tr("Done") if self.is_done else ""
        self.setAccessibleName(", ".join(filter(None, [*parts, state])))
        self.update()


class DealTile(Tile):
    def __init__(self, title: str, picture: Callable[[float, float], QPixmap]) -> None:
        """`picture` is given the screen's ratio, and its own height as a share of its width."""
        super().__init__()
        self.title, self._picture = title, picture
        self.grade: Grade | None = None  # While it is being worked out.

    def show_deal(self, is_done: bool, grade: Grade | None) -> None:
        self.is_done, self.grade = is_done, grade
        self._name(
            self.tr("Daily Deal"), self.title, translated(GRADE_NAMES[grade]) if grade else ""
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(80, 2 * self._line + 56)

    def _paint_face(self, painter: QPainter, area: QRectF) -> None:
        line, palette = self._line, self.palette()
        top = area.adjusted(0, 0, 0, -2 * line - 10)
        self._paint_picture(painter, area, top)
        name = QRectF(area.left() + 4, top.bottom() + 4, area.width() - 8, line)
        write(painter, name, self.title, heading_font(self, 1), palette.text().color(), CENTRE)
        self._paint_grade(painter, name.translated(0, line + 1), self.grade)
        if self.is_done:
            plaques.paint_tick(painter, top.center(), min(22, top.height() * 0.3))

    def _paint_picture(self, painter: QPainter, area: QRectF, top: QRectF) -> None:
        # Rounded up, so that few are drawn in a resize, and only felt at the foot is cut off.
        shape = ceil(10 * top.height() / top.width()) / 10
        picture, outline = self._picture(self.devicePixelRatioF(), shape), QPainterPath()
        outline.addRoundedRect(area, CORNER, CORNER)
        shown = top.size().scaled(picture.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
        source = QRectF(QPointF(), shown)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setClipPath(outline)
        painter.drawPixmap(top, picture, source)
        if self.is_done:
            painter.fillRect(top, QColor(0, 30, 12, 120))
        painter.restore()

    def _paint_grade(self, painter: QPainter, row: QRectF, grade: Grade | None) -> None:
        """One, two or three bars, and its name. None is lit while it is being worked out."""
        text, bars = translated(GRADE_NAMES[grade]) if grade else "\N{HORIZONTAL ELLIPSIS}", 20
        width = min(row.width(), bars + self.fontMetrics().horizontalAdvance(text) + 2)
        left, foot = row.center().x() - width / 2, row.center().y() + 5.5
        for order in range(len(Grade)):
            colour = OF_GRADE[grade] if grade and order <= list(Grade).index(grade) else "#50808080"
            bar = QRectF(left + 5 * order, foot - 5 - 3 * order, 3.5, 5 + 3 * order)
            painter.fillRect(bar, QColor(colour).lighter(120))
        words = QRectF(left + bars, row.top(), width - bars, row.height())
        write(painter, words, text, self.font(), plaques.quiet_ink(self.palette()), LEFT)


class TaskTile(Tile):
    """A goal, the puzzle or a mystery."""

    def __init__(self, badge: Badge, title: str, lines: int) -> None:
        super().__init__()
        self._badge, self.title, self._lines = badge, title, lines
        self.subject = self.task = ""

    def show_task(self, is_done: bool, subject: str, task: str = "") -> None:
        self.is_done, self.subject, self.task = is_done, subject, task
        self._name(self.title, subject)
        self.setAccessibleDescription(task)

    def minimumSizeHint(self) -> QSize:
        return QSize(160, self._lines * self._line + 2 * _PADDING + 5)

    def _paint_face(self, painter: QPainter, area: QRectF) -> None:
        line, palette = self._line, self.palette()
        ink, inside = (
            palette.text().color(),
            area.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING),
        )
        self._paint_glow(painter, area)
        spare = max(0, inside.height() - self._lines * line)
        radius = line + min(spare / 5, 9)
        inside.adjust(min(spare / 6, 5), 0, 0, 0)
        head = QRectF(inside)
        if self.task:
            head = QRectF(inside.left(), inside.top() + spare / 7, inside.width(), 2 * radius)
            task = QRectF(
                QPointF(inside.left(), head.bottom() + 2 + spare / 8), inside.bottomRight()
            )
            font = heading_font(self, 1 + min(spare / 160, 0.15))
            font.setBold(False)
            write(painter, task, self.task, font, ink, TOP)
        centre = QPointF(head.left() + radius, head.center().y())
        self._badge.paint(painter, centre, radius)
        if self.is_done:
            plaques.paint_tick(painter, centre + QPointF(radius, radius) * 0.55, radius * 0.52)
        left = centre.x() + radius + _PADDING + 1
        title = QRectF(left, centre.y() - line, head.right() - left, line)
        write(painter, title, self.title, heading_font(self, 1), ink, LEFT)
        quiet = plaques.quiet_ink(palette)
        write(painter, title.translated(0, line), self.subject, self.font(), quiet, LEFT)

    def _paint_glow(self, painter: QPainter, area: QRectF) -> None:
        """A wash of the badge's colour."""
        near, far = QColor(self._badge.enamel), QColor(self._badge.enamel)
        near.setAlpha(58)
        far.setAlpha(4)
        glow = QLinearGradient(area.topLeft(), area.bottomRight())
        glow.setStops([(0.0, near), (0.8, far)])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawRoundedRect(area, CORNER, CORNER)
