"""A guided practice deal: chosen cards, and the moves that teach each rule."""

from typing import NamedTuple

from solonqt.core.cards import Card
from solonqt.core.moves import Move
from solonqt.core.phrase import Phrase
from solonqt.core.rules import Rules
from solonqt.play.history import History

Sentences = tuple[Phrase | str, ...]  # Marked for translation.


class Task(NamedTuple):
    moves: tuple[Move, ...]
    words: Sentences
    lead_in: tuple[Move, ...] = ()  # The coach makes these first.


class Cue(NamedTuple):
    task: int
    move: Move
    by_coach: bool


class Lesson(NamedTuple):
    rules: Rules
    pack: tuple[Card, ...]  # With no deal number, a lesson gives no real deal away.
    tasks: tuple[Task, ...]
    closing: Sentences

    def opening(self) -> History:
        return History(self.rules, 0, self.pack)

    def script(self) -> list[Cue]:
        return [
            Cue(index, move, order < len(task.lead_in))
            for index, task in enumerate(self.tasks)
            for order, move in enumerate(task.lead_in + task.moves)
        ]

    def moves_done(self, history: History) -> int | None:
        """How far through the script a game is. None if it has gone another way."""
        expected, made = [cue.move for cue in self.script()], history.moves
        return len(made) if made == expected[: len(made)] else None
