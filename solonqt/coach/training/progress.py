"""How far a player has come in Training, and which puzzle suits them next."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from hashlib import blake2b
from typing import Any, NamedTuple, Self

from solonqt.coach.habits import Habit
from solonqt.coach.training.puzzle import Puzzle
from solonqt.games import GAMES
from solonqt.play.attempt import Attempt
from solonqt.play.history import History
from solonqt.records import write_record

FIRST_RATING, _LEAST_RATING = 900, 100
_STEP = 32  # The most that a try moves the rating.
_FIRST_TRIES, _FIRST_STEP = 10, 64  # These find a new player's level sooner.
_COMFORT = 100  # A puzzle this far below the rating is solved two times in three.
_SHORTLIST, _NEAR_SHARE = 8, 20  # The nearest puzzles, or the nearest one in twenty.
TRIES_BEFORE_A_RETURN = 4  # Of a mistake that was missed, so that its answer is no longer fresh.
MOST_MISTAKES = 200


class Mistake(NamedTuple):
    """A decision that a review marked."""

    game: str  # Its name.
    record: str  # Of the game up to it.
    move: str
    number: int  # Of that move, from 1.
    habit: str  # That it broke, or nothing.
    due: int = 0  # It waits until the player has made so many tries.

    @classmethod
    def at(cls, game: History, number: int, habit: Habit | None = None) -> Self:
        record = write_record(Attempt(game.up_to(number - 1)))
        return cls(game.rules.name, record, str(game.moves[number - 1]), number, str(habit or ""))

    @property
    def id(self) -> str:
        return "own-" + blake2b(self.record.encode(), digest_size=6).hexdigest()


@dataclass
class Progress:
    rating: int = FIRST_RATING
    best_rating: int = FIRST_RATING
    tries: int = 0
    tried: dict[str, bool] = field(default_factory=dict)  # Whether each is solved. Oldest first.
    mistakes: list[Mistake] = field(default_factory=list)  # Those that are still to be solved.
    settled: dict[str, bool] = field(default_factory=dict)  # Solved, or else it made no puzzle.
    choice: str = ""  # What the player trains: a game's name, "own", or nothing for all.

    def score(self, puzzle: Puzzle, solved: bool, mistake: Mistake | None = None) -> None:
        """For a try made without the answer in sight. Only a puzzle's first try is rated."""
        self.tries += 1
        if puzzle.rating:
            if puzzle.id not in self.tried:
                self._rate(puzzle.rating, solved)
            self.tried[puzzle.id] = self.tried.pop(puzzle.id, False) or solved
        if mistake and solved:
            self.settle(mistake.id, solved=True)
        elif mistake and self._take(mistake.id):
            self.mistakes.append(mistake._replace(due=self.tries + TRIES_BEFORE_A_RETURN))

    def remember(self, mistakes: Sequence[Mistake]) -> None:
        known = {*self.settled, *(each.id for each in self.mistakes)}
        self.mistakes += [each for each in mistakes if each.id not in known]
        del self.mistakes[:-MOST_MISTAKES]

    def settle(self, name: str, *, solved: bool) -> None:
        if self._take(name):
            self.settled[name] = solved

    def next_puzzle(self, puzzles: Sequence[Puzzle], skipped: Collection[str] = ()) -> Puzzle:
        """A new one near the rating, and unlike the last. Then those missed, and then the rest."""
        puzzles = [each for each in puzzles if each.id not in skipped] or puzzles
        order = {name: place for place, name in enumerate(self.tried)}
        new = [each for each in puzzles if each.id not in order]
        if not new:
            rested = sorted(puzzles, key=lambda each: order[each.id])
            rested = rested[:-TRIES_BEFORE_A_RETURN] or rested
            return min(rested, key=lambda each: self.tried[each.id])
        recent = [each for each in puzzles if order.get(each.id, -3) >= max(0, len(order) - 2)]
        near = sorted(new, key=lambda each: abs(each.rating - self.rating + _COMFORT))
        return min(
            near[: max(_SHORTLIST, len(near) // _NEAR_SHARE)],
            key=lambda each: sum((each.game == r.game) + (each.habit == r.habit) for r in recent),
        )

    def _rate(self, difficulty: int, solved: bool) -> None:
        """As Elo rates a chess player."""
        expected = 1 / (1 + 10 ** ((difficulty - self.rating) / 400))
        step = _FIRST_STEP if len(self.tried) < _FIRST_TRIES else _STEP
        change = round(step * (solved - expected)) or (1 if solved else -1)
        self.rating = max(_LEAST_RATING, self.rating + change)
        self.best_rating = max(self.best_rating, self.rating)

    def _take(self, name: str) -> Mistake | None:
        found = next((each for each in self.mistakes if each.id == name), None)
        if found:
            self.mistakes.remove(found)
        return found

    def as_plain_data(self) -> dict[str, Any]:
        return asdict(self) | {"mistakes": [each._asdict() for each in self.mistakes]}

    @classmethod
    def from_plain_data(cls, data: dict[str, Any]) -> Self:
        """Raises one of DAMAGE if it is not what `as_plain_data` gives."""
        rating, best, tries = (int(data[key]) for key in ("rating", "best_rating", "tries"))
        if not _LEAST_RATING <= rating <= best < 100_000:
            raise ValueError(rating)
        tried, settled = (
            {name: bool(solved) for name, solved in data[key].items()}
            for key in ("tried", "settled")
        )
        mistakes = [
            Mistake(*(kind(each[key]) for key, kind in Mistake.__annotations__.items()))
            for each in data["mistakes"]
        ]
        mistakes = [each for each in mistakes if each.game in GAMES]
        return cls(rating, best, tries, tried, mistakes, settled, str(data["choice"]))


DAMAGE = (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError)
