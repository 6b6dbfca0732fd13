"""Card pictures at their final size, drawn when first needed, with the shadow baked in."""

from functools import cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from solonqt.core.cards import Card
from solonqt.paths import RESOURCES
from solonqt.table.layout.look import Look

CORNER = 16 / 250  # Of a card's width.
_FOUR_COLOUR_INKS = {b"#15161b": b"#0b4f63", b"#d01c29": b"#e06a00"}  # Clubs, diamonds.
_SHADOW_RINGS = 4
_SHADE = QColor(16, 28, 44, 58)  # Light enough that red and black still differ.


def _parsed(name: str, four_colour: bool = False) -> QSvgRenderer:
    """`name` is a path under resources/cards, with no ending."""
    svg = (RESOURCES / "cards" / f"{name}.svg").read_bytes()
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

    def shaded_face(self, card: Card) -> QPixmap:
        name = f"{self._face_name(card)} shaded"
        if name not in self._pixmaps:
            self._pixmaps[name] = self.face(card).copy()
            painter = QPainter(self._pixmaps[name])
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(self._card_rect(), _SHADE)
            painter.end()
        return self._pixmaps[name]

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
