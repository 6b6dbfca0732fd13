"""Sorts the lines of a record under their keys, and tells them from the talk around them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice

from solonqt.core.moves import KEY_LETTERS, SOURCE_PATTERN
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.games import GAMES, OPTIONS
from solonqt.records.errors import (
    TOO_MUCH_TEXT,
    NewerRecordError,
    NoHeaderError,
    Piece,
    RecordError,
    at_line,
    quoted,
)
from solonqt.records.writer import FORMAT

CARD_KEYS = ("pack", "position")  # Each takes the place of `deal`.
_LIST_KEYS = ("moves", "undone", "joined", *CARD_KEYS)
_EXTRA_KEYS = (
    *("attempt", "challenge", "time", "timed", "cumulative"),
    *("practice", "repeat", "grade", "aids", "played", "exercise", "move-count"),
)
_HEADER = re.compile(r"(?i)solonqt ?:? ?v?([0-9]{1,6})(?:\.0)?[.,;]*(?: (.*))?")
_FIELD = re.compile(r"([A-Za-z][\w -]{0,40}?) ?[:=] ?(.*)")
_STARTS_WITH_MOVE = rf"(?i)(?:{SOURCE_PATTERN}) ?-+>? ?(?:C?[0-9]|[{KEY_LETTERS}]\b|$)"
_STARTS_A_LIST = re.compile(rf"{_STARTS_WITH_MOVE}|[0-9]+(?:[.)] \w\w? ?-|[0-9 ]*$)")
_CARDS = r"(?:10|[2-9ATJQK]) ?[CDHS\u2660-\u2667]\W.*"
_STARTS_WITH = {  # The next line of a list of cards that was wrapped.
    "pack": rf"(?i){_CARDS}",
    "position": rf"(?i)(?:/ |(?:C?[0-9]{{1,2}}|F) (?:{_CARDS}|$)|{_CARDS}).*",
}
_WORD = r"[^\W\d_]{3}[^\W\d_]*"
_MOST_ODD_LINES = 5000
_RULE = re.compile(r"[-_=~*.]+")


class _Keys:
    """What depends on the games and their options, which may be registered at any time."""

    def __init__(self, games: tuple[str, ...], options: tuple[str, ...]) -> None:
        self.setup = ("game", "deal", *options)
        keys = (*self.setup, *_LIST_KEYS, *_EXTRA_KEYS)
        self._by_letters = {key.replace("-", ""): key for key in keys}
        names = (*games, *options)
        self.half_names = {
            name[: end + 1] for name in names for end, char in enumerate(name) if char == "-"
        }
        any_key = "|".join(key.replace("-", "[-_ ]?") for key in keys)
        value = rf"\S+|\w{{1,2}}-\w.*|(?:\w{{1,2}} )?{_CARDS}|(?<=moves)"
        self.without_colon = rf"(?i)({any_key})(?: (?:- )?|$)({value})"
        self.inside_line = rf"(?i) (?=(?:{any_key}) ?:)"

    def known(self, name: str) -> str:
        return self._by_letters.get(re.sub("[-_ ]", "", name.lower()), "")


_keys_of = cache(_Keys)


def _keys() -> _Keys:
    return _keys_of(tuple(GAMES), tuple(OPTIONS))


class Fields:
    def __init__(self, lines: list[str]) -> None:
        self.values: dict[str, list[Piece]] = {}
        self.warnings: list[Phrase] = []
        self.unknown: dict[str, list[str]] = {}  # The lines of each unknown key's value.
        self.unknown_warnings: list[Phrase] = []  # Those of `warnings` that name an unknown key.
        self._lines = lines
        self._keys = _keys()
        self._key = ""  # The key that a line without one continues.
        self._apart = False  # A blank line or a rule came just before.
        self._interruption: Piece | None = None  # Talk, or an unknown key, since that key.

    def read(self, *, limited: bool) -> None:
        odd_lines = 0  # Those that do more than go on with a list of moves.
        for piece in self._body():
            if self._goes_on_with_moves(piece.text):
                self.values[self._key].append(piece)
                self._apart = False
                continue
            if (odd_lines := odd_lines + 1) > _MOST_ODD_LINES and limited:
                raise RecordError(TOO_MUCH_TEXT)
            if piece.text == "--":  # A mail signature follows.
                self._interruption = piece
            if _RULE.fullmatch(piece.text):
                self._apart = True
                continue
            self._take(piece)
            self._apart = False

    def salvage(self) -> None:
        """Take every line that makes sense, with or without a header."""
        for number, text in enumerate(self._lines, 1):
            if text:
                with suppress(RecordError):
                    self._take(Piece(number, text))

    def _body(self) -> Iterator[Piece]:
        """The lines of text after the header, with keys that ran together on a line each."""
        start = self._header()
        flowed = False  # This paragraph lost its line ends, and may be wrapped anywhere.
        for number, text in _unwrapped([start.text, *self._lines[start.line :]], start.line):
            if not text:
                flowed, self._apart = False, True
                continue
            if _header_in(text):
                cause = QT_TRANSLATE_NOOP(
                    "Record errors", "a second record starts here; keep one at a time"
                )
                raise RecordError(at_line(number, Phrase(cause)))
            flowed = flowed or number == start.line or self._runs_together(text)
            for part in re.split(self._keys.inside_line, text) if flowed else [text]:
                yield Piece(number, part)

    def _runs_together(self, text: str) -> bool:
        if ":" in text and self._continues_cards(text):
            return True
        return self._awaits_value() or (text.count(":") > 1 and bool(_key_of(text)))

    def _header(self) -> Piece:
        """The header's line and what follows on it. A title or mail headers may come before."""
        numbered = (Piece(number, text) for number, text in enumerate(self._lines, 1) if text)
        lines = list(islice(numbered, _MOST_ODD_LINES))
        if not lines:
            raise RecordError(Phrase(QT_TRANSLATE_NOOP("Record errors", "the record is empty")))
        for find in (_header_in, _header_after_talk):
            for order, (number, text) in enumerate(lines):
                if header := find(text):
                    _check_version(number, int(header[1]))
                    _check_title(lines[:order])
                    return Piece(number, header[2] or "")
        cause = QT_TRANSLATE_NOOP("Record errors", 'a game record starts with the line "solonqt 1"')
        raise NoHeaderError(at_line(lines[0].line, Phrase(cause)))

    def _take(self, piece: Piece) -> None:
        field = _FIELD.fullmatch(piece.text) or re.fullmatch(self._keys.without_colon, piece.text)
        key = self._keys.known(field[1]) if field else ""
        if field and key:
            self._key, self._interruption = key, None
            self.values.setdefault(key, []).append(Piece(piece.line, field[2]))
        elif field and not re.match(_STARTS_WITH_MOVE, piece.text):
            cause = QT_TRANSLATE_NOOP("Record errors", "unknown key {key} is ignored")
            self.warnings.append(at_line(piece.line, Phrase(cause, key=quoted(field[1]))))
            self.unknown_warnings.append(self.warnings[-1])
            self.unknown[field[1]] = [field[2]]
            # A later release may add a key whose value is moves on several lines.
            self._key = "unknown" if re.match(_STARTS_WITH_MOVE, field[2]) else self._key
            self._interruption = None if self._key == "unknown" else piece
        elif self._awaits_value():
            self.values[self._key][-1] = piece
        elif self._is_talk(piece.text):
            cause = QT_TRANSLATE_NOOP(
                "Record errors", "{text} is not part of the record and is ignored"
            )
            self.warnings.append(at_line(piece.line, Phrase(cause, text=quoted(piece.text))))
            self._interruption = self._interruption or piece
        elif self._interruption and self._key in _LIST_KEYS:
            cause = QT_TRANSLATE_NOOP("Record errors", "{text} stands among the moves; remove it")
            line, text = self._interruption
            raise RecordError(at_line(line, Phrase(cause, text=quoted(text))))
        elif self._key in _LIST_KEYS:
            self.values[self._key].append(piece)
        elif self._key == "unknown":
            self.unknown[next(reversed(self.unknown))].append(piece.text)
        else:
            cause = QT_TRANSLATE_NOOP(
                "Record errors", '{text} has no key, such as "moves:", before it'
            )
            raise RecordError(at_line(piece.line, Phrase(cause, text=quoted(piece.text))))

    def _goes_on_with_moves(self, text: str) -> bool:
        is_open = self._key in ("moves", "undone", "joined") and not self._interruption
        return is_open and bool(_STARTS_A_LIST.match(text))

    def _awaits_value(self) -> bool:
        """Whether a line was wrapped between a key and its value."""
        return self._key in self._keys.setup and not self.values[self._key][-1].text

    def _continues_cards(self, text: str) -> bool:
        return self._key in CARD_KEYS and bool(re.fullmatch(_STARTS_WITH[self._key], text + " "))

    def _is_talk(self, text: str) -> bool:
        """A title, a greeting or a signature. What could be mistyped moves is never talk."""
        if re.match(_STARTS_WITH_MOVE, text):
            return False
        if self._continues_cards(text):
            return False
        if self._interruption:
            return not any(re.match(_STARTS_WITH_MOVE, word) for word in text.split()[1:2])
        words = len(re.findall(_WORD, text))
        if self._key not in _LIST_KEYS:
            return words > 0
        has_moves = sum(bool(re.match(_STARTS_WITH_MOVE, word)) for word in text.split())
        return words > has_moves if self._apart else words > 1 and not has_moves


