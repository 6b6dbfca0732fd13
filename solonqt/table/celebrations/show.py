"""What every show has to work with, and what it must do."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap, QTransform

from solonqt.core.cards import Card
from solonqt.table.scene.art import CardArt


class Stage(NamedTuple):
    table: QPixmap  # As the show finds it.
    felt: str
    art: CardArt
    cards: list[tuple[Card, QPointF]]  # Each with its top left corner, the uppermost first.
    text_size: int

    @property
    def size(self) -> QSizeF:
        return self.table.deviceIndependentSize()


class Show(ABC):
    banner_at_foot = False  # Where it is smaller, and leaves the middle to the show.
    length = 0.0  # In seconds.

    def __init__(self, stage: Stage, chance: random.Random) -> None:
        self.stage, self.chance = stage, chance
        self.width, self.height = stage.size.width(), stage.size.height()
        self.now = 0.0

    @property
    def is_over(self) -> bool:
        return self.now >= self.length

    def advance(self, now: float, repaint: Callable[[QRect], None]) -> None:
        """`now` is in seconds from the start."""
        self.now = now
        repaint(QRectF(QPointF(), self.stage.size).toAlignedRect())

    @abstractmethod
    def paint(self, painter: QPainter) -> None:
        """The whole stage."""

    def draw_card(
        self,
        painter: QPainter,
        card: Card,
        middle: QPointF,
        degrees: float,
        scale: float,
        facing: float = 1,
    ) -> None:
        """As the card turns over, `facing` goes from 1 through 0, edge on, to -1, its back."""
        art = self.stage.art
        picture = art.face(card) if facing >= 0 else art.back()
        place = QTransform.fromTranslate(middle.x(), middle.y()).rotate(degrees)
        painter.setTransform(place.scale(scale * max(0.03, abs(facing)), scale))
        size = picture.deviceIndependentSize()
        painter.drawPixmap(QPointF(size.width(), size.height()) / -2, picture)
        painter.resetTransform()


def eased(share: float) -> float:
    """From 0 to 1, with a soft start and a soft end."""
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)
