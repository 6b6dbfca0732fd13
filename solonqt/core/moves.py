"""Moves, their notation, what comes of them and why they are refused."""

import re
from enum import Enum, auto
from typing import NamedTuple

from solonqt.core.cards import Card
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.state import State

# One grammar serves every game. The rules then check the keys against their own places.
KEY_LETTERS = "SRFCT"
SOURCE_PATTERN = r"[0-9]{1,2}|[SRT]|C[0-9]?|F[CDHS]?"
TARGET_PATTERN = r"[0-9]{1,2}|[SRTF]|C[0-9]?"
_NOTATION = re.compile(rf"({SOURCE_PATTERN})-({TARGET_PATTERN})(?:X([0-9]{{1,3}}))?")


class Move(NamedTuple):
    source: str  # The `key` of a place.
    target: str  # The `target_key` of a place.
    cards: int | None = None  # None: the longest run that may go.

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `3-5`, `s-f`, `FH-3`, `3-C2` or `3-5x2`. Raises ValueError for anything else."""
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
    """What a transfer is, for scoring, sound and speech."""

    MOVED = auto()  # None of the others.
    DREW = auto()
    TURNED_WASTE_OVER = auto()
    REDEALT = auto()
    DEALT = auto()  # In a redeal, or in a row across the columns.
    REACHED_FOUNDATION = auto()
    JOINED_COLUMNS = auto()  # From the waste or the reserve.
    TOOK_BACK = auto()
    TURNED_UP = auto()  # Where it lies, so the source is the target.
    REFILLED = auto()


class Transfer(NamedTuple):
    """Cards that go from one pile to another."""

    source: int  # Pile indices.
    target: int
    cards: tuple[Card, ...]  # As they come to lie, bottom first.
    event: Event = Event.MOVED


class Step(NamedTuple):
    """A move that was played. Its `source`, `target` and `cards` are its first transfer's."""

    move: Move  # As a record writes it.
    state: State  # The position after it.
    transfers: tuple[Transfer, ...]  # What the player moved, then what followed by itself.

    @property
    def source(self) -> int:
        return self.transfers[0].source

    @property
    def target(self) -> int:
        return self.transfers[0].target

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.transfers[0].cards

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple([transfer.event for transfer in self.transfers])


def transfers_from(source: int, before: State, after: State, event: Event) -> tuple[Transfer, ...]:
    """One for each pile that has grown."""
    return tuple(
        Transfer(source, index, new.cards[len(old.cards) :], event)
        for index, (old, new) in enumerate(zip(before.piles, after.piles, strict=True))
        if len(new.cards) > len(old.cards)
    )


