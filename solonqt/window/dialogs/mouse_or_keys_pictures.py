"""The same move, by mouse and by keys, drawn with the cards that are on the table."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from solonqt.core.cards import Card
from solonqt.table.layout.look import Look
from solonqt.table.scene.art import CORNER, CardArt

_SIZE, _CARD = QSizeF(280, 180), QSizeF(55, 77)
_COLUMNS = (("KS", "QH", "JC"), ("", "8D", "7S"), ("", "", "AH"))  # Face down where empty.
_LEFT, _PITCH = 12, 64
_POINTER = ((0, 0), (0, 34), (8, 27), (14, 40), (20, 37), (14, 25), (25, 25))
_CENTRED = Qt.AlignmentFlag.AlignCenter


class _Picture(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.setFixedSize(_SIZE.toSize())

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        hints = QPainter.RenderHint
        painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 7, 7)
        painter.setClipPath(outline)
        self._paint(painter, CardArt(self._look, _CARD, self.devicePixelRatioF()))

    def _paint(self, painter: QPainter, art: CardArt) -> None:
        raise NotImplementedError


class MousePicture(_Picture):
    def _paint(self, painter: QPainter, art: CardArt) -> None:
        light = QRadialGradient(QPointF(140, 70), 190)
        light.setColorAt(0, QColor("#23994f"))
        light.setColorAt(1, QColor("#0a5228"))
        painter.fillRect(self.rect(), light)
        _paint_foundation(painter, 14)
        _paint_columns(painter, art, (*_COLUMNS[:2], ("", "5C")), top=38)
        painter.save()
        painter.translate(200, 30)
        painter.rotate(12)
        _paint_card(painter, art, "AH", QPointF())
        painter.restore()
        click = QPointF(230, 96)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for radius, alpha in ((9, 255), (16, 170)):
            painter.setPen(QPen(QColor(255, 190, 30, alpha), 2.5))
            painter.drawEllipse(click, radius, radius)
        painter.setPen(QPen(QColor("black"), 1.8, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor("white"))
        painter.drawPolygon(QPolygonF([click + QPointF(*point) * 1.2 for point in _POINTER]))


class KeysPicture(_Picture):
    def _paint(self, painter: QPainter, art: CardArt) -> None:
        painter.fillRect(self.rect(), QColor("#008000"))
        _paint_foundation(painter, 14)
        _paint_columns(painter, art, _COLUMNS, top=26)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPixelSize(14)
        font.setWeight(QFont.Weight.Bold)
        painter.setFont(font)
        painter.setPen(QColor("#ffff55"))
        for order in range(len(_COLUMNS)):
            place = QRectF(_LEFT + order * _PITCH, 5, _CARD.width(), 18)
            painter.drawText(place, _CENTRED, str(order + 1))
        bar = QRectF(0, _SIZE.height() - 28, _SIZE.width(), 28)
        painter.fillRect(bar, QColor("#0000aa"))
        painter.setPen(QColor("white"))
        #: In a picture of a typed move, with room for 30 letters. 3 and F are keys, and stay.
        painter.drawText(bar, _CENTRED, self.tr("Move from: 3   Move to: F") + "_")
        font.setPixelSize(20)
        painter.setFont(font)
        _paint_key(painter, "3", QRectF(200, 103, 35, 38))
        _paint_key(painter, "F", QRectF(239, 103, 35, 38))


def _paint_foundation(painter: QPainter, top: float) -> None:
    radius = _CARD.width() * CORNER
    painter.setPen(QPen(QColor(255, 255, 255, 150), 1.5))
    painter.setBrush(QColor(0, 0, 0, 40))
    painter.drawRoundedRect(QRectF(QPointF(212, top), _CARD), radius, radius)


def _paint_columns(
    painter: QPainter, art: CardArt, columns: tuple[tuple[str, ...], ...], top: int
) -> None:
    for order, column in enumerate(columns):
        corner = QPointF(_LEFT + order * _PITCH, top)
        for name in column:
            _paint_card(painter, art, name, corner)
            corner += QPointF(0, 19 if name else 9)


def _paint_card(painter: QPainter, art: CardArt, name: str, corner: QPointF) -> None:
    side = art.face(Card.parse(name)) if name else art.back()
    painter.drawPixmap(corner - QPointF(art.padding, art.padding), side)


def _paint_key(painter: QPainter, letter: str, place: QRectF) -> None:
    painter.setPen(QColor("#3d392e"))
    painter.setBrush(QColor("#b3aa92"))
    painter.drawRoundedRect(place, 5, 5)
    cap = place.adjusted(4, 2, -4, -8)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#efe8d3"))
    painter.drawRoundedRect(cap, 4, 4)
    painter.setPen(QColor("#2a2720"))
    painter.drawText(cap, _CENTRED, letter)
