"""How a game declares its piles: what each is called, where it lies and what covers it."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from solonqt.core.cards import SUITS
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase

OVERLAP = 0.5  # How far a row of a pyramid lies below the row that it covers.


class Kind(Enum):
    """What a pile is to the rules and to `show`. The table goes by a place's other fields."""

    STOCK = auto()
    WASTE = auto()
    RESERVE = auto()
    FOUNDATION = auto()
    COLUMN = auto()
    CELL = auto()


class Shape(Enum):
    """How a game's piles are arranged on the table."""

    TOP_ROW = auto()  # The other piles lie above the columns.
    SIDES = auto()  # They lie beside the columns, which have the whole height.
    FANS = auto()
    WINGS = auto()  # The columns spread to the left and the right of the foundations.
    RING = auto()  # Fans lie around one pile.
    CLOCK = auto()
    GRID = auto()
    PEAKS = auto()


class Spread(Enum):
    FLAT = auto()  # Only the top card shows.
    SQUARED = auto()  # Like that, with edges that show how thick the pile is.
    DRAWN = auto()  # Flat, but for the last cards drawn.
    RECENT = auto()  # Flat, but for as many of the last cards as there is room for.
    DOWN = auto()
    SIDEWAYS = auto()


class Place(NamedTuple):
    kind: Kind
    key: str  # What a player types to move from here.
    target_key: str  # And to here; nothing if no card can be put here.
    name: Phrase
    spread: Spread = Spread.FLAT
    # Only a grid's numbered places, and all those of peaks, say where they lie.
    x: float = 0  # In steps of one card and one gap.
    y: float = 0  # In rows. Rows less than 1 apart overlap, the lower on top.
    span: float = 1  # The steps that the pile may spread over.
    covered_by: tuple[str, ...] = ()  # The keys of the places that must be emptied first.
    suit: str = ""  # The one suit that a foundation takes.
    last_rank: int = 0  # Where a foundation ends, if it is not a whole suit: its hour on a clock.
    labelled: bool = False  # Its key is written on the table.
    counted: bool = False  # So is its number of cards.
    outlined: bool = True  # It leaves a mark on the table when it is empty.

    @property
    def in_tableau(self) -> bool:
        """The other piles change sides for a left-handed player."""
        return self.kind is Kind.COLUMN


class Wanted(NamedTuple):
    """What an empty place takes."""

    rank: int = 0  # With 0, any rank.
    suit: str = ""  # With none, any suit.


_FOUNDATION_NAMES = {
    #: The names of piles have no article. Sentences pick their forms as {pile:form}.
    "C": QT_TRANSLATE_NOOP("Piles", "foundation of clubs"),
    "D": QT_TRANSLATE_NOOP("Piles", "foundation of diamonds"),
    "H": QT_TRANSLATE_NOOP("Piles", "foundation of hearts"),
    "S": QT_TRANSLATE_NOOP("Piles", "foundation of spades"),
}
#: The face-down pile that cards are drawn from.
_STOCK_NAME = Phrase(QT_TRANSLATE_NOOP("Piles", "stock"))
#: The face-up pile that drawn cards go to.
_WASTE_NAME = Phrase(QT_TRANSLATE_NOOP("Piles", "waste"))
#: A few cards spread sideways, as in La Belle Lucie.
FAN_NAME = QT_TRANSLATE_NOOP("Piles", "fan {number}")
#: A numbered place in a pyramid, a peak or a grid.
_PLACE_NAME = QT_TRANSLATE_NOOP("Piles", "place {number}")
#: Canfield's pile of thirteen.
_RESERVE_NAME = Phrase(QT_TRANSLATE_NOOP("Piles", "reserve"))
#: The one pile that cards are played to in Golf, TriPeaks and Pyramid.
_DISCARD_NAME = Phrase(QT_TRANSLATE_NOOP("Piles", "discard pile"))

STOCK = Place(Kind.STOCK, "S", "", _STOCK_NAME, Spread.SQUARED, counted=True)
WASTE = Place(Kind.WASTE, "S", "", _WASTE_NAME, Spread.DRAWN, outlined=False)
RESERVE = Place(Kind.RESERVE, "R", "", _RESERVE_NAME, Spread.SQUARED, labelled=True, counted=True)
DISCARD = Place(Kind.FOUNDATION, "F", "F", _DISCARD_NAME)


def foundations(packs: int = 1) -> tuple[Place, ...]:
    return tuple(
        Place(Kind.FOUNDATION, "F" + suit, "F", Phrase(_FOUNDATION_NAMES[suit]), suit=suit)
        for suit in sorted(SUITS * packs)
    )


def whole_suits(count: int) -> tuple[Place, ...]:
    #: A pile: a whole suit that has left the table.
    name = QT_TRANSLATE_NOOP("Piles", "finished suit {number}")
    return tuple(
        Place(Kind.FOUNDATION, "F", "F", Phrase(name, number=n), outlined=n == 1)
        for n in range(1, count + 1)
    )


def hours(suits: str, first: int) -> tuple[Place, ...]:
    """Twelve foundations, clockwise from the hour `first`."""
    #: A pile on a clock face.
    name = QT_TRANSLATE_NOOP("Piles", "foundation at {number} o'clock")
    clockwise = (*range(first, 13), *range(1, first))
    return tuple(
        Place(Kind.FOUNDATION, "F" + suit, "F", Phrase(name, number=n), suit=suit, last_rank=n)
        for n, suit in zip(clockwise, suits, strict=True)
    )


def cells(count: int) -> tuple[Place, ...]:
    #: A free cell, which holds one card.
    name = QT_TRANSLATE_NOOP("Piles", "cell {number}")
    return tuple(
        Place(Kind.CELL, f"C{n}", f"C{n}", Phrase(name, number=n), labelled=True)
        for n in range(1, count + 1)
    )


def columns(count: int, spread: Spread = Spread.DOWN) -> tuple[Place, ...]:
    name = QT_TRANSLATE_NOOP("Piles", "column {number}")
    return tuple(_numbered(name, number, spread) for number in range(1, count + 1))


def fans(count: int) -> tuple[Place, ...]:
    return tuple(_numbered(FAN_NAME, number, Spread.SIDEWAYS) for number in range(1, count + 1))


def grid(width: int, row_spreads: Sequence[Spread]) -> tuple[Place, ...]:
    """Places in rows, numbered from left to right."""
    return tuple(
        _numbered(_PLACE_NAME, row * width + x + 1, spread, x, row)
        for row, spread in enumerate(row_spreads)
        for x in range(width)
    )


def overlapping(rows: Sequence[Sequence[float]]) -> tuple[Place, ...]:
    """Places for one card each, at the given x, row by row. Each covers those that it lies on."""
    spots = [(x, row) for row, xs in enumerate(rows) for x in xs]

    def covers(x: float, row: int) -> tuple[str, ...]:
        below = enumerate(spots, 1)
        return tuple(str(n) for n, spot in below if spot[1] == row + 1 and abs(spot[0] - x) < 1)

    return tuple(
        _numbered(_PLACE_NAME, number, Spread.FLAT, x, row * OVERLAP)._replace(
            covered_by=covers(x, row), outlined=False
        )
        for number, (x, row) in enumerate(spots, 1)
    )


@cache
def _numbered(name: str, number: int, spread: Spread, x: float = 0, y: float = 0) -> Place:
    key = str(number)
    return Place(Kind.COLUMN, key, key, Phrase(name, number=number), spread, x, y, labelled=True)
