"""Reads a FreeCell board as solvers and forums write it: eight columns, or seven rows."""

import re
from itertools import zip_longest

from solonqt.core.cards import Card
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.games.freecell import FreeCell
from solonqt.play.history import History
from solonqt.records.errors import NO_LINE, RecordError, at_line, quoted
from solonqt.records.fields import Piece
from solonqt.records.packs import card_words, cards_in, check_pack, parse_cards

_AS_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6]
_AS_ROWS = [8, 8, 8, 8, 8, 8, 4]
_FEWEST_CARDS = 16  # With fewer, the text is no attempt at a board.
_MOST_CHARACTERS = 400  # Of a line of cards, even if it holds them all.
_LABEL = r"(?i)^(?:(?:col(?:umn)?|row|cascade|stack|pile)?\.? ?[1-8] ?[:.)] ?|[1-8] (?=\S\S)|: ?)"
_OFF_THE_COLUMNS = r"(?i)(found(?:ation)?s?|decks?|home|free ?cells?|fc|cells?) ?:(.*)"
_NOTHING_THERE = r"(?i)[CDHS♣♦♥♠] ?- ?0|empty|none|[-_.,|\[\]() ]"


def read_board(lines: list[str]) -> History | None:
    """None if `lines` hold no board. Raises RecordError if they hold a bad one."""
    pieces = [Piece(number, text) for number, text in enumerate(lines, 1) if text]
    card_lines = [part for piece in pieces for part in _parts(piece) if _holds_cards(part.text)]
    counts = (len(cards_in(word)) for piece in card_lines for word in card_words(piece.text))
    if sum(counts) < _FEWEST_CARDS:
        return None
    for line, text in pieces:
        _check_nothing_is_played(line, text)
    rows = [list(parse_cards([piece])) for piece in card_lines]
    rules = FreeCell()
    check_pack((card for row in rows for card in row), rules, NO_LINE)
    return History(rules, 0, _in_dealt_order(rows))


def _parts(piece: Piece) -> list[Piece]:
    """Without labels. Where line ends were lost, fc-solve's colons still part the columns."""
    if len(piece.text) > _MOST_CHARACTERS or re.match(_OFF_THE_COLUMNS, piece.text):
        return []
    parts = re.sub(_LABEL, "", piece.text).split(" : ")
    return [Piece(piece.line, part) for part in parts]


def _holds_cards(text: str) -> bool:
    """A line with a mistyped card still counts, so that the card is named. Talk does not."""
    words = card_words(text)
    cards = sum(len(cards_in(word)) for word in words)
    others = [word for word in words if not cards_in(word)]
    if others:
        mistyped = cards > 2 * len(others) and all(len(word) <= 3 for word in others)
        return mistyped or cards > max(4, len(others))
    return cards > 1 or (cards == 1 and not text.isalpha())  # "Ah" and "as" are words too.


def _check_nothing_is_played(line: int, text: str) -> None:
    found = re.match(_OFF_THE_COLUMNS, text)
    if found and re.sub(_NOTHING_THERE, "", found[2]):
        cause = QT_TRANSLATE_NOOP(
            "Record errors", "{text} shows a game under way; give the board as it was dealt"
        )
        raise RecordError(at_line(line, Phrase(cause, text=quoted(text))))


def _in_dealt_order(lines: list[list[Card]]) -> list[Card]:
    shape = [len(cards) for cards in lines]
    if shape == _AS_ROWS:
        return [card for row in lines for card in row]
    if shape == _AS_COLUMNS:
        return [card for row in zip_longest(*lines) for card in row if card]
    cause = QT_TRANSLATE_NOOP(
        "Record errors",
        "a FreeCell board, as it was dealt, has eight lines of 7, 7, 7, 7, 6, 6, 6 and 6 cards, "
        "or six lines of 8 and one of 4; this has lines of {counts}",
    )
    counts = ", ".join([*map(str, shape[:10]), *["..."] * (len(shape) > 10)])
    raise RecordError(Phrase(cause, counts=counts))
