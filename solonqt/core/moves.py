"""Moves, their notation, what comes of them and why they are refused."""

import re
from enum import Enum, auto
from typing import NamedTuple

from solonqt.core.cards import Card
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.state import State

_NOTATION = re.compile(r"([0-9]{1,2}|S|R|F[CDHS]?)-([0-9]{1,2}|[SRF])(?:X([0-9]{1,3}))?")


class Move(NamedTuple):
    source: str  # A column number, "S", "R", or "F" and a suit.
    target: str  # A column number, "F" or "S".
    cards: int | None = None  # None: the longest run that may go.

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `3-5`, `s-f`, `FH-3` or `3-5x2`. Raises ValueError for anything else."""
        match = _NOTATION.fullmatch(text.upper())
        if not match:
            raise ValueError(f"{text!r} is not a move; moves look like S-S, 3-5 or 7-F")
        source, target, cards = match.groups()
        return cls(
            source.lstrip("0") or "0", target.lstrip("0") or "0", int(cards) if cards else None
        )

    def __str__(self) -> str:
        return f"{self.source}-{self.target}" + ("" if self.cards is None else f"x{self.cards}")


DRAW = Move("S", "S")


class Event(Enum):
    """What a move did, for scoring, sound and speech."""

    DREW = auto()
    TURNED_WASTE_OVER = auto()
    REDEALT = auto()
    REACHED_FOUNDATION = auto()
    JOINED_COLUMNS = auto()  # From the waste or the reserve.
    TOOK_BACK = auto()
    TURNED_UP = auto()
    REFILLED = auto()


class Step(NamedTuple):
    """A move that was played."""

    move: Move  # As a record writes it.
    state: State  # The position after it.
    source: int  # Pile indices.
    target: int
    cards: tuple[Card, ...]
    events: tuple[Event, ...]


class Refusal(Enum):
    EMPTY_STOCK = QT_TRANSLATE_NOOP("Rules", "There are no cards in the stock.")
    EMPTY_WASTE = QT_TRANSLATE_NOOP("Rules", "There are no cards in the waste. Draw first.")
    EMPTY_COLUMN = QT_TRANSLATE_NOOP("Rules", "There are no cards in that column.")
    EMPTY_FAN = QT_TRANSLATE_NOOP("Rules", "There are no cards in that fan.")
    EMPTY_RESERVE = QT_TRANSLATE_NOOP("Rules", "There are no cards in the reserve.")
    EMPTY_FOUNDATION = QT_TRANSLATE_NOOP("Rules", "There are no cards on that foundation.")
    NO_PASSES = QT_TRANSLATE_NOOP("Rules", "There are no passes left.")
    NO_REDEALS = QT_TRANSLATE_NOOP("Rules", "There are no redeals left.")
    NOT_NEXT = QT_TRANSLATE_NOOP("Rules", "That card is not next on the foundation.")
    NOT_NEIGHBOUR = QT_TRANSLATE_NOOP("Rules", "That card is not one above or below the discard.")
    ONLY_KINGS = QT_TRANSLATE_NOOP("Rules", "Only a king goes on an empty column.")
    SAME_COLOUR = QT_TRANSLATE_NOOP("Rules", "Colours must alternate.")
    OTHER_SUIT = QT_TRANSLATE_NOOP("Rules", "Suits must match.")
    OUT_OF_SEQUENCE = QT_TRANSLATE_NOOP("Rules", "That card is out of sequence.")
    FOUNDATION_STAYS = QT_TRANSLATE_NOOP("Rules", "Foundation cards stay where they are.")
    PART_OF_RUN = QT_TRANSLATE_NOOP(
        "Rules", "Part of a run cannot move: take the whole column or its top card."
    )
    ONE_CARD = QT_TRANSLATE_NOOP("Rules", "Only one card at a time can make that move.")
    TOO_FEW_CARDS = QT_TRANSLATE_NOOP("Rules", "That pile does not have that many face-up cards.")
    STAYS_EMPTY = QT_TRANSLATE_NOOP("Rules", "An empty fan stays empty.")
    NO_BUILDING = QT_TRANSLATE_NOOP("Rules", "Cards go only to the discard pile.")
    ONLY_DRAWS = QT_TRANSLATE_NOOP("Rules", "Stock cards cannot be played in this game.")
    NOT_A_TARGET = QT_TRANSLATE_NOOP("Rules", "Cards cannot be put there.")
    SAME_PILE = QT_TRANSLATE_NOOP("Rules", "The card is already there.")
    NO_SUCH_PILE = QT_TRANSLATE_NOOP("Rules", "This game has no such pile.")
    NEEDS_SUIT = QT_TRANSLATE_NOOP("Rules", "After F, name a suit: C, D, H or S.")
    GAME_WON = QT_TRANSLATE_NOOP("Rules", "The game is already won.")

    @property
    def phrase(self) -> Phrase:
        return Phrase(self.value)
