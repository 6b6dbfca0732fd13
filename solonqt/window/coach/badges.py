"""The small signs of a review: on the graph, in the list of moves and in the key."""

from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from solonqt.coach.fair.judging import Mark
from solonqt.window.coach.colours import GOOD, HINDSIGHT, LUCK, OF_MARK


class Sign(Enum):
    """Each is its outline, within a circle of radius 1."""

    GOOD_LUCK = ((-0.7, 0.55), (0.0, -0.65), (0.7, 0.55))
    BAD_LUCK = ((-0.7, -0.55), (0.0, 0.65), (0.7, -0.55))
    LOST_HERE = ((-0.4, -0.4), (0.4, 0.4), (0.0, 0.0), (0.4, -0.4), (-0.4, 0.4))
    WELL_FOUND = ()  # It is lettered, like the marks.
    SOLVED = ((-0.45, 0.05), (-0.12, 0.38), (0.47, -0.32))


Badge = Mark | Sign
_GLYPHS = {Mark.INACCURACY: "?!", Mark.MISTAKE: "?", Mark.BLUNDER: "??", Sign.WELL_FOUND: "!"}


def paint_badge(painter: QPainter, badge: Badge, centre: QPointF, radius: float) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    if isinstance(badge, Mark) or badge is Sign.WELL_FOUND:
        painter.setBrush(OF_MARK[badge] if isinstance(badge, Mark) else GOOD)
        painter.drawEllipse(QPointF(), 1, 1)
        ink = QColor("#202020" if badge is Mark.INACCURACY else "white")
        painter.fillPath(_lettering(_GLYPHS[badge], painter.font()), ink)
    else:
        outline = QPolygonF([QPointF(*point) for point in badge.value])
        painter.setBrush({Sign.LOST_HERE: HINDSIGHT, Sign.SOLVED: GOOD}.get(badge, LUCK))
        if badge in (Sign.GOOD_LUCK, Sign.BAD_LUCK):
            painter.drawPolygon(outline)
        else:
            painter.drawEllipse(QPointF(), 1, 1)
            painter.setPen(QPen(Qt.GlobalColor.white, 0.24, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(outline)
    painter.restore()


def badge_picture(badge: Badge, widget: QWidget, scale: float = 1.0) -> QPixmap:
    """As high as a line of the widget's text."""
    size, ratio = round(widget.fontMetrics().height() * scale), widget.devicePixelRatioF()
    picture = QPixmap(round(size * ratio), round(size * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_badge(painter, badge, QRectF(0, 0, size, size).center(), size / 2 - 0.5)
    return picture


def _lettering(text: str, base: QFont) -> QPainterPath:
    font = QFont(base.family(), weight=QFont.Weight.Black)
    font.setPixelSize(100)
    path = QPainterPath()
    path.addText(0, 0, font, text)
    box = path.boundingRect()
    path.translate(-box.center())
    scale = min(1.2 / box.height(), 1.45 / box.width())
    return QTransform.fromScale(scale, scale).map(path)
