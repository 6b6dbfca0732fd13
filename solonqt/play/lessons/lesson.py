"""A guided practice deal: chosen cards, and the moves that teach each rule."""

from typing import NamedTuple

from solonqt.core.cards import Card
from solonqt.core.moves import Move
from solonqt.games import rules_from_key
from solonqt.play.history import History


class Task(NamedTuple):
    moves: str  # As in a record.
    words: str  # Marked for translation.


class Lesson(NamedTuple):
    rules_key: str
    pack: str
    tasks: tuple[Task, ...]
    closing: str
    set_up: str = ""  # Moves that are made for the player, before the first task.

    def opening(self) -> History:
        history = History(rules_from_key(self.rules_key), 0, [*map(Card.parse, self.pack.split())])
        for move in self.set_up.split():
            history.play(Move.parse(move))
        return history

    def script(self) -> list[tuple[int, Move]]:
        """Each move for the player to make, with the index of its task."""
        moves = ((index, task.moves.split()) for index, task in enumerate(self.tasks))
        return [(index, Move.parse(word)) for index, words in moves for word in words]

    def moves_done(self, history: History) -> int | None:
        """How far through the script a game is. None if it has gone another way."""
        before = [Move.parse(word) for word in self.set_up.split()]
        expected, made = before + [move for _, move in self.script()], history.moves
        follows = len(made) >= len(before) and made == expected[: len(made)]
        return len(made) - len(before) if follows else None
