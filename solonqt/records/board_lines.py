"""Finds the lines of cards in a post, and where on its line each card stands."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from solonqt.core.cards import Card
from solonqt.records.errors import Piece
from solonqt.records.packs import cards_in, parse_cards, with_suit_letters

CELLS, FOUNDATIONS, STOCK = "cells", "foundations", "stock"
_HEADINGS = (
    r"(?i)\b(?:(?P<cells>free[ -]?cells?|fc|cells?)|(?P<stock>stock|talon|draw pile)"
    r"|(?P<foundations>found(?:ation)?s?|home(?: ?cells?)?|waste|discard)|(?P<deck>decks?))"
    r"(?: [1-8])? ?[:=]"
)
_LABEL = (
    r"(?i) *(?:(?:(?:col|column|row)\.? ?|[^\W\d]{1,10} ?(?=[0-9]+:))?([0-9]{1,2}) ?[:.)]"
    r"|([1-9]|10) (?= *(?:$|(?:10|[2-9ATJQK])[CDHS]))|:)"
)
_EMPTY_PLACE = r"(?i)[-_.]{1,4}|xx|empty|none"
_TALK = ("ah", "as", "ad", "th", "ts")  # Words that are cards too.


class Slot(NamedTuple):
    card: Card | None  # None where a mark, such as "--", stands for no card.
    middle: float  # Counted in characters from the start of the line.


class CardLine(NamedTuple):
    number: int
    slots: list[Slot]
    label: str | None  # Its number, if it has one. It is empty after a bare colon.

    @property
    def cards(self) -> list[Card]:
        return [slot.card for slot in self.slots if slot.card]


class BoardText:
    """A post's lines of cards, and what follows each heading, such as "Freecells:"."""

    def __init__(self, lines: Sequence[Piece]) -> None:
        self.headed: dict[str, list[Piece]] = {}
        self.ruler: list[float] = []  # Where a line of column numbers has them.
        self._passed_over: list[Piece] = []
        self._pieces: list[tuple[Piece, str | None]] = []
        for line, text in lines:
            headings = list(re.finditer(_HEADINGS, text))
            ends = [*(heading.start() for heading in headings), len(text)]
            self._take(Piece(line, text[: ends[0]]))
            for heading, end in zip(headings, ends[1:], strict=True):
                rest = text[heading.end() : end]
                # Where line ends were lost, the columns follow on the same line.
                rest, colon, columns = rest.partition(" : ")
                self._take_headed(str(heading.lastgroup), Piece(line, rest))
                self._take(Piece(line, colon + columns))

    def count_cards(self) -> int:
        headed = [piece for pieces in self.headed.values() for piece in pieces]
        texts = [piece.text for piece in (*headed, *(piece for piece, _ in self._pieces))]
        return sum(len(cards_in(word)) for word in with_suit_letters(" ".join(texts)).split())

    def card_lines(self) -> list[CardLine]:
        """Raises RecordError at a mistyped card."""
        lines = [CardLine(piece.line, slots_in(piece), label) for piece, label in self._pieces]
        cards = [card for line in lines for card in line.cards]
        labelled = any(line.cards and line.label is not None for line in lines)
        return [
            line
            for line, (piece, _) in zip(lines, self._pieces, strict=True)
            if (line.cards or line.label is None or labelled)
            and not (piece.text.strip().lower() in _TALK and cards.count(line.cards[0]) > 1)
        ]

    def talk_that_names(self, cards: Collection[str]) -> Piece | None:
        """A line that was taken for talk, though it holds one of these cards."""
        for piece in self._passed_over:
            words = set(re.findall(r"[^\W_]+", with_suit_letters(piece.text))) - set(_TALK)
            if any(str(card) in cards for word in words for card in cards_in(word)):
                return piece
        return None

    def _take_headed(self, kind: str, piece: Piece) -> None:
        if kind == "deck":  # Freecell Solver's word for the foundations, and others' for the stock.
            kind = FOUNDATIONS if "-" in piece.text else STOCK
        is_talk = re.search(r"[^\W\d]{3}", re.sub(_EMPTY_PLACE, "", piece.text))
        if not is_talk or kind != CELLS or any(map(cards_in, piece.text.split())):
            self.headed.setdefault(kind, []).append(piece)
        else:
            self._passed_over.append(piece)

    def _take(self, piece: Piece) -> None:
        text = _spread_out(piece.text)
        if text.split()[:7] == list("1234567"):
            self.ruler = [(word.start() + word.end()) / 2 for word in re.finditer(r"\S+", text)]
            return
        for part in re.split(r"(?<= )(?=:(?: |$))", text) if text.count(":") > 1 else [text]:
            label = re.match(_LABEL, part)
            rest = " " * label.end() + part[label.end() :] if label else part
            words = [word for word in rest.split() if not re.fullmatch(_EMPTY_PLACE, word)]
            if _are_cards(words) or (label and not words):
                number = (label[1] or label[2] or "") if label else None
                self._pieces.append((Piece(piece.line, rest), number))
            else:
                self._passed_over.append(piece)


def slots_in(piece: Piece) -> list[Slot]:
    """Raises RecordError at a word that is neither a card nor the mark of an empty place."""
    return list(_slots(piece.line, _spread_out(piece.text)))


def _slots(line: int, text: str) -> Iterator[Slot]:
    for word in re.finditer(r"\S+", text):
        middle = (word.start() + word.end()) / 2
        if re.fullmatch(_EMPTY_PLACE, word[0]):
            yield Slot(None, middle)
        else:
            yield from (Slot(card, middle) for card in parse_cards([Piece(line, word[0])]))


def _spread_out(text: str) -> str:
    """With spaces for a table's separators, so that an empty field still leaves a gap."""
    text = re.sub(r"\[ *\]", " -- ", text).strip("|")
    return with_suit_letters(re.sub(r" ?(?:[,;]\t?|[|\t]) ?", "\t", text).expandtabs())


def _are_cards(words: list[str]) -> bool:
    """A line with a mistyped card still counts, so that the card is named. Talk does not."""
    cards = sum(len(cards_in(word)) for word in words)
    others = [word for word in words if not cards_in(word)]
    mistyped = cards > 2 * len(others) and all(len(word) <= 3 for word in others)
    return mistyped or cards > max(4, len(others))
