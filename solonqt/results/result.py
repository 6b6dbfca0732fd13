"""A finished game, as one line of the history file."""

import json
from datetime import datetime
from typing import Any, NamedTuple

from solonqt.core.rules import Rules
from solonqt.games import rules_from_key
from solonqt.play.attempt import Attempt
from solonqt.records import write_record


class Result(NamedTuple):
    id: str
    ended: str  # Local time, as 2026-12-25T18:30:00.
    rules_key: str
    deal: int
    won: bool
    seconds: int
    moves: int
    score: int | None  # With time, in a timed game.
    aids: tuple[str, ...]
    cumulative: bool
    challenge: str
    record: str

    @classmethod
    def of(cls, attempt: Attempt, ended: datetime) -> "Result":
        history = attempt.history
        return cls(
            id=attempt.id,
            ended=ended.isoformat(timespec="seconds"),
            rules_key=history.rules.key,
            deal=history.deal,
            won=attempt.players_win,
            seconds=attempt.seconds,
            moves=history.move_count,
            score=attempt.score,
            aids=tuple(sorted(attempt.aids)),
            cumulative=attempt.cumulative,
            challenge=attempt.challenge,
            record=write_record(attempt),
        )

    @property
    def game(self) -> str:
        return self.rules_key.partition(" ")[0]

    @property
    def rules(self) -> Rules:
        return rules_from_key(self.rules_key)


class Reset(NamedTuple):
    """The player cleared a game's statistics. Kept so that a rebuild does not undo it."""

    game: str


class Line(NamedTuple):
    number: int  # Rises by one with each line written.
    event: Result | Reset


class NewerLineError(ValueError):
    """A later release wrote this line."""


FORMAT = 1
_RESULT_TYPES: tuple[Any, ...] = (
    str,
    str,
    str,
    int,
    bool,
    int,
    int,
    int | None,
    list,
    bool,
    str,
    str,
)


def encode_line(line: Line) -> bytes:
    event = line.event
    body = {"reset": event.game} if isinstance(event, Reset) else event._asdict()
    return json.dumps({"format": FORMAT, "n": line.number, **body}).encode() + b"\n"


def decode_line(data: bytes) -> Line:
    """Raises ValueError if the line is damaged."""
    try:
        fields = json.loads(data)
        if fields["format"] > FORMAT:
            raise NewerLineError
        number = int(fields["n"])
        if "reset" in fields:
            return Line(number, Reset(str(fields["reset"])))
        values = [fields[name] for name in Result._fields]
    except (KeyError, TypeError, OverflowError, RecursionError) as error:
        raise ValueError("not a line of the history") from error
    if not all(map(isinstance, values, _RESULT_TYPES)):
        raise ValueError("a value of the wrong type")
    result = Result(*values)
    rules_from_key(result.rules_key)
    datetime.fromisoformat(result.ended)
    return Line(number, result._replace(aids=tuple(map(str, result.aids))))
