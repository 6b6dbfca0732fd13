"""Puzzles on the table, as practice: Try Again's, Training's and the day's."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from solonqt.core.moves import DRAW, Move, Step
from solonqt.play import challenge_names
from solonqt.play.attempt import Attempt
from solonqt.play.history import History
from solonqt.play.steps import steps_of
from solonqt.session.coach_client import CoachClient
from solonqt.session.session import Cause, Change, Session

if TYPE_CHECKING:
    from solonqt.coach.teaching.game_review import GameReview
    from solonqt.coach.training.courses import Course
    from solonqt.coach.training.progress import Mistake
    from solonqt.coach.training.puzzle import Puzzle
    from solonqt.storage.training_store import TrainingStore


class Stage(Enum):
    SETTING = auto()  # The coach is making a puzzle of a mistake.
    ASKED = auto()
    JUDGING = auto()
    SOLVED = auto()
    MISSED = auto()  # The try has been taken back.
    FAILED = auto()  # The coach crashed.
    OVER = auto()  # The course has no more.


class Puzzles(QObject):
    """They last until `leave`, or until another deal comes onto the table."""

    changed = Signal()  # The stage.
    ended = Signal()  # Perhaps from inside the session's signal.
    moved = Signal()  # The cards, but not the stage. See `answer_ahead` and `is_leading_up`.
    scored = Signal()  # The progress has changed, and has been saved.
    wants_solver = Signal()  # Call `settle` when the solver is free.

    def __init__(self, session: Session, coach: CoachClient, parent: QObject) -> None:
        super().__init__(parent)
        self.course: Course | None = None
        self.stage = Stage.OVER
        self.puzzle: Puzzle | None = None
        self.mistake: Mistake | None = None  # That the puzzle is made of, or stands in for.
        self.passed_over: list[Mistake] = []  # On the way to it, since they make no puzzle.
        self.tried: tuple[Move, ...] = ()
        self.rating_change = 0
        self.first_tries: list[bool] = []  # Whether each of this course was right.
        self.game: History | None = None  # The reviewed one, in Try Again.
        self.day: date | None = None  # Whose puzzle it is.
        self._session, self._coach = session, coach
        self._before: Attempt | None = None  # What was on the table.
        self._start = session.history  # The puzzle's position.
        self._on_table = ""  # The attempt's id.
        self._is_retry = False
        self._is_moving = False  # The changes that come now are this class's own.
        self._soon = QTimer(self, singleShot=True, interval=0)  # A listener may make no move.
        self._soon.timeout.connect(self._look)
        session.changed.connect(self._follow)

    @cached_property
    def store(self) -> "TrainingStore":
        from solonqt.storage.training_store import TrainingStore

        return TrainingStore(self._session.profile.folder)

    @property
    def is_on(self) -> bool:
        return self.course is not None

    @property
    def hides_answer(self) -> bool:
        return self.is_on and self.stage in (Stage.ASKED, Stage.JUDGING)

    @property
    def is_in_doubt(self) -> bool:
        return self.is_on and self.stage in (Stage.SETTING, Stage.JUDGING)

    @property
    def is_leading_up(self) -> bool:
        """Whether the try has just moved a card, and goes on."""
        made = self._session.history.moves[self._start.move_count :]
        return self.stage is Stage.ASKED and bool(made) and made[-1] != DRAW

    @property
    def number(self) -> int:
        """Of the marked move that the puzzle is made of."""
        return self.mistake.number if self.mistake else 0

    @property
    def own_deal(self) -> Attempt | None:
        """The unfinished deal that made way for the puzzles."""
        before, session = self._before, self._session
        if before is None or before.id == session.attempt.id:
            return None
        kept = [*session.set_aside(), session.unfinished(before.game)]
        is_unplayed = not (before.practice or before.history.entries)  # No shelf keeps such a deal.
        found = (each for each in kept if each and each.id == before.id)
        return next(found, before if is_unplayed else None)

    @property
    def answer_ahead(self) -> list[Step] | None:
        """The rest of the answer, or None if the cards on the table are not on its way."""
        assert self.puzzle
        rules, start = self._start.rules, self._start.state
        steps = steps_of(rules, start, self.puzzle.plan)
        way = [rules.canonical(state) for state in (start, *(step.state for step in steps))]
        here = rules.canonical(self._session.state)
        return next((steps[at:] for at in reversed(range(len(way))) if way[at] == here), None)

    # The ways in.

    def remember(self, attempt: Attempt, game: History, review: "GameReview") -> None:
        """Keep a reviewed game's mistakes for Training, if they are the player's own."""
        is_own = not attempt.practice or self._session.scores.is_counted(attempt)
        if attempt.id and is_own and review.marked:
            self.store.progress.remember(_mistakes_in(game, review))
            self.store.save()

    def try_again(self, game: History, review: "GameReview", number: int) -> None:
        from solonqt.coach.training.courses import ReviewCourse

        self._begin(ReviewCourse(_mistakes_in(game, review), number), game=game)

    def begin_daily(self, day: date) -> None:
        from solonqt.coach.training.courses import DailyCourse

        self._begin(DailyCourse(day), day=day)

    def train(self, choice: str | None = None) -> None:
        """See `Progress.choice`. With none, it is what the player trained last."""
        from solonqt.coach.training.courses import TrainingCourse

        if choice is not None:
            self.store.progress.choice = choice
            self.store.save()
        self._begin(TrainingCourse(self.store.progress))

    # What the player asks for.

    def go_on(self) -> None:
        self.passed_over = []
        self._take_next()

    def retry(self) -> None:
        self._is_retry = True
        self._go_to_start()
        self._reach(Stage.ASKED)

    def step_through_answer(self) -> None:
        """One move, or a row of draws. From its end, or from off its way, it starts again."""
        from solonqt.coach.teaching.instructions import first_turn

        if ahead := self.answer_ahead:
            for step in first_turn(ahead):
                self._session.play(step.move)
        else:
            self._go_to_start()
            self.moved.emit()

    def leave(self) -> None:
        own = self.own_deal if self.is_on else None
        self._end()
        if own:
            self._session.go_back(own)

    # The solver's part.

    def settle(self, done: Callable[[], None]) -> None:
        question = self.stage, self.mistake, self.tried

        def answered(answer: "Puzzle | bool | None") -> None:
            done()
            if not self.is_on or question != (self.stage, self.mistake, self.tried):
                return
            if isinstance(answer, bool):
                self._judge(answer)
            elif answer:
                self._ask(answer)
            elif self.stage is Stage.SETTING:
                self._pass_over()
            else:
                self.fail()

        if self.stage is Stage.SETTING:
            self._coach.submit("puzzle", (self.mistake,), answered)
        else:
            self._coach.submit("try_again", (self.puzzle, self.tried), answered)

    def fail(self) -> None:
        if self.is_in_doubt:
            self._reach(Stage.FAILED)

    def _begin(
        self, course: "Course", game: History | None = None, day: date | None = None
    ) -> None:
        if not self.is_on:
            self._before = self._session.attempt
        self._on_table = self._session.attempt.id
        self.course, self.game, self.day, self.first_tries = course, game, day, []
        self.go_on()

    def _end(self) -> None:
        if self.is_on:
            self.course = self.game = self.day = None
            self._session.plays_by_itself = True
            self.ended.emit()

    def _take_next(self) -> None:
        from solonqt.coach.training.puzzle import Puzzle

        assert self.course
        found, self.puzzle, self.rating_change = self.course.take_next(), None, 0
        self.mistake = None if isinstance(found, Puzzle) else found
        if isinstance(found, Puzzle):
            self._ask(found)
        else:
            self._reach(Stage.SETTING if found else Stage.OVER)

    def _pass_over(self) -> None:
        from solonqt.coach.training.courses import stand_in_for

        assert self.mistake
        if stand_in := stand_in_for(self.mistake, self.store.progress):
            self._ask(stand_in)
            return
        self.passed_over.append(self.mistake)
        self.store.progress.settle(self.mistake.id, solved=False)
        self.store.save()
        self._take_next()

    def _ask(self, puzzle: "Puzzle") -> None:
        self.puzzle, self._start, self._is_retry = puzzle, puzzle.history(), False
        self._session.plays_by_itself = False  # Auto-place would decide for the player.
        self._lay_out()
        self._reach(Stage.ASKED)

    def _judge(self, solved: bool) -> None:
        assert self.puzzle
        progress = self.store.progress
        rating = progress.rating
        if not self._is_retry:
            self.first_tries.append(solved)
            progress.score(self.puzzle, solved, self.mistake)
            self.store.save()
        self.rating_change = progress.rating - rating
        if solved and self.day:
            name = challenge_names.puzzle(self.day)
            self._session.profile.ledger.meet_challenge(self.puzzle.rules.name, name)
            self._session.note_new_totals()
        if not solved:
            self._go_to_start()
        self._reach(Stage.SOLVED if solved else Stage.MISSED)
        self.scored.emit()

    def _reach(self, stage: Stage) -> None:
        self.stage = stage
        self.changed.emit()
        if self.is_in_doubt:
            self.wants_solver.emit()

    def _lay_out(self) -> None:
        self._is_moving = True
        self._session.practise(self._start.up_to(self._start.move_count), exercise=True)
        self._on_table, self._is_moving = self._session.attempt.id, False

    def _go_to_start(self) -> None:
        """By undo and redo where it can, so that the cards slide."""
        session, start = self._session, self._start.move_count
        self._is_moving = True
        while session.history.move_count > start and session.can_undo:
            session.undo()
        while session.history.move_count < start and session.history.can_redo:
            session.redo()
        self._is_moving = False
        if session.history.moves != self._start.moves:
            self._lay_out()

    def _follow(self, change: Change) -> None:
        if not self.is_on or self._is_moving:
            return
        if self._session.attempt.id != self._on_table:
            self._end()
        elif change.cause is not Cause.OPTIONS:
            self._soon.start()

    def _look(self) -> None:
        if not (self.is_on and self.puzzle):
            return
        moves, start = self._session.history.moves, self._start.move_count
        if moves[:start] != self._start.moves:  # Undo stops at the puzzle.
            self._go_to_start()
        elif self.stage is Stage.ASKED and (tried := self.puzzle.try_in(tuple(moves[start:]))):
            self.tried = tried
            solved = self.puzzle.is_solved_by(tried)
            if solved is None:
                self._reach(Stage.JUDGING)
            else:
                self._judge(solved)
            return
        self.moved.emit()


def _mistakes_in(game: History, review: "GameReview") -> "list[Mistake]":
    from solonqt.coach.training.progress import Mistake

    marks = enumerate((move.marked for move in review.moves), 1)
    return [Mistake.at(game, number, mark.why.habit) for number, mark in marks if mark]
