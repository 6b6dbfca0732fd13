"""Tells a deck that came out broken by its pictures, since Qt gives no warning."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from solonqt.core.cards import Card
from solonqt.table.decks.reading import scaled

_SAMPLE = QSize(40, 56)
_RIM = 3  # Of the sample's pixels. It may hold a border, or the table at a round corner.
_LEAST_CONTRAST = 24  # Out of 255.


def broken_card(cards: dict[Card, QImage]) -> Card | None:
    """The first that is blank, or that looks the same as another."""
    seen = set()
    for card, image in cards.items():
        inner = scaled(image, _SAMPLE)
        inner = inner.copy(inner.rect().adjusted(_RIM, _RIM, -_RIM, -_RIM))
        pixels = bytes(inner.constBits())
        contrast = max(max(pixels[channel::4]) - min(pixels[channel::4]) for channel in range(3))
        if contrast < _LEAST_CONTRAST or pixels in seen:
            return card
        seen.add(pixels)
    return None
