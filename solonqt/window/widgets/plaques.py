"""What the Today page, the awards and the goal's bar are drawn with."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from solonqt.window.widgets.badges import Badge

GREEN, GOLD, PALE = QColor("#17703d"), QColor("#ffd84a"), QColor("#dcefe2")
RED = QColor("#8e2330")
CORNER = 8
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
CENTRE = Qt.AlignmentFlag.AlignCenter
_SMALLEST_POINTS = 6.5
_TRACK = QColor(128, 128, 128, 80)


class BadgeView(QWidget):
    def __init__(self, badge: Badge, size: int) -> None:
        super().__init__()
        self._badge, self._lit, self._size = badge, True, size
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_badge(self, badge: Badge, lit: bool = True) -> None:
        self._badge, self._lit = badge, lit
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._size, self._size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._badge.paint(painter, QRectF(self.rect()).center(), self._size / 2, self._lit)


class _Band(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and isinstance(watched, QWidget):
            with QPainter(watched) as painter:
                paint_band(painter, QRectF(watched.rect()))
        return False


def dress_band(header: QWidget) -> None:
    """Paints the band behind a form's header, and a quiet paper behind the rest."""
    header.installEventFilter(_Band(header))
    set_ink(header, PALE)
    header.window().setBackgroundRole(QPalette.ColorRole.AlternateBase)
    header.window().setAutoFillBackground(True)


def dress_warning(label: QLabel, is_warning: bool) -> None:
    """White on red, or else plain."""
    palette = QPalette()
    if is_warning:
        palette.setColor(QPalette.ColorRole.Window, RED)
        palette.setColor(QPalette.ColorRole.WindowText, QColor("white"))
    label.setPalette(palette)
    label.setAutoFillBackground(is_warning)
    label.setIndent(CORNER if is_warning else 0)


def paint_band(painter: QPainter, area: QRectF, colour: QColor = GREEN) -> None:
    """A heading's cloth, with a gold edge below. White and `GOLD` can be read on it."""
    cloth = QLinearGradient(area.topLeft(), area.topRight())
    cloth.setStops([(0.0, colour.darker(115)), (0.45, colour), (1.0, colour.darker(170))])
    painter.fillRect(area, cloth)
    painter.fillRect(area.adjusted(0, area.height() - 2, 0, 0), GOLD.darker(125))


def paint_plaque(painter: QPainter, area: QRectF, palette: QPalette, edge: QPen | None) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 34))
    painter.drawRoundedRect(area.translated(0, 1.5), CORNER, CORNER)
    painter.setPen(edge or QPen(_TRACK, 1))
    painter.setBrush(palette.base())
    painter.drawRoundedRect(area, CORNER, CORNER)


def paint_meter(painter: QPainter, area: QRectF, share: float, colour: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    radius, filled = area.height() / 2, QRectF(area)
    painter.setBrush(_TRACK)
    painter.drawRoundedRect(area, radius, radius)
    if share > 0:
        filled.setWidth(max(area.height(), area.width() * min(share, 1)))
        painter.setBrush(colour)
        painter.drawRoundedRect(filled, radius, radius)


def paint_tick(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.setPen(QPen(QColor("white"), radius / 7))
    painter.setBrush(GREEN.lighter(130))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(QColor("white"), radius / 4, c=Qt.PenCapStyle.RoundCap))
    corners = ((-0.45, 0.05), (-0.12, 0.38), (0.45, -0.32))
    painter.drawPolyline([centre + QPointF(*corner) * radius for corner in corners])


def write(
    painter: QPainter, area: QRectF, text: str, font: QFont, ink: QColor, side: Qt.AlignmentFlag
) -> None:
    """It wraps, and gets smaller until it fits."""
    font, flags = QFont(font), side | Qt.TextFlag.TextWordWrap
    while font.pointSizeF() > _SMALLEST_POINTS:
        needed = QFontMetricsF(font).boundingRect(area, flags, text)
        if needed.width() <= area.width() and needed.height() <= area.height() + 1:
            break
        font.setPointSizeF(font.pointSizeF() - 0.5)
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(area, flags | Qt.TextFlag.TextDontClip, text)


def quiet_ink(palette: QPalette) -> QColor:
    ink = palette.text().color()
    ink.setAlphaF(0.72)
    return ink


def set_ink(widget: QWidget, ink: QColor) -> None:
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.WindowText, ink)
    widget.setPalette(palette)
