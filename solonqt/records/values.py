"""Reads single values: the game, the deal number, options and lists of moves."""

import re
from collections.abc import Iterator

from solonqt.core.moves import Move
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.shuffle import LAST_DEAL
from solonqt.games import GAMES, OPTIONS
from solonqt.records.errors import RecordError, at_line, quoted
from solonqt.records.fields import Piece

_SYNONYMS = {
    **dict.fromkeys(("y", "true", "on"), "yes"),
    **dict.fromkeys(("n", "false", "off"), "no"),
    "one": "1",
    "three": "3",
}
_GROUPED_DIGITS = r"[0-9]{1,3}([,.' _])[0-9]{3}(?:\1[0-9]{3})*"
_DASH = re.compile(r" ?-+>? ?")
_COUNT = re.compile(r" ?[xX] ?(?=[0-9])")
_SEPARATORS = str.maketrans(",;", "  ")


def plain_word(text: str) -> str:
    word = text.strip(" .,;'").lower()
    return _SYNONYMS.get(word, word)


def parse_value(key: str, text: str) -> str:
    """The value of `game`, `deal` or an option, as the writer spells it."""
    if key == "deal":
        return str(parse_deal(text))
    allowed = tuple(GAMES) if key == "game" else OPTIONS[key].values
    value = re.sub("[ _]", "-", plain_word(text))
    if value not in allowed:
        cause = QT_TRANSLATE_NOOP("Rules", "{key} cannot be {value}; it is one of: {allowed}")
        raise RecordError(Phrase(cause, key=key, value=quoted(text), allowed=", ".join(allowed)))
    return value


def parse_deal(text: str) -> int:
    digits = text.strip().strip(",;'").removesuffix(".").removeprefix("#")
    if not digits.isdigit() and re.fullmatch(_GROUPED_DIGITS, digits):
        digits = re.sub("[^0-9]", "", digits)
    digits = digits.lstrip("0")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= len(str(LAST_DEAL))):
        cause = QT_TRANSLATE_NOOP(
            "Rules", "deal cannot be {value}; it is a whole number from 1 up, of at most 20 digits"
        )
        raise RecordError(Phrase(cause, value=quoted(text)))
    return int(digits)


def move_words(pieces: list[Piece]) -> Iterator[Piece]:
    """Each move's text and line, without the numbers of a numbered list."""
    if len(pieces) == 1 and plain_word(pieces[0].text) == "none":
        return
    number = 1
    for word in _words(pieces):
        if word.text not in (f"{number}.", f"{number})"):
            number += 1
            yield word


def _words(pieces: list[Piece]) -> Iterator[Piece]:
    """A line may be wrapped at a move's hyphen."""
    pending: Piece | None = None
    for line, text in pieces:
        for word in _COUNT.sub("x", _DASH.sub("-", text)).translate(_SEPARATORS).split():
            if pending and (pending.text.endswith("-") or word[0] == "-") and len(pending.text) < 4:
                pending = Piece(pending.line, pending.text + word)
                continue
            if pending:
                yield pending
            pending = Piece(line, word)
    if pending:
        yield pending


def parse_move(word: Piece, number: int) -> Move:
    try:
        return Move.parse(word.text.rstrip(".!"))
    except ValueError:
        cause = QT_TRANSLATE_NOOP(
            "Rules", "move {number}, {text}, is not a move; moves look like S-S, 3-5 or 7-F"
        )
        phrase = Phrase(cause, number=number, text=quoted(word.text))
        raise RecordError(at_line(word.line, phrase)) from None
