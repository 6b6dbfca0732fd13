"""How a game declares its piles and where they lie."""

from enum import Enum, auto
from typing import NamedTuple

from solonqt.core.cards import SUITS


class Kind(Enum):
    STOCK = auto()
    WASTE = auto()
    RESERVE = auto()
    FOUNDATION = auto()
    COLUMN = auto()


class Spread(Enum):
    SQUARED = auto()
    DRAWN = auto()  # Squared, but for the last cards drawn.
    DOWN = auto()
    SIDEWAYS = auto()


class Place(NamedTuple):
    kind: Kind
    key: str  # What a player types to move from here.
    x: float  # In steps of one card and one gap.
    row: int
    spread: Spread = Spread.SQUARED
    span: float = 1  # The steps that the pile may spread over.

    @property
    def suit(self) -> str:
        """The one suit that a foundation takes, or nothing."""
        return self.key[1:] if self.kind is Kind.FOUNDATION else ""

    @property
    def target_key(self) -> str:
        return "F" if self.kind is Kind.FOUNDATION else self.key


STOCK = Place(Kind.STOCK, "S", 0, 0)
WASTE = Place(Kind.WASTE, "S", 1, 0, Spread.DRAWN, 2)


def foundations(x: float, packs: int = 1) -> tuple[Place, ...]:
    suits = sorted(SUITS * packs)
    return tuple(Place(Kind.FOUNDATION, "F" + suit, x + i, 0) for i, suit in enumerate(suits))


def columns(count: int, x: float = 0) -> tuple[Place, ...]:
    return tuple(Place(Kind.COLUMN, str(i + 1), x + i, 1, Spread.DOWN) for i in range(count))


def fans(count: int, per_row: int) -> tuple[Place, ...]:
    return tuple(
        Place(Kind.COLUMN, str(i + 1), 2 * (i % per_row), 1 + i // per_row, Spread.SIDEWAYS, 2)
        for i in range(count)
    )
