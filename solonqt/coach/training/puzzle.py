"""A position with its decisions already judged, so that a try needs no search."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

from solonqt.coach.decisions import ends_in_a_look, lines_to_decisions, open_decisions, play_of
from solonqt.coach.habits import Habit
from solonqt.core.moves import DRAW, Move, Step
from solonqt.core.rules import Rules
from solonqt.engine.fair.player import Line
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import Seen, seen_in
from solonqt.records import read_record

_LEVELS = ((1300, "hard"), (1000, "medium"), (0, "easy"))  # With the least rating of each.


class Choice(NamedTuple):
    line: Line  # A decision, with its lead-up.
    chance: float  # Of winning after it.


@dataclass(frozen=True)
class Puzzle:
    id: str  # Players' progress is stored by it.
    game: str  # The key of its rules.
    record: str
    right: tuple[Choice, ...]  # Best first.
    wrong: tuple[Choice, ...]  # The most tempting first, or the player's own mistake.
    plan: Line  # The best decision and how it goes on, to a new card or a win.
    is_proved: bool  # Nothing is hidden, and each chance is 1 or 0.
    habit: Habit | None = None
    rating: int = 0  # A player's own mistake has none.

    @cached_property
    def rules(self) -> Rules:
        return rules_from_key(self.game)

    @property
    def level(self) -> str:
        return next(level for least, level in _LEVELS if self.rating >= least)

    @cached_property
    def seen(self) -> Seen:
        return seen_in(self.history())

    def history(self) -> History:
        return read_record(self.record, limited=False).attempt.history

    def try_in(self, moves: Line) -> Line:
        """Those up to the first that decides or shows a new card. Empty until there is one.

        A draw that passes up some card for good decides nothing while an answer is still in reach.
        """
        steps = self.seen.foresee(moves)
        for line in lines_to_decisions(self.seen, moves):
            if not (ends_in_a_look(self.rules, line) and self._is_in_reach(steps[: len(line)])):
                return line
        return moves[: len(steps)] if steps and self.seen.learns_from(steps[-1]) else ()

    def is_solved_by(self, line: Line) -> bool | None:
        """None if only the coach can tell."""
        if line[-1] == DRAW:
            return False
        outcome = self._outcome(line)
        for choices, solves in ((self.right, True), (self.wrong, False)):
            if any(self._outcome(each.line) == outcome for each in choices):
                return solves
        return None

    def _is_in_reach(self, steps: list[Step]) -> bool:
        if self.seen.learns_from(steps[-1]):
            return False
        later = self.seen.after(steps[-1])
        answers = {play_of(self.rules, self.seen.foresee(each.line)[-1]) for each in self.right}
        plays = (play_of(self.rules, later.foresee(line)[-1]) for line in open_decisions(later))
        return not answers.isdisjoint(plays)

    def _outcome(self, line: Line) -> object:
        """A rated puzzle was weighed after every lead-up, and its last play alone decides."""
        last = self.seen.foresee(line)[-1]
        return play_of(self.rules, last), self.rating or self.rules.canonical(last.state)

    def as_plain_data(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "game": self.game,
            "habit": self.habit,
            "rating": self.rating,
            "proved": self.is_proved,
            "right": {_text(line): round(chance, 2) for line, chance in self.right},
            "wrong": {_text(line): round(chance, 2) for line, chance in self.wrong},
            "plan": _text(self.plan),
            "record": self.record,
        }

    @classmethod
    def from_plain_data(cls, data: dict[str, Any]) -> Self:
        right, wrong = (
            tuple(Choice(_line(text), float(chance)) for text, chance in data[kind].items())
            for kind in ("right", "wrong")
        )
        return cls(
            str(data["id"]),
            str(data["game"]),
            str(data["record"]),
            right,
            wrong,
            _line(data["plan"]),
            bool(data["proved"]),
            next((habit for habit in Habit if habit == data["habit"]), None),
            int(data["rating"]),
        )


def _text(line: Iterable[Move]) -> str:
    return " ".join(map(str, line))


def _line(text: str) -> Line:
    return tuple(map(Move.parse, text.split()))
