"""Try Again: a review's marked moves as puzzles, played on the table as practice."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from solonqt.core.moves import Move
from solonqt.play.attempt import Attempt
from solonqt.play.history import History
from solonqt.session.coach_client import CoachClient
from solonqt.session.session import Change, Session

if TYPE_CHECKING:
    from solonqt.coach.teaching.fair_review import JudgedMove
    from solonqt.coach.teaching.try_again import Judgement


class Stage(Enum):
    ASKED = auto()
    JUDGING = auto()
    REFUSED = auto()  # The try has been taken back.
    FAILED = auto()  # Likewise, since the coach crashed.
    SOLVED = auto()
    ANSWERED = auto()  # The player asked for the answer.


class Puzzles(QObject):
    """They last until `leave`, or until another deal comes onto the table."""

    changed = Signal()
    asked = Signal()  # A puzzle has been laid out, just after `changed`.

    def __init__(self, session: Session, coach: CoachClient, parent: QObject) -> None:
        super().__init__(parent)
        self.game: History | None = None  # The reviewed one. None while there is no puzzle.
        self.marked: Mapping[int, JudgedMove] = {}  # By the number of the move.
        self.number = 0
        self.stage = Stage.ASKED
        self.judgement: Judgement | None = None
        self.solved: set[int] = set()
        self._session, self._coach = session, coach
        self._before: Attempt | None = None  # What was on the table.
        self._practice_id = ""
        self._is_moving = False  # The changes that come now are this class's own.
        self._soon = QTimer(self, singleShot=True, interval=0)  # A listener may make no move.
        self._soon.timeout.connect(self._restore)
        session.changed.connect(self._follow)

    @property
    def is_in_doubt(self) -> bool:
        return self.game is not None and self.stage is Stage.JUDGING

    @property
    def own_deal(self) -> Attempt | None:
        """The unfinished deal that made way for the puzzles."""
        before, session = self._before, self._session
        if before is None:
            return None
        kept = [*session.set_aside(), session.unfinished(before.game)]
        is_unplayed = not (before.practice or before.history.entries)  # No shelf keeps such a deal.
        found = (each for each in kept if each and each.id == before.id)
        return next(found, before if is_unplayed else None)

    def begin(self, game: History, marked: "Mapping[int, JudgedMove]", number: int) -> None:
        if self.game is None:
            self._before = self._session.attempt
        if marked != self.marked:
            self.solved = set()
        self.game, self.marked = game, marked
        self._ask(number)

    def go_on(self) -> None:
        """After the last puzzle comes the first again."""
        self._ask(next((each for each in self.marked if each > self.number), min(self.marked)))

    def give_answer(self) -> None:
        self.stage = Stage.ASKED
        self._restore()
        self._reach(Stage.ANSWERED)

    def leave(self, *, go_back: bool) -> None:
        own, self.game = self.own_deal, None
        if own and go_back:
            self._session.go_back(own)
        self.changed.emit()

    def settle(self, done: Callable[[], None]) -> None:
        def answered(judgement: "Judgement | None") -> None:
            done()
            if not self.is_in_doubt:
                return
            if judgement is None:
                self.fail()
                return
            self.judgement = judgement
            if judgement.accepted:
                self.solved.add(self.number)
            self._reach(Stage.SOLVED if judgement.accepted else Stage.REFUSED)

        self._coach.submit("try_again", (self.game, self.number, self._try), answered)

    def fail(self) -> None:
        if self.is_in_doubt:
            self._reach(Stage.FAILED)

    @property
    def _try(self) -> Move | None:
        return next(iter(self._session.history.moves[self.number - 1 :]), None)

    @property
    def _is_open(self) -> bool:
        return self.game is not None and self.stage not in (Stage.SOLVED, Stage.ANSWERED)

    def _ask(self, number: int) -> None:
        self.number = number
        self._lay_out()
        self._reach(Stage.ASKED)
        self.asked.emit()

    def _lay_out(self) -> None:
        assert self.game is not None
        self._is_moving = True
        self._session.practise(self.game.up_to(self.number - 1), exercise=True)
        self._practice_id, self._is_moving = self._session.attempt.id, False

    def _reach(self, stage: Stage) -> None:
        self.stage = stage
        self._restore()
        self.changed.emit()

    def _restore(self) -> None:
        """Take back a refused try, or bring back what was undone from before the puzzle."""
        session, start = self._session, self.number - 1
        if not self._is_open or self.stage is Stage.JUDGING:
            return
        self._is_moving = True
        while session.history.move_count > start and session.can_undo:
            session.undo()
        while session.history.move_count < start and session.history.can_redo:
            session.redo()
        self._is_moving = False
        if not self._starts_right():
            self._lay_out()

    def _starts_right(self) -> bool:
        start = self.number - 1
        return (
            self.game is not None and self._session.history.moves[:start] == self.game.moves[:start]
        )

    def _follow(self, change: Change) -> None:
        if self.game is None or self._is_moving:
            return
        if self._session.attempt.id != self._practice_id:
            self.game = None
            self.changed.emit()
        elif self._is_open:
            tried = self._starts_right() and self._try is not None
            if tried != (self.stage is Stage.JUDGING):
                self.stage = Stage.JUDGING if tried else Stage.ASKED
                self.changed.emit()
            self._soon.start()
