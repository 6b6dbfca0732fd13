"""Where the puzzles of one sitting come from: a review, the day, or Training."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date

from solonqt.coach.training.library import TRAINING_GAMES, all_puzzles, puzzle_of_day, puzzles_of
from solonqt.coach.training.progress import Mistake, Progress
from solonqt.coach.training.puzzle import Puzzle

OWN_MISTAKES = "own"  # As `Progress.choice`.
_PUZZLES_BETWEEN_MISTAKES = 2


def stand_in_for(mistake: Mistake, progress: Progress) -> Puzzle | None:
    """For one that makes no puzzle: one of Training's on its habit, and best in its game."""
    alike = [each for each in all_puzzles() if each.habit == mistake.habit]
    new = [each for each in alike if each.id not in progress.tried]
    suited = [each for each in new if each.rules.name == mistake.game] or new or alike
    return progress.next_puzzle(suited) if suited else None


class Course(ABC):
    @abstractmethod
    def take_next(self) -> Puzzle | Mistake | None:
        """A mistake has yet to be made into a puzzle, and may turn out to make none."""


class ReviewCourse(Course):
    """Each marked move once, going round from the one that was chosen."""

    def __init__(self, mistakes: Sequence[Mistake], first: int) -> None:
        self._mistakes = sorted(mistakes, key=lambda each: (each.number < first, each.number))

    def take_next(self) -> Mistake | None:
        return self._mistakes.pop(0) if self._mistakes else None


class DailyCourse(Course):
    def __init__(self, day: date) -> None:
        self.day = day

    def take_next(self) -> Puzzle:
        return puzzle_of_day(self.day)


class TrainingCourse(Course):
    """Every third puzzle is one of the player's own mistakes, while any is due."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._given: dict[str, int] = {}  # With the count of tries at that time.
        self._since_a_mistake = _PUZZLES_BETWEEN_MISTAKES
        self._last = ""

    def take_next(self) -> Puzzle | Mistake | None:
        progress = self._progress
        if progress.settled.get(self._last) is False:  # It made no puzzle, so its turn is not over.
            self._since_a_mistake = _PUZZLES_BETWEEN_MISTAKES
        found = self._mistake() or self._rated_puzzle()
        if found:
            self._since_a_mistake = 0 if isinstance(found, Mistake) else self._since_a_mistake + 1
            self._last, self._given[found.id] = found.id, progress.tries
        return found

    def _mistake(self) -> Mistake | None:
        progress, choice = self._progress, self._progress.choice
        # One that was just skipped waits for the next try, and one that was missed until it is due.
        rested = (m for m in progress.mistakes if self._given.get(m.id, -1) < progress.tries)
        if choice == OWN_MISTAKES:
            return next(
                (m for m in rested if m.id not in self._given or m.due <= progress.tries), None
            )
        if self._since_a_mistake < _PUZZLES_BETWEEN_MISTAKES:
            return None
        due = (each for each in rested if each.due <= progress.tries)
        suited = [each for each in due if choice not in TRAINING_GAMES or each.game == choice]
        return min(suited, key=lambda each: self._given.get(each.id, -1), default=None)

    def _rated_puzzle(self) -> Puzzle | None:
        progress, choice = self._progress, self._progress.choice
        if choice == OWN_MISTAKES:
            return None
        puzzles = puzzles_of(choice) if choice in TRAINING_GAMES else all_puzzles()
        skipped = {name for name in self._given if name not in progress.tried}
        return progress.next_puzzle(puzzles, skipped)
