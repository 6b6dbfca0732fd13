"""What the session tells its listeners."""

from enum import Enum, auto
from typing import NamedTuple

from solonqt.core.moves import Step
from solonqt.results.result import Result
from solonqt.results.statistics import NewRecord


class Cause(Enum):
    DEALT = auto()
    LOADED = auto()
    MOVED = auto()
    UNDONE = auto()
    ENDED = auto()  # Given up, with the cards left as they lie.
    PAUSED = auto()  # A pause began or ended.
    OPTIONS = auto()  # The options or the totals changed, and the position did not.


class Outcome(NamedTuple):
    """A result that has just been counted."""

    result: Result
    records: frozenset[NewRecord]
    holes: tuple[int, ...]  # The round up to this hole, if the game was a hole of one.


class Change(NamedTuple):
    cause: Cause
    steps: tuple[Step, ...] = ()
    outcome: Outcome | None = None  # Of the game on the table, or of the one that it replaced.
    by_coach: bool = False
