"""The lines of the history file: results, and whatever else changes the statistics."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from solonqt.results.result import Result

FORMAT = 2


class Reset(NamedTuple):
    """The player cleared a game's statistics. Kept so that a rebuild does not undo it."""

    game: str


class BankReset(NamedTuple):
    """The player cleared a game's cumulative Vegas score, and nothing else."""

    game: str


class Charge(NamedTuple):
    """A cumulative Vegas deal was shown but not played. It is paid for, though it is no loss."""

    id: str
    game: str
    dollars: int


class ChallengeMet(NamedTuple):
    """A goal was met, or the day's puzzle solved. Neither needs a result."""

    game: str
    challenge: str


class OldAccuracy(NamedTuple):
    """From release 1.1, which judged single moves. It cannot be compared with a `Review`'s."""

    id: str
    ended: str
    rules_key: str
    percent: int

    @property
    def game(self) -> str:
        return self.rules_key.partition(" ")[0]


class StoredMark(NamedTuple):
    """A decision that a review marked."""

    number: int  # Of its move in the result's record, from 1.
    mark: str  # As `solonqt review` spells it.
    points: int  # What it cost, of the chance of winning.
    habit: str  # Empty if it broke none. It may be a later release's.


class Review(NamedTuple):
    """What a review made of a game's decisions."""

    id: str
    ended: str
    rules_key: str
    percent: int  # The accuracy.
    marks: tuple[StoredMark, ...] = ()

    @classmethod
    def from_data(cls, values: Sequence[Any]) -> "Review":
        """From its fields, as JSON gives them back. Raises TypeError or ValueError if damaged."""
        review: Review = _typed(cls, (str, str, str, int, list), values)
        marks = (_typed(StoredMark, (int, str, int, str), each) for each in review.marks)
        return review._replace(marks=tuple(marks))

    @property
    def game(self) -> str:
        return self.rules_key.partition(" ")[0]


Event = Result | Reset | BankReset | Charge | ChallengeMet | OldAccuracy | Review


class Line(NamedTuple):
    number: int  # Rises by one with each line written.
    event: Event | None  # None for a kind that a later release added.


class NewerLineError(ValueError):
    """A later release wrote this line, in a format that this one must leave alone."""


_RESULT_TYPES = (str, str, str, int, bool, int, int, int | None, list, bool, str, str, bool)
_KINDS: dict[str, tuple[Any, tuple[Any, ...]]] = {
    "bank-reset": (BankReset, (str,)),
    "charge": (Charge, (str, str, int)),
    "challenge-met": (ChallengeMet, (str, str)),
    "accuracy": (OldAccuracy, (str, str, str, int)),
}
# A result up to its record, as `encode_line` spells it. Matching is ten times quicker than
# decoding, which is left for lines that are spelled otherwise.
RESULT_START = (
    rb'\{"format": [12], "n": (?P<number>[0-9]+), "id": "(?P<id>\w*)", '
    rb'"ended": "(?P<ended>[0-9]{4}-(?:0[1-9]|1[0-2])-[0-3][0-9]T[0-9:]{8})", '
    rb'"rules_key": "(?P<rules_key>[\w =-]+)", "deal": (?P<deal>[0-9]+), '
    rb'"won": (?:(?P<won>true)|false), "seconds": (?P<seconds>[0-9]+), '
    rb'"moves": (?P<moves>[0-9]+), "score": (?:(?P<score>-?[0-9]+)|null), '
    rb'"aids": \[(?P<aids>[\w", -]*)\], "cumulative": (?:(?P<cumulative>true)|false), '
    rb'"challenge": "(?P<challenge>[\w -]*)", '
    rb'(?:"repeat": (?:(?P<repeat>true)|false), )?"record": "'
)


def encode_line(line: Line) -> bytes:
    event = line.event
    assert event is not None
    body = event._asdict()
    if isinstance(event, Result):
        body["record"] = body.pop("record")  # Last, for `RESULT_START`.
    elif isinstance(event, Reset):
        body = {"reset": event.game}
    elif isinstance(event, Review):
        body = {"kind": "review", **body}
    else:
        body = {"kind": next(name for name in _KINDS if _KINDS[name][0] is type(event)), **body}
    return json.dumps({"format": FORMAT, "n": line.number, **body}).encode() + b"\n"


def decode_line(data: bytes) -> Line:
    """Raises ValueError if the line is damaged. Unknown games, aids and keys are no damage."""
    try:
        fields = json.loads(data)
        if fields["format"] > FORMAT:
            raise NewerLineError
        return Line(int(fields["n"]), _event(fields))
    except (KeyError, TypeError, OverflowError, RecursionError) as error:
        raise ValueError("not a line of the history") from error


def _event(fields: dict[str, Any]) -> Event | None:
    if "reset" in fields:
        return Reset(str(fields["reset"]))
    if fields.get("kind") == "review":
        return Review.from_data([fields[name] for name in Review._fields])
    if "kind" in fields:
        return _filled(*_KINDS[fields["kind"]], fields) if fields["kind"] in _KINDS else None
    result = _filled(Result, _RESULT_TYPES, {"repeat": False} | fields)
    assert isinstance(result, Result)
    ended = datetime.fromisoformat(result.ended).isoformat()
    return result._replace(ended=ended, aids=tuple(map(str, result.aids)))


def _filled(kind: Any, types: tuple[Any, ...], fields: dict[str, Any]) -> Event:
    event: Event = _typed(kind, types, [fields[name] for name in kind._fields])
    return event


def _typed(kind: Any, types: tuple[Any, ...], values: Sequence[Any]) -> Any:
    if len(values) != len(types) or not all(map(isinstance, values, types)):
        raise ValueError("a value of the wrong type")
    return kind(*values)
