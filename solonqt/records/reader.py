"""Turns a record into a game, or says why not."""

import re
from collections.abc import Callable, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from solonqt.core.moves import Refusal
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.games import GAMES, OPTIONS
from solonqt.play.attempt import Attempt
from solonqt.play.challenge_names import is_challenge
from solonqt.play.history import History
from solonqt.records.cleaning import clean_lines, decode
from solonqt.records.errors import NO_LINE, RecordError, at_line, quoted
from solonqt.records.fields import Fields, Piece
from solonqt.records.values import move_words, parse_move, parse_value, plain_word

MAX_BYTES = 2**20
MAX_MOVES = 50_000
_MAX_WARNINGS = 10


class Reading(NamedTuple):
    attempt: Attempt
    warnings: list[Phrase]


def read_file(path: Path) -> Reading:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        cause = QT_TRANSLATE_NOOP("Rules", "the file cannot be read ({reason})")
        raise RecordError(Phrase(cause, reason=reason)) from error
    return read_record(data)


def read_record(source: str | bytes, *, limited: bool = True) -> Reading:
    """Raises RecordError. The player's own saves are read with no limits, so none is ever lost."""
    if limited and _size(source) > MAX_BYTES:
        raise RecordError(Phrase(QT_TRANSLATE_NOOP("Rules", "a record may be at most 1 MB")))
    fields = Fields(clean_lines(decode(source) if isinstance(source, bytes) else source))
    fields.read()
    return _game_in(fields, limited)


def read_values(values: Mapping[str, str]) -> Reading:
    """The game that a record with these keys and values would hold. Raises RecordError."""
    fields = Fields([])
    fields.values = {
        key: [Piece(NO_LINE, " ".join(clean_lines(value)))] for key, value in values.items()
    }
    return _game_in(fields, limited=True)


def salvage_record(data: bytes) -> Attempt | None:
    """The game in a damaged record, up to the first move that cannot be trusted."""
    fields = Fields(clean_lines(data.decode("ascii", "replace")))
    fields.salvage()
    for key in OPTIONS.keys() & fields.values.keys():
        try:
            _setting(fields, key)
        except RecordError:
            del fields.values[key]  # The default is the best guess, and the moves will test it.
    try:
        history = _opening(fields)
    except RecordError:
        return None
    try:
        _replay(history, list(move_words(fields.values.get("moves", []))))
    except RecordError:
        fields.values.pop("undone", None)
    return _with_extras(history, fields, None)


def _game_in(fields: Fields, limited: bool) -> Reading:
    history = _opening(fields)
    words = move_words(fields.values.get("moves", []))
    moves = list(islice(words, MAX_MOVES + 1 if limited else None))
    if limited and len(moves) > MAX_MOVES:
        cause = Phrase(QT_TRANSLATE_NOOP("Rules", "a record may hold at most 50,000 moves"))
        raise RecordError(at_line(moves[-1].line, cause))
    _replay(history, moves)
    attempt = _with_extras(history, fields, MAX_MOVES if limited else None)
    return Reading(attempt, fields.warnings[:_MAX_WARNINGS])


def _size(source: str | bytes) -> int:
    if isinstance(source, bytes) or len(source) > MAX_BYTES:
        return len(source)
    return len(source.encode("utf-8", "replace"))


def _opening(fields: Fields) -> History:
    for key in ("game", "deal"):
        if key not in fields.values:
            cause = QT_TRANSLATE_NOOP("Rules", 'the record has no "{key}:" line')
            raise RecordError(Phrase(cause, key=key))
    game = GAMES[_setting(fields, "game")]
    options = {o.key: _setting(fields, o.key) for o in game.options if o.key in fields.values}
    return History(game(options), int(_setting(fields, "deal")))


def _setting(fields: Fields, key: str) -> str:
    value = None
    for line, text in fields.values[key]:
        try:
            parsed = parse_value(key, text)
        except RecordError as error:
            raise RecordError(at_line(line, error.phrase)) from None
        if value not in (None, parsed):
            cause = QT_TRANSLATE_NOOP("Rules", "{key} is given twice, as {first} and as {second}")
            raise RecordError(at_line(line, Phrase(cause, key=key, first=value, second=parsed)))
        value = parsed
    assert value is not None
    return value


def _replay(history: History, words: list[Piece]) -> None:
    for word in words:
        number = history.move_count + 1
        move = parse_move(word, number)
        played = history.play(move)
        if isinstance(played, Refusal):
            cause = QT_TRANSLATE_NOOP("Rules", "move {number}, {move}, is not legal. {reason}")
            phrase = Phrase(cause, number=number, move=str(move), reason=played.phrase)
            raise RecordError(at_line(word.line, phrase))


def _with_extras(history: History, fields: Fields, move_limit: int | None) -> Attempt:
    """Read what the writer adds. None of it changes the position, so a fault only warns."""

    def extra(key: str, valid: Callable[[str], object]) -> str:
        if key not in fields.values:
            return ""
        text = plain_word(" ".join(piece.text for piece in fields.values[key]))
        if valid(text):
            return text
        cause = QT_TRANSLATE_NOOP("Rules", "{key} cannot be {value} and is ignored")
        line = fields.values[key][0].line
        fields.warnings.append(at_line(line, Phrase(cause, key=key, value=quoted(text))))
        return ""

    def flag(key: str) -> bool:
        return extra(key, lambda text: text in ("yes", "no")) == "yes"

    attempt = Attempt(history, extra("attempt", re.compile("[0-9a-f]{1,32}").fullmatch))
    attempt.challenge = extra("challenge", is_challenge)
    attempt.seconds = int(extra("time", re.compile("[0-9]{1,9}").fullmatch) or 0)
    attempt.timed, attempt.cumulative = flag("timed"), flag("cumulative")
    attempt.practice, attempt.repeat = flag("practice"), flag("repeat")
    attempt.grade = extra("grade", re.compile("[a-z-]{1,20}").fullmatch)
    # A later release's aids are kept, and the game stays an aided one.
    attempt.aids = set(
        extra("aids", re.compile("[a-z0-9 ,-]{0,400}").fullmatch).replace(",", " ").split()
    )

    present = history.move_count
    room = None if move_limit is None else move_limit - present
    try:
        _replay(history, list(islice(move_words(fields.values.get("undone", [])), room)))
    except RecordError as error:
        cause = QT_TRANSLATE_NOOP("Rules", "some undone moves are ignored: {reason}")
        fields.warnings.append(Phrase(cause, reason=error.phrase))
    history.move_count = present

    for word in extra("joined", re.compile("[0-9 ]*").fullmatch).split():
        if len(word) < 10 and 1 < int(word) <= len(history.entries):
            history.entries[int(word) - 1] = history.entries[int(word) - 1]._replace(joined=True)
    return attempt
