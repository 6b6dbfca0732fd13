"""Tells a deck that came out broken by its pictures, since Qt gives no warning."""

from statistics import median_low

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from solonqt.core.cards import Card
from solonqt.table.decks.reading import scaled
from solonqt.table.decks.refusal import ALIKE, BADLY_DRAWN, Refusal
from solonqt.text.words import card_name

_SAMPLE = QSize(80, 112)
_RIM = 5  # Of the sample's pixels. It may hold a border, or the table at a round corner.
_LEAST_CONTRAST = 24  # Out of 255.
_MOST_MISSHAPEN = 0.1  # By this share, a card's height in widths may differ from the others'.


def refuse_if_misshapen(without_paper: dict[Card, QSize], sizes: list[QSize]) -> None:
    """Where Qt leaves out the paper of an SVG's card, its bounds shrink to what is left of it."""
    usual = median_low(size.height() / size.width() for size in sizes)
    for card, size in without_paper.items():
        if abs(size.height() / size.width() / usual - 1) > _MOST_MISSHAPEN:
            raise Refusal(BADLY_DRAWN, card=card_name(card))


def refuse_if_unreadable(cards: dict[Card, QImage]) -> None:
    """For a card that is blank among printed ones, and for two that cannot be told apart."""
    blank = [card for card, image in cards.items() if _is_blank(image)]
    if 0 < len(blank) < len(cards):
        raise Refusal(BADLY_DRAWN, card=card_name(blank[0]))
    seen: dict[int, Card] = {}
    for card, image in cards.items():
        if (twin := seen.setdefault(hash(bytes(image.constBits())), card)) != card:
            raise Refusal(ALIKE, card=card_name(twin), other=card_name(card))


def _is_blank(image: QImage) -> bool:
    sample = scaled(image, _SAMPLE)
    inner = sample.copy(sample.rect().adjusted(_RIM, _RIM, -_RIM, -_RIM))
    pixels = bytes(inner.constBits())
    channels = (pixels[channel::4] for channel in range(3))
    return all(max(channel) - min(channel) < _LEAST_CONTRAST for channel in channels)
