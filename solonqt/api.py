"""What `solonqt` exports. All of it is public and stays compatible."""

import warnings
from dataclasses import dataclass
from time import process_time
from typing import Any

from solonqt import records
from solonqt.coach.fair import advice
from solonqt.coach.teaching.fair_review import fair_review
from solonqt.core.moves import Move, Refusal
from solonqt.core.shuffle import random_deal
from solonqt.engine import registry
from solonqt.engine.fair.player import Effort
from solonqt.games import GAMES as _GAMES
from solonqt.games import OPTIONS
from solonqt.play.attempt import Attempt
from solonqt.play.history import History
from solonqt.play.position import describe
from solonqt.play.seen import seen_in
from solonqt.records import RecordError
from solonqt.records.deal_numbers import parse_deal
from solonqt.records.values import parse_value

__all__ = [
    "GAMES",
    "Advice",
    "Game",
    "IllegalMoveError",
    "RecordError",
    "Review",
    "Solution",
    "advise",
    "read_record",
    "review",
    "solve",
    "write_record",
]

GAMES = tuple(_GAMES)


class IllegalMoveError(ValueError):
    """A move was refused. The message says why."""


class Game:
    """A game in progress. Options are record keys, with `_` for `-`.

    `pack="AS TD ..."` gives the cards in place of a deal number.

    >>> game = Game("klondike", 24, draw=3)
    >>> game.play("3-F")
    >>> game.moves, game.score
    (['3-F'], 15)
    """

    def __init__(self, name: str, deal: int | None = None, **options: str | int | bool) -> None:
        values = {key.replace("_", "-"): str(value) for key, value in options.items()}
        pack = values.pop("pack", None)
        if unknown := values.keys() - OPTIONS.keys():
            raise ValueError(f"unknown option {min(unknown)!r}; options are: {', '.join(OPTIONS)}")
        kind = _GAMES[parse_value("game", name)]
        rules = kind({key: parse_value(key, value) for key, value in values.items()})
        if pack is not None:
            if deal is not None:
                raise ValueError("give either a deal or a pack, not both")
            keys = {"game": rules.name, "pack": pack, **rules.values}
            self._attempt = records.read_values(keys).attempt
            return
        number = random_deal() if deal is None else parse_deal(str(deal), rules.name)
        self._attempt = Attempt(History(rules, number))

    @property
    def name(self) -> str:
        return self._attempt.history.rules.name

    @property
    def deal(self) -> int | None:
        """None for a game that was given by its pack."""
        return self._attempt.history.deal or None

    @property
    def options(self) -> dict[str, str]:
        """The game's options, as a record writes them."""
        return dict(self._attempt.history.rules.values)

    @property
    def moves(self) -> list[str]:
        """The moves up to the present position."""
        return [str(move) for move in self._attempt.history.moves]

    @property
    def score(self) -> int | None:
        """Without time; None if no score is kept."""
        return self._attempt.history.score

    @property
    def won(self) -> bool:
        return self._attempt.history.won

    def position(self) -> dict[str, Any]:
        """The object that `solonqt show --json` prints."""
        return describe(self._attempt.history)

    def legal_moves(self) -> list[str]:
        history = self._attempt.history
        return [str(move) for move in history.rules.legal_moves(history.state)]

    def play(self, move: str) -> None:
        """Play a move such as `S-S` or `3-5`. Raises IllegalMoveError, and then nothing changes."""
        try:
            parsed = Move.parse(move.strip())
        except ValueError as error:
            raise IllegalMoveError(str(error)) from None
        played = self._attempt.history.play(parsed)
        if isinstance(played, Refusal):
            raise IllegalMoveError(f"{parsed}: {played.value}")

    def undo(self) -> None:
        """Take back the last move, if there is one."""
        self._attempt.history.undo()

    def redo(self) -> None:
        """Play the last undone move again, if there is one."""
        self._attempt.history.redo()

    def __repr__(self) -> str:
        deal = "from a pack" if self.deal is None else f"#{self.deal}"
        return f"<Game {self.name} {deal}, {self._attempt.history.move_count} moves>"


@dataclass(frozen=True)
class Solution:
    verdict: str  # "winnable", "unwinnable", or "unknown" when time ran out.
    moves: list[str]  # A line that wins from the position, if it is winnable.
    seconds: float  # CPU time of the search.


@dataclass(frozen=True)
class Advice:
    move: str | None  # None if the game is won, or the coach finds nothing that could still win.
    chance: float  # From 0 to 1: that of the coach winning if it plays on.
    choices: list[dict[str, Any]]  # The moves weighed, best first: `move`, `chance` and `line`.
    seconds: float  # CPU time.


@dataclass(frozen=True)
class Review:
    accuracy: int | None  # From 0 to 100. None if the game had no decision.
    marks: list[dict[str, Any]]  # In order, with the fields of those of `review --json`.
    seconds: float  # CPU time.


def read_record(text: str | bytes) -> Game:
    """The game in a record. Raises RecordError; what it ignores is reported as a UserWarning."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"expected a record's text or bytes, not {type(text).__name__}")
    reading = records.read_record(text)
    for warning in reading.warnings:
        warnings.warn(str(warning), stacklevel=2)
    game = Game.__new__(Game)
    game._attempt = reading.attempt
    return game


def write_record(game: Game) -> str:
    """The text of a `.solon` file, with any undone moves."""
    return records.write_record(game._attempt)


def solve(game: Game, seconds: float = 10.0) -> Solution:
    """Search the present position for at most `seconds` of CPU time, seeing every card."""
    if not seconds > 0:
        raise ValueError(f"seconds must be more than 0, not {seconds}")
    history = _history_of(game)
    found = registry.solve(history.rules, history.state, seconds)
    return Solution(found.verdict.value, [str(move) for move in found.moves], found.seconds)


def advise(game: Game, effort: str = "normal") -> Advice:
    """The fair coach's move, from only the cards that a player would have seen by now.

    `effort` is "quick", "normal" or "deep". It is counted in work, so the answer is repeatable.
    """
    if effort not in tuple(Effort):
        raise ValueError(f"effort cannot be {effort!r}; it is one of: {', '.join(Effort)}")
    start = process_time()
    seen = seen_in(_history_of(game))
    found = advice.advise(seen, Effort(effort))
    return Advice(**found.as_plain_data(seen), seconds=process_time() - start)


def review(game: Game) -> Review:
    """The fair coach's review of the moves so far. A game that is not won counts as given up."""
    start = process_time()
    found = fair_review(_history_of(game)).as_plain_data()
    return Review(**found, seconds=process_time() - start)


def _history_of(game: Game) -> History:
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}; read_record makes one")
    return game._attempt.history