class _Shared:
    """Declares a refusal in the body of its own class."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __get__(self, instance: object, owner: "type[Refusal]") -> "Refusal":
        refusal = owner(self._text)
        setattr(owner, self._name, refusal)
        return refusal

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name


class Refusal:
    """Why a move cannot be made. These serve several games; a game may make its own."""

    EMPTY_STOCK = _Shared(QT_TRANSLATE_NOOP("Refusals", "There are no cards in the stock."))
    EMPTY_WASTE = _Shared(
        QT_TRANSLATE_NOOP("Refusals", "There are no cards in the waste. Draw first.")
    )
    EMPTY_COLUMN = _Shared(QT_TRANSLATE_NOOP("Refusals", "There are no cards in that column."))
    EMPTY_FAN = _Shared(QT_TRANSLATE_NOOP("Refusals", "There are no cards in that fan."))
    EMPTY_RESERVE = _Shared(QT_TRANSLATE_NOOP("Refusals", "There are no cards in the reserve."))
    EMPTY_FOUNDATION = _Shared(
        QT_TRANSLATE_NOOP("Refusals", "There are no cards on that foundation.")
    )
    NO_PASSES = _Shared(QT_TRANSLATE_NOOP("Refusals", "There are no passes left."))
    NO_REDEALS = _Shared(QT_TRANSLATE_NOOP("Refusals", "There are no redeals left."))
    NOT_NEXT = _Shared(QT_TRANSLATE_NOOP("Refusals", "That card is not next on the foundation."))
    NOT_NEIGHBOUR = _Shared(
        QT_TRANSLATE_NOOP("Refusals", "That card is not one above or below the discard.")
    )
    ONLY_KINGS = _Shared(QT_TRANSLATE_NOOP("Refusals", "Only a king goes on an empty column."))
    SAME_COLOUR = _Shared(QT_TRANSLATE_NOOP("Refusals", "Colours must alternate."))
    OTHER_SUIT = _Shared(QT_TRANSLATE_NOOP("Refusals", "Suits must match."))
    OUT_OF_SEQUENCE = _Shared(QT_TRANSLATE_NOOP("Refusals", "That card is out of sequence."))
    FOUNDATION_STAYS = _Shared(
        QT_TRANSLATE_NOOP("Refusals", "Foundation cards stay where they are.")
    )
    STAYS_UNLESS_ALLOWED = _Shared(
        QT_TRANSLATE_NOOP(
            "Refusals",
            "Foundation cards stay where they are. The Options menu can let them come back.",
        )
    )
    PART_OF_RUN = _Shared(
        QT_TRANSLATE_NOOP(
            "Refusals", "Part of a run cannot move: take the whole column or its top card."
        )
    )
    ONE_CARD = _Shared(QT_TRANSLATE_NOOP("Refusals", "Only one card at a time can make that move."))
    TOO_FEW_CARDS = _Shared(
        QT_TRANSLATE_NOOP("Refusals", "That pile does not have that many face-up cards.")
    )
    STAYS_EMPTY = _Shared(QT_TRANSLATE_NOOP("Refusals", "An empty fan stays empty."))
    NO_BUILDING = _Shared(QT_TRANSLATE_NOOP("Refusals", "Cards go only to the discard pile."))
    ONLY_DRAWS = _Shared(
        QT_TRANSLATE_NOOP("Refusals", "Stock cards cannot be played in this game.")
    )
    NOT_A_TARGET = _Shared(QT_TRANSLATE_NOOP("Refusals", "Cards cannot be put there."))
    NOWHERE_TO_GO = _Shared(QT_TRANSLATE_NOOP("Refusals", "That card has nowhere to go just now."))
    SAME_PILE = _Shared(QT_TRANSLATE_NOOP("Refusals", "The card is already there."))
    NO_SUCH_PILE = _Shared(QT_TRANSLATE_NOOP("Refusals", "This game has no such pile."))
    #: The letters are keys, and stay: clubs, diamonds, hearts, spades.
    NEEDS_SUIT = _Shared(QT_TRANSLATE_NOOP("Refusals", "After F, name a suit: C, D, H or S."))
    GAME_WON = _Shared(QT_TRANSLATE_NOOP("Refusals", "The game is already won."))
    NO_STOCK = _Shared(QT_TRANSLATE_NOOP("Refusals", "This game has no stock."))
    FACE_DOWN = _Shared(QT_TRANSLATE_NOOP("Refusals", "That card is face down."))
    COVERED = _Shared(QT_TRANSLATE_NOOP("Refusals", "That card is still covered."))
    EMPTY_PLACE = _Shared(QT_TRANSLATE_NOOP("Refusals", "There is no card in that place."))
    EMPTY_CELL = _Shared(QT_TRANSLATE_NOOP("Refusals", "There is no card in that cell."))
    CELL_TAKEN = _Shared(QT_TRANSLATE_NOOP("Refusals", "That cell already holds a card."))
    NO_EMPTY_CELL = _Shared(QT_TRANSLATE_NOOP("Refusals", "Every cell is full."))
    CELL_TO_CELL = _Shared(
        QT_TRANSLATE_NOOP("Refusals", "A card cannot move from one cell to another.")
    )
    #: C is a key, and stays.
    NEEDS_CELL = _Shared(QT_TRANSLATE_NOOP("Refusals", "After C, give the number of a cell."))

    def __init__(self, template: str, /, **values: object) -> None:
        self.phrase = Phrase(template, **values)

    @property
    def value(self) -> str:
        """The reason, in English."""
        return str(self.phrase)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Refusal) and self.phrase == other.phrase

    def __hash__(self) -> int:
        return hash(self.phrase)

    def __repr__(self) -> str:
        return f"Refusal({self.value!r})"
