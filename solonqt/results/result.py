"""A finished game."""

from datetime import datetime
from functools import cache
from typing import NamedTuple

from solonqt.core.rules import Rules
from solonqt.games import rules_from_key
from solonqt.play.attempt import Attempt
from solonqt.play.challenge_names import is_goal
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
    repeat: bool = False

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
            repeat=attempt.repeat,
        )

    @property
    def game(self) -> str:
        return self.rules_key.partition(" ")[0]

    @property
    def rules(self) -> Rules:
        return rules_from_key(self.rules_key)

    @property
    def is_tallied(self) -> bool:
        """Leaving a goal is never a loss, so its win would flatter the win rate and the streaks."""
        return not is_goal(self.challenge)


@cache
def is_known(rules_key: str) -> bool:
    """False for a game, an option or a value that a later release added."""
    try:
        rules_from_key(rules_key)
    except ValueError:
        return False
    return True
