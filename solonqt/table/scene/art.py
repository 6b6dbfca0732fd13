"""Card pictures at their final size, drawn when first needed, with the shadow baked in."""

from enum import Enum
from functools import cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from solonqt.core.cards import RANKS, Card
from solonqt.paths import RESOURCES
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import Edge
from solonqt.table.layout.shapes import Side

CORNER = 16 / 250  # Of a card's width.
_INKS = {"S": b"#15161a", "C": b"#15161b", "H": b"#d01c28", "D": b"#d01c29"}
_FOUR_COLOUR_INKS = {_INKS["C"]: b"#0b4f63", _INKS["D"]: b"#e06a00"}
_PAPER, _BORDER = "#fffefa", "#8b8e94"
_SHADOW_RINGS = 4
_LARGEST_INDEX, _LARGEST_LARGE_PRINT_INDEX = 0.27, 0.36  # Of a card's width.


class Tint(Enum):
    """The colour of the paper. Each is light enough that red and black still differ."""

    NONE = "#ffffff"
    STUCK = "#d0d4d9"
    SETTLED = "#cdeec3"


def _parsed(name: str, four_colour: bool = False, suit: str = "") -> QSvgRenderer:
    """`name` is a path under resources/cards, with no ending. A white mark takes a suit's ink."""
    svg = (RESOURCES / "cards" / f"{name}.svg").read_bytes()
    if suit:
        svg = svg.replace(b"#ffffff", _INKS[suit])
    if four_colour:
        for ink, replacement in _FOUR_COLOUR_INKS.items():
            svg = svg.replace(ink, replacement)
    return QSvgRenderer(svg)


drawing = cache(_parsed)  # So that cards on show are quick to draw again, while the window resizes.


def blank_pixmap(size: QSizeF, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(size.width() * ratio), round(size.height() * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


class CardArt:
    def __init__(self, look: Look, size: QSizeF, ratio: float) -> None:
        self.size = size
        self.ratio = ratio
        # Room for the shadow, in whole device pixels so that edges stay sharp.
        self.padding = round(max(2, size.width() * 0.035) * ratio) / ratio
        self._look = look
        self._pixmaps: dict[str, QPixmap] = {}
        self._shadow: QPixmap | None = None

    def suits(self, look: Look, size: QSizeF, ratio: float) -> bool:
        def deck(of: Look) -> tuple[object, ...]:
            return of.back, of.large_print, of.four_colour

        return (deck(look), size, ratio) == (deck(self._look), self.size, self.ratio)

    def face(self, card: Card) -> QPixmap:
        return self._picture(self._face_name(card), self._look.four_colour)

    def face_as_it_lies(self, card: Card, tint: Tint, edge: Edge | None) -> QPixmap:
        """With its rank and suit drawn to fit `edge`, if no more of it shows."""
        if tint is Tint.NONE and edge is None:
            return self.face(card)
        pixmap = self.face(card).copy()
        painter = QPainter(pixmap)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if edge:
            self._draw_index(painter, card, edge)
        if tint is not Tint.NONE:
            radius = self.size.width() * CORNER
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(tint.value))
            painter.drawRoundedRect(self._card_rect(), radius, radius)
        painter.end()
        return pixmap

    def has_face(self, card: Card) -> bool:
        return self._face_name(card) in self._pixmaps

    def prepare_face(self, card: Card) -> None:
        """Keeps the picture only. The drawings of a whole pack would take 10 MB."""
        name = self._face_name(card)
        self._pixmaps[name] = self._render(_parsed(name, self._look.four_colour))

    def back(self) -> QPixmap:
        return self._picture(f"backs/{self._look.back}", False)

    def _face_name(self, card: Card) -> str:
        return f"{'large-print' if self._look.large_print else 'standard'}/{card}"

    def _picture(self, name: str, four_colour: bool) -> QPixmap:
        if name not in self._pixmaps:
            self._pixmaps[name] = self._render(drawing(name, four_colour))
        return self._pixmaps[name]

    def _render(self, renderer: QSvgRenderer) -> QPixmap:
        pixmap = self._shadow_pixmap().copy()
        painter = QPainter(pixmap)
        renderer.render(painter, self._card_rect())
        painter.end()
        return pixmap

    def _draw_index(self, painter: QPainter, card: Card, edge: Edge) -> None:
        rect, width = self._card_rect(), self.size.width()
        radius, border = width * CORNER, width * 0.003
        most = _LARGEST_LARGE_PRINT_INDEX if self._look.large_print else _LARGEST_INDEX
        side = min(edge.size * (0.94 if edge.side is Side.ABOVE else 1), most * width)
        strip, rank = QRectF(rect), QRectF(0, 0, side, side)
        if edge.side is Side.ABOVE:
            strip.setHeight(edge.size + radius)
            rank.moveTo(rect.left() + 0.13 * width - side / 2, rect.top() + 0.04 * side)
            suit = rank.translated(0.74 * width, 0)
        else:
            inset = (min(edge.size, side * 1.1) - side) / 2
            if edge.side is Side.LEFT:
                strip.setWidth(edge.size + radius)
                rank.moveTo(rect.left() + inset, rect.top() + 0.03 * width)
            else:
                strip.setLeft(rect.right() - edge.size - radius)
                rank.moveTo(rect.right() - inset - side, rect.top() + 0.03 * width)
            suit = rank.translated(0, 0.95 * side)
        painter.save()
        painter.setClipRect(strip)
        painter.setPen(QPen(QColor(_BORDER), 2 * border))
        painter.setBrush(QColor(_PAPER))
        painter.drawRoundedRect(rect.adjusted(border, border, -border, -border), radius, radius)
        shrink = side * 0.1
        suit.adjust(shrink, shrink, -shrink, -shrink)
        for mark, box in ((RANKS[card.rank - 1], rank), (card.suit, suit)):
            drawing(f"marks/{mark}", self._look.four_colour, card.suit).render(painter, box)
        painter.restore()

    def _card_rect(self) -> QRectF:
        return QRectF(self.padding, self.padding, self.size.width(), self.size.height())

    def _shadow_pixmap(self) -> QPixmap:
        if self._shadow is None:
            self._shadow = blank_pixmap(self.size + QSizeF(2, 2) * self.padding, self.ratio)
            painter = QPainter(self._shadow)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 20))
            for ring in range(1, _SHADOW_RINGS + 1):
                spread = self.padding * ring / _SHADOW_RINGS
                rect = self._card_rect().adjusted(
                    -spread * 0.6, -spread * 0.4, spread * 0.7, spread
                )
                radius = self.size.width() * CORNER + spread
                painter.drawRoundedRect(rect, radius, radius)
            painter.end()
        return self._shadow
