"""One try at one deal: its moves, and what else decides how its result counts."""

import os
from enum import StrEnum

from solonqt.play.challenge_names import is_goal
from solonqt.play.history import History


class Aid(StrEnum):
    UNDO = "undo"
    HINT = "hint"
    VERDICT = "verdict"  # The coach said whether the game could still be won.
    COACH_PANE = "coach-pane"
    REWIND = "rewind"
    REVIEW = "review"
    TUTOR = "tutor"
    SEEN_STOCK = "seen-stock"
    SHOW_ME = "show-me"
    COACH_FINISHED = "coach-finished"  # The coach played the last move: not the player's win.


def new_attempt_id() -> str:
    return os.urandom(6).hex()


class Attempt:
    def __init__(self, history: History, attempt_id: str = "") -> None:
        self.history = history
        self.id = attempt_id  # A result is counted once for each id.
        self.seconds = 0
        self.timed = False
        self.cumulative = False  # Its Vegas score joins the running total.
        self.practice = False  # It gives no result.
        self.played = False  # Of practice: the player has made moves of their own in it.
        self.exercise = False  # Of practice: it is a lesson or a puzzle.
        self.aids: set[str] = set()  # Each an `Aid`, or the name of a later release's.
        self.challenge = ""  # See challenge_names.py.
        self.repeat = False  # The deal was restarted, replayed, chosen by its number or opened.
        self.grade = ""  # Of a winnable deal.
        self.unknown_keys: dict[str, str] = {}  # A later release's, kept in the player's saves.

    @property
    def game(self) -> str:
        return self.history.rules.name

    @property
    def worth_keeping(self) -> bool:
        """Whether it is unfinished and holds the player's moves, other than an exercise's."""
        is_own_practice = self.practice and self.played and not self.exercise
        return self._is_under_way or (is_own_practice and not self.history.won)

    @property
    def at_stake(self) -> bool:
        """Whether giving it up now is a loss. A goal's deal never is: its task may be no win."""
        return self._is_under_way and not is_goal(self.challenge)

    @property
    def _is_under_way(self) -> bool:
        """Undone moves were made too."""
        return bool(self.history.entries) and not self.practice and not self.history.won

    @property
    def in_round(self) -> bool:
        """Whether its score joins a game's scorecard: only an ordinary, new deal's does."""
        return not (self.challenge or self.repeat or self.practice)

    @property
    def players_win(self) -> bool:
        return self.history.won and Aid.COACH_FINISHED not in self.aids

    @property
    def score(self) -> int | None:
        """With time, in a timed game."""
        history = self.history
        if history.score is None or not self.timed:
            return history.score
        return history.rules.scoring.with_time(history.score, self.seconds, self.players_win)
