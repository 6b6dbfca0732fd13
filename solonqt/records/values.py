"""Reads single values: the game, the deal number, options and lists of moves."""

import re
from collections.abc import Iterator

from solonqt.core.moves import Move
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.games import GAMES, OPTIONS
from solonqt.records.deal_numbers import game_named, parse_deal
from solonqt.records.errors import Piece, RecordError, UnknownRulesError, at_line, quoted

_SYNONYMS = {
    **dict.fromkeys(("y", "true", "on"), "yes"),
    **dict.fromkeys(("n", "false", "off"), "no"),
    "one": "1",
    "two": "2",
    "three": "3",
    "four": "4",
}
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
    if key == "game":
        return _game(text)
    return allowed_value(key, text, OPTIONS[key].values)


def _game(text: str) -> str:
    if game := game_named(plain_word(text)):
        return game
    from difflib import get_close_matches

    games = {n.lower(): name for name, game in GAMES.items() for n in (name, *game.other_names)}
    nearest = get_close_matches(text[:40].lower(), games, cutoff=0)
    cause = QT_TRANSLATE_NOOP("Record errors", "game cannot be {value}; the nearest are: {games}")
    names = ", ".join(dict.fromkeys(games[name] for name in nearest))
    raise UnknownRulesError(Phrase(cause, value=quoted(text), games=names))


def allowed_value(key: str, text: str, allowed: tuple[str, ...]) -> str:
    value = re.sub("[ _]", "-", plain_word(text))
    if value not in allowed:
        cause = QT_TRANSLATE_NOOP(
            "Record errors", "{key} cannot be {value}; it is one of: {allowed}"
        )
        phrase = Phrase(cause, key=key, value=quoted(text), allowed=", ".join(allowed))
        raise UnknownRulesError(phrase)
    return value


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
            "Record errors", "move {number}, {text}, is not a move; moves look like S-S, 3-5 or 7-F"
        )
        phrase = Phrase(cause, number=number, text=quoted(word.text))
        raise RecordError(at_line(word.line, phrase)) from None
