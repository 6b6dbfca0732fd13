"""Turns a record into a game, or says why not."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from solonqt.core.moves import Refusal
from solonqt.core.options import Option
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import Rules
from solonqt.games import GAMES, OPTIONS
from solonqt.play.attempt import Attempt
from solonqt.play.challenge_names import is_challenge
from solonqt.play.history import History
from solonqt.records.cleaning import clean_lines, plain_text
from solonqt.records.deal_numbers import parse_deal, parse_named_deal
from solonqt.records.decoding import decode
from solonqt.records.errors import (
    NO_LINE,
    TOO_MUCH_TEXT,
    NoHeaderError,
    Piece,
    RecordError,
    UnknownRulesError,
    at_line,
    illegal_move,
    quoted,
)
from solonqt.records.fields import CARD_KEYS, Fields
from solonqt.records.values import allowed_value, move_words, parse_move, parse_value, plain_word

MAX_BYTES = 2**20
MAX_MOVES = 50_000
_MANY_MOVES = 2000
_MAX_WARNINGS = 10
_LONGEST_CARD_LIST = 5000  # Characters. Two packs take 312.


class Reading(NamedTuple):
    attempt: Attempt
    warnings: list[Phrase]


def read_file(path: Path) -> Reading:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        cause = QT_TRANSLATE_NOOP("Record errors", "the file cannot be read ({reason})")
        raise RecordError(Phrase(cause, reason=reason)) from error
    return read_record(data)


def read_record(source: str | bytes, *, limited: bool = True) -> Reading:
    """A record, a posted board or solution, or a title such as `Golf #906`. Raises RecordError.

    The player's own saves are read with no limits, so none is ever lost, and keep unknown keys.
    """
    if limited and _size(source) > MAX_BYTES:
        raise RecordError(
            Phrase(QT_TRANSLATE_NOOP("Record errors", "a record may be at most 1 MB"))
        )
    if isinstance(source, bytes):  # Our own saves are UTF-8.
        source = decode(source) if limited else source.decode(errors="replace")
    text = plain_text(source)
    lines = clean_lines(text, limited=limited)
    fields = Fields(lines)
    try:
        fields.read(limited=limited)
    except NoHeaderError:
        if not limited or not (history := _without_header(text, lines)):
            raise
        return Reading(_with_extras(history, Fields([]), None), [])
    return _game_in(fields, limited)


def read_values(values: Mapping[str, str]) -> Reading:
    """The game that a record with these keys and values would hold. Raises RecordError."""
    fields = Fields([])
    for key, value in values.items():  # In a title, "#" starts no comment.
        text = value if key == "deal" else " ".join(clean_lines(plain_text(value)))
        fields.values[key] = [Piece(NO_LINE, text)]
    return _game_in(fields, limited=True)


def salvage_record(data: bytes) -> Attempt | None:
    """The game in a damaged record, up to the first move that cannot be trusted."""
    try:
        fields = Fields(clean_lines(plain_text(decode(data))))
    except RecordError:
        return None
    fields.salvage()
    for key in OPTIONS.keys() & fields.values.keys():
        try:
            _setting(fields, key, partial(parse_value, key))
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
        cause = Phrase(QT_TRANSLATE_NOOP("Record errors", "a record may hold at most 50,000 moves"))
        raise RecordError(at_line(moves[-1].line, cause))
    if cut := _sign_of_a_cut(fields, len(moves)):
        fields.warnings.insert(0, cut)
    try:
        if limited and len(moves) > _MANY_MOVES:
            _check_moves(history, moves)
        _replay(history, moves)
    except RecordError as error:
        # The moves may need an option that this release does not know.
        raise (UnknownRulesError if fields.unknown else RecordError)(error.phrase) from None
    if not limited:
        fields.warnings = [each for each in fields.warnings if each not in fields.unknown_warnings]
        _keep_later_challenge(fields)
    attempt = _with_extras(history, fields, MAX_MOVES if limited else None)
    if not limited:
        attempt.unknown_keys = {key: "\n".join(lines) for key, lines in fields.unknown.items()}
    return Reading(attempt, fields.warnings[:_MAX_WARNINGS])


def _sign_of_a_cut(fields: Fields, found: int) -> Phrase | None:
    """Cut at a line end, a record would read as a sound, shorter one."""
    written = fields.values["move-count"][0].text if "move-count" in fields.values else ""
    if not re.fullmatch("[0-9]{1,9}", written):
        return None
    if "moves" not in fields.values:
        cause = QT_TRANSLATE_NOOP(
            "Record errors", 'the record seems to be cut short: it has no "moves:" line'
        )
        return Phrase(cause)
    cause = QT_TRANSLATE_NOOP(
        "Record errors", "the record seems to be cut short: it has {found} of its {count} moves"
    )
    return Phrase(cause, found=found, count=int(written)) if found < int(written) else None


def _keep_later_challenge(fields: Fields) -> None:
    text = " ".join(piece.text for piece in fields.values.get("challenge", []))
    if re.fullmatch("(?!daily|mystery|goal|extra)[a-z][a-z0-9 -]*", text):
        fields.unknown["challenge"] = [text]
        del fields.values["challenge"]


def _without_header(text: str, lines: list[str]) -> History | None:
    from solonqt.records.posts import read_post  # Not needed at start-up.

    has_lost_its_header = _key_in(lines, "game") and any(_key_in(lines, key) for key in CARD_KEYS)
    return None if has_lost_its_header else read_post(text)


def _key_in(lines: list[str], key: str) -> bool:
    return any(line.lower().startswith(f"{key}:") for line in lines if line)


def _size(source: str | bytes) -> int:
    if isinstance(source, bytes) or len(source) > MAX_BYTES:
        return len(source)
    return len(source.encode("utf-8", "replace"))


def _opening(fields: Fields) -> History:
    values = fields.values
    if "game" not in values and "deal" in values:  # A pasted title names the game too.
        line, text = values["deal"][0]
        with suppress(RecordError):
            if named := parse_named_deal(text).game:
                values["game"] = [Piece(line, named)]
    for key in ("game", "deal"):
        if key not in values and not (key == "deal" and values.keys() & CARD_KEYS):
            cause = QT_TRANSLATE_NOOP("Record errors", 'the record has no "{key}:" line')
            raise RecordError(Phrase(cause, key=key))
    game = GAMES[_setting(fields, "game", partial(parse_value, "game"))]
    given = (option for option in game.options if option.key in values)
    rules = game({o.key: _setting(fields, o.key, partial(_option_value, o)) for o in given})
    if values.keys() & CARD_KEYS:
        return _from_cards(fields, rules)
    return History(rules, int(_setting(fields, "deal", lambda text: parse_deal(text, game.name))))


def _from_cards(fields: Fields, rules: Rules) -> History:
    from solonqt.records.packs import check_pack, parse_cards  # Not needed at start-up.
    from solonqt.records.position_line import read_position

    *others, key = (key for key in ("deal", *CARD_KEYS) if key in fields.values)
    pieces = fields.values[key]
    text = " ".join(piece.text for piece in pieces)
    if len(text) > _LONGEST_CARD_LIST:
        raise RecordError(at_line(pieces[0].line, TOO_MUCH_TEXT))
    if others:
        cause = QT_TRANSLATE_NOOP(
            "Record errors", 'a record has "{first}:" or "{second}:", but not both'
        )
        raise RecordError(at_line(pieces[0].line, Phrase(cause, first=others[0], second=key)))
    cards = list(parse_cards(pieces)) if key == "pack" else []  # A bad card names its own line.
    try:
        if key == "position":
            return History(rules, 0, start=read_position(rules, text))
        check_pack(cards, rules)
    except RecordError as error:
        raise RecordError(at_line(pieces[0].line, error.phrase)) from None
    return History(rules, 0, cards)


def _option_value(option: Option, text: str) -> str:
    return allowed_value(option.key, text, option.values)


def _setting(fields: Fields, key: str, parse: Callable[[str], object]) -> str:
    value = None
    for line, text in fields.values[key]:
        try:
            parsed = str(parse(text))
        except RecordError as error:
            raise type(error)(at_line(line, error.phrase)) from None
        if value not in (None, parsed):
            cause = QT_TRANSLATE_NOOP(
                "Record errors", "{key} is given twice, as {first} and as {second}"
            )
            raise RecordError(at_line(line, Phrase(cause, key=key, first=value, second=parsed)))
        value = parsed
    assert value is not None
    return value


def _check_moves(history: History, words: list[Piece]) -> None:
    """Finds a bad move far sooner than `_replay`, since a very long game goes round in circles."""
    rules = history.rules
    states = [history.state]
    numbers = {history.state: 0}
    outcomes: dict[tuple[int, str], int] = {}
    current = 0
    for number, word in enumerate(words, 1):
        if (current, word.text) not in outcomes:
            move = parse_move(word, number)
            played = rules.play(states[current], move)
            if isinstance(played, Refusal):
                raise RecordError(at_line(word.line, illegal_move(number, str(move), played)))
            states.append(rules.canonical(played.state))
            outcomes[current, word.text] = numbers.setdefault(states[-1], len(states) - 1)
        current = outcomes[current, word.text]


def _replay(history: History, words: list[Piece]) -> None:
    if history.rules.cells and words and re.fullmatch(r"\w\w", words[0].text):
        from solonqt.records.standard_notation import play_standard_moves

        play_standard_moves(history, words)
        return
    for word in words:
        number = history.move_count + 1
        move = parse_move(word, number)
        played = history.play(move)
        if isinstance(played, Refusal):
            raise RecordError(at_line(word.line, illegal_move(number, str(move), played)))


def _with_extras(history: History, fields: Fields, move_limit: int | None) -> Attempt:
    """Read what the writer adds. None of it changes the position, so a fault only warns."""

    def extra(key: str, valid: Callable[[str], object]) -> str:
        if key not in fields.values:
            return ""
        text = plain_word(" ".join(piece.text for piece in fields.values[key]))
        if valid(text):
            return text
        cause = QT_TRANSLATE_NOOP("Record errors", "{key} cannot be {value} and is ignored")
        line = fields.values[key][0].line
        fields.warnings.append(at_line(line, Phrase(cause, key=key, value=quoted(text))))
        return ""

    def flag(key: str) -> bool:
        return extra(key, lambda text: text in ("yes", "no")) == "yes"

    attempt = Attempt(history, extra("attempt", re.compile("[0-9a-f]{1,32}").fullmatch))
    attempt.challenge = extra("challenge", is_challenge)
    attempt.seconds = int(extra("time", re.compile("[0-9]{1,9}").fullmatch) or 0)
    attempt.timed, attempt.cumulative = flag("timed"), flag("cumulative")
    attempt.practice, attempt.repeat = flag("practice") or not history.deal, flag("repeat")
    attempt.played, attempt.exercise = flag("played"), flag("exercise")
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
        cause = QT_TRANSLATE_NOOP("Record errors", "some undone moves are ignored: {reason}")
        fields.warnings.append(Phrase(cause, reason=error.phrase))
    history.move_count = present

    for word in extra("joined", re.compile("[0-9 ]*").fullmatch).split():
        if len(word) < 10 and 1 < int(word) <= len(history.entries):
            history.entries[int(word) - 1] = history.entries[int(word) - 1]._replace(joined=True)
    return attempt