def _header_in(text: str) -> re.Match[str] | None:
    header = _HEADER.fullmatch(text)
    return header if header and (not header[2] or _FIELD.match(header[2])) else None


def _header_after_talk(text: str) -> re.Match[str] | None:
    """As in "Try this one: solonqt 1"."""
    start = text.lower().rfind("solonqt")
    return _header_in(text[start:]) if start > 0 else None


def _check_version(line: int, version: int) -> None:
    if version > FORMAT:
        cause = QT_TRANSLATE_NOOP("Record errors", "format version {version} needs a newer SolonQt")
        raise NewerRecordError(at_line(line, Phrase(cause, version=version)))
    if version < 1:
        cause = QT_TRANSLATE_NOOP("Record errors", "there is no format version {version}")
        raise RecordError(at_line(line, Phrase(cause, version=version)))


def _check_title(lines: list[Piece]) -> None:
    """An option or moves that were passed over as a title would give the wrong game."""
    for line, text in lines:
        if _key_of(text) in ("moves", *OPTIONS):
            cause = QT_TRANSLATE_NOOP(
                "Record errors", '{text} must come after the line "solonqt 1"'
            )
            raise RecordError(at_line(line, Phrase(cause, text=quoted(text))))


def _unwrapped(lines: list[str], first: int) -> Iterator[Piece]:
    """Numbered lines. A name that was wrapped at its hyphen is whole on the later line."""
    carried, half_names = "", _keys().half_names
    for number, text in enumerate(lines, first):
        if not (text or carried or (number > first and lines[number - first - 1])):
            continue  # One blank line says as much as a million.
        text, carried = carried + text, ""
        if text.endswith("-"):
            before, _, word = text.rpartition(" ")
            if word.lower() in half_names:
                text, carried = before, word
        yield Piece(number, text)
    yield Piece(first + len(lines) - 1, carried)


def _key_of(text: str) -> str:
    field = _FIELD.fullmatch(text)
    return _keys().known(field[1]) if field else ""
