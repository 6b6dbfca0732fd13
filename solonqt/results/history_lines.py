"""The lines of the history file: results, and whatever else changes the statistics."""

import json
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


class Accuracy(NamedTuple):
    """What a review made of a game."""

    id: str
    ended: str
    rules_key: str
    percent: int

    @property
    def game(self) -> str:
        return self.rules_key.partition(" ")[0]


Event = Result | Reset | BankReset | Charge | Accuracy


class Line(NamedTuple):
    number: int  # Rises by one with each line written.
    event: Event | None  # None for a kind that a later release added.


class NewerLineError(ValueError):
    """A later release wrote this line, in a format that this one must leave alone."""


_RESULT_TYPES = (str, str, str, int, bool, int, int, int | None, list, bool, str, str, bool)
_KINDS: dict[str, tuple[Any, tuple[Any, ...]]] = {
    "bank-reset": (BankReset, (str,)),
    "charge": (Charge, (str, str, int)),
    "accuracy": (Accuracy, (str, str, str, int)),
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
    if "kind" in fields:
        return _filled(*_KINDS[fields["kind"]], fields) if fields["kind"] in _KINDS else None
    result = _filled(Result, _RESULT_TYPES, {"repeat": False} | fields)
    assert isinstance(result, Result)
    ended = datetime.fromisoformat(result.ended).isoformat()
    return result._replace(ended=ended, aids=tuple(map(str, result.aids)))


def _filled(kind: Any, types: tuple[Any, ...], fields: dict[str, Any]) -> Event:
    values = [fields[name] for name in kind._fields]
    if not all(map(isinstance, values, types)):
        raise ValueError("a value of the wrong type")
    event: Event = kind(*values)
    return event
