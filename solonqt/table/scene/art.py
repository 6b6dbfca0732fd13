"""Card pictures at their final size, drawn when first needed, with the shadow baked in."""

from collections.abc import Callable
from enum import Enum
from functools import cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPixmap, QTransform
from PySide6.QtSvg import QSvgRenderer

from solonqt.core.cards import RANKS, Card
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.paths import RESOURCES
from solonqt.table.decks.kept import BACK, PICTURE, Kept, Kind, kept
from solonqt.table.layout.look import BACKS, Look
from solonqt.table.layout.plan import Edge
from solonqt.table.layout.shapes import Side

FACES = {
    "classic": QT_TRANSLATE_NOOP("Card faces", "Classic"),
    "modern": QT_TRANSLATE_NOOP("Card faces", "Modern"),
}
CORNER = 16 / 250  # Of a card's width.
_INKS = {"S": b"#15161a", "C": b"#15161b", "H": b"#d01c28", "D": b"#d01c29"}
_FOUR_COLOUR_INKS = {_INKS["C"]: b"#0b4f63", _INKS["D"]: b"#e06a00"}
_PAPER, _BORDER = "#fffefa", "#8b8e94"
_SHADOW_RINGS = 4
_LARGEST_INDEX, _LARGEST_LARGE_PRINT_INDEX = 0.27, 0.36  # Of a card's width.
_PICTURE_MARGIN = 0.045  # Of a card's width: the paper around a player's picture on a back.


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
    """Where a deck or a picture of the player's cannot be had, one of ours stands in."""

    def __init__(self, look: Look, size: QSizeF, ratio: float, deck: Kept | None = None) -> None:
        """`deck` stands in for the look's own."""
        self.size = size
        self.ratio = ratio
        # Room for the shadow, in whole device pixels so that edges stay sharp.
        self.padding = round(max(2, size.width() * 0.035) * ratio) / ratio
        self._look = look
        self._deck = deck or kept(Kind.DECK, look.face)
        self._picture = kept(Kind.PICTURE, look.back)
        self._faces: dict[str, QPixmap] = {}
        self._back: QPixmap | None = None
        self._shadow: QPixmap | None = None

    def suits(self, look: Look, size: QSizeF, ratio: float) -> bool:
        def design(of: Look) -> tuple[object, ...]:
            return of.face, of.back, of.large_print, of.four_colour

        return (
            (design(look), size, ratio) == (design(self._look), self.size, self.ratio)
            and kept(Kind.DECK, look.face) is self._deck
            and kept(Kind.PICTURE, look.back) is self._picture
        )

    def face(self, card: Card) -> QPixmap:
        if not self.has_face(card):
            self._draw_face(card, drawing)
        return self._faces[str(card)]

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
        return str(card) in self._faces

    def prepare_face(self, card: Card) -> None:
        """Keeps the picture only. The drawings of a whole pack would take 10 MB."""
        self._draw_face(card, _parsed)

    def back(self) -> QPixmap:
        if self._back is None:
            name = self._look.back
            if self._picture:
                self._back = self._framed(self._picture)
            elif name == "deck":
                self._back = self._from_deck(BACK)
            ours = f"backs/{name if name in BACKS else Look().back}"
            self._back = self._back or self._render(drawing(ours))
        return self._back

    def _draw_face(self, card: Card, parse: Callable[[str, bool], QSvgRenderer]) -> None:
        look = self._look
        if pixmap := self._from_deck(str(card)):
            if look.large_print:  # Some decks have small indices, or none.
                with QPainter(pixmap) as painter:
                    strip = round(_LARGEST_INDEX * self.size.width())
                    self._draw_index(painter, card, Edge(Side.ABOVE, strip))
        else:
            layout = "large-print" if look.large_print else "standard"
            pixmap = self._render(parse(f"{self._design}{layout}/{card}", look.four_colour))
        self._faces[str(card)] = pixmap

    @property
    def _design(self) -> str:
        """How the folders of our own faces and marks begin."""
        return "modern-" if self._look.face == "modern" else ""

    def _from_deck(self, name: str) -> QPixmap | None:
        pixels = (self.size * self.ratio).toSize()
        if not self._deck or (image := self._deck.image(name, pixels.width())).isNull():
            return None
        pixmap = self._shadow_pixmap().copy()
        with QPainter(pixmap) as painter:
            self._fill(painter, self._card_rect(), self.size.width() * CORNER, image)
            self._draw_paper(painter, Qt.BrushStyle.NoBrush)
        return pixmap

    def _framed(self, picture: Kept) -> QPixmap | None:
        """The middle of the picture, in a margin of paper."""
        margin = round(self.size.width() * _PICTURE_MARGIN * self.ratio) / self.ratio
        window = self._card_rect().adjusted(margin, margin, -margin, -margin)
        width = max(window.width(), window.height() / picture.aspect) * self.ratio
        if (image := picture.image(PICTURE, width)).isNull():
            return None
        middle = QRectF(image.rect())
        middle.setSize(window.size().scaled(middle.size(), Qt.AspectRatioMode.KeepAspectRatio))
        middle.moveCenter(QRectF(image.rect()).center())
        pixmap = self._shadow_pixmap().copy()
        with QPainter(pixmap) as painter:
            self._draw_paper(painter, QColor(_PAPER))
            self._fill(painter, window, margin, image.copy(middle.toAlignedRect() & image.rect()))
        return pixmap

    def _fill(self, painter: QPainter, rect: QRectF, radius: float, image: QImage) -> None:
        """With a brush, since a clip would leave the round corners jagged."""
        pixels, smooth = rect.size() * self.ratio, Qt.TransformationMode.SmoothTransformation
        brush = QBrush(image.scaled(pixels.toSize(), Qt.AspectRatioMode.IgnoreAspectRatio, smooth))
        brush.setTransform(QTransform(1 / self.ratio, 0, 0, 1 / self.ratio, rect.x(), rect.y()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        painter.drawRoundedRect(rect, radius, radius)

    def _draw_paper(self, painter: QPainter, paper: QColor | Qt.BrushStyle) -> None:
        radius, border = self.size.width() * CORNER, self.size.width() * 0.003
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(_BORDER), 2 * border))
        painter.setBrush(QBrush(paper))
        inner = self._card_rect().adjusted(border, border, -border, -border)
        painter.drawRoundedRect(inner, radius, radius)

    def _render(self, renderer: QSvgRenderer) -> QPixmap:
        pixmap = self._shadow_pixmap().copy()
        painter = QPainter(pixmap)
        renderer.render(painter, self._card_rect())
        painter.end()
        return pixmap

    def _draw_index(self, painter: QPainter, card: Card, edge: Edge) -> None:
        rect, width = self._card_rect(), self.size.width()
        radius = width * CORNER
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
        self._draw_paper(painter, QColor(_PAPER))
        shrink = side * 0.1
        suit.adjust(shrink, shrink, -shrink, -shrink)
        for mark, box in ((RANKS[card.rank - 1], rank), (card.suit, suit)):
            name = f"{self._design}marks/{mark}"
            drawing(name, self._look.four_colour, card.suit).render(painter, box)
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
