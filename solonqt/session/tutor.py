"""The tutor: holds each of the player's turns until it is known to be no mistake."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from solonqt.core.moves import Move
from solonqt.play.attempt import Aid
from solonqt.play.history import History
from solonqt.play.seen import seen_through
from solonqt.session.coach_client import CoachClient
from solonqt.session.session import Cause, Change, Session

if TYPE_CHECKING:
    from solonqt.coach.teaching.marks import MarkedDecision
    from solonqt.coach.teaching.tutor import Verdicts

_PATIENCE_MS = 6000  # After that a turn is played unjudged, so the tutor cannot hang the game.


class Objection(NamedTuple):
    before: History  # The game up to the mistake, which may come in the middle of a turn.
    marked: "MarkedDecision"


class _Question(NamedTuple):
    before: History
    move: Move


class Tutor(QObject):
    """It judges every legal move while the player thinks, so most turns are not held at all."""

    began_holding = Signal()  # See `Session.held`. The hold ends with the session's next change.
    objected = Signal(object)  # Objection. Answer with `take_back` or `let_go`.
    gave_up = Signal()  # The turn has been played, since no verdict came.
    wants_solver = Signal()  # Call `settle` at once.

    def __init__(self, session: Session, coach: CoachClient, parent: QObject) -> None:
        super().__init__(parent)
        self.objection: Objection | None = None
        self._session, self._coach = session, coach
        # By the moves that lead to a position from the one on the table.
        self._verdicts: dict[tuple[Move, ...], Verdicts] = {}
        self._has_thought = False  # About the position on the table.
        self._questions: list[_Question] = []  # What is left to learn about the held turn.
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self.fail)
        session.holds_turn = self._holds
        session.changed.connect(self._follow)

    @property
    def is_on(self) -> bool:
        """A lesson or a puzzle judges its moves itself."""
        session = self._session
        return session.profile.preferences.tutor and not session.attempt.exercise

    @property
    def is_awaited(self) -> bool:
        return bool(self._questions)

    @property
    def is_in_doubt(self) -> bool:
        session = self._session
        is_idle = self._has_thought or session.held or session.paused or session.history.won
        return self.is_awaited or (self.is_on and not is_idle)

    def follow_switch(self) -> None:
        self.let_go()
        self.wants_solver.emit()

    def settle(self, done: Callable[[], None]) -> None:
        game, first = self._questions[0] if self._questions else (self._session.history, None)
        way = self._way_to(game)

        def learn(verdicts: "Verdicts") -> None:
            self._verdicts.setdefault(way, {}).update(verdicts)
            if self._questions and self._is_answered(self._questions[0]):
                self._go_on()

        def answered(verdicts: "Verdicts | None") -> None:
            done()
            self._has_thought |= not way
            if first and first not in (verdicts or {}):
                self.fail()

        self._coach.submit("tutor", (game, first), answered, learn)

    def fail(self) -> None:
        if self.is_awaited:
            self.let_go()
            self.gave_up.emit()

    def let_go(self) -> None:
        """Play the held turn, whatever may be wrong with it."""
        if self._session.held:
            self._session.play_held()

    def take_back(self) -> None:
        """What came before the mistake in the same turn is played."""
        session = self._session
        if self.objection and self._way_to(self.objection.before):
            session.held = self.objection.before
            session.play_held()
        elif self.objection:
            session.undo()

    def _holds(self, game: History) -> bool:
        session = self._session
        self._end_hold()
        if not self.is_on:
            return False
        if Aid.TUTOR not in session.attempt.aids:  # Its silence says something too.
            session.note_aid(Aid.TUTOR)
        if game.won or self._way_to(game) == (session.hinted,):
            return False
        self._questions = self._questions_about(game)
        self._drop_answered()
        if not (self._questions or self.objection):
            return False
        self._patience.start(_PATIENCE_MS)
        self.began_holding.emit()
        self._ask_or_object()
        return True

    def _questions_about(self, game: History) -> list[_Question]:
        """The player's move, and each card sent up with it that could be missed."""
        start, moves = self._session.history.move_count, game.moves
        questions = [_Question(self._session.history.fork(), moves[start])]
        doubted = [
            at
            for at in range(start + 1, game.move_count)
            if not game.rules.is_safe(game.state_at(at), game.entries[at].step.source)
        ]
        trail = seen_through(game) if doubted else []
        for at in doubted:
            if any(seen.is_news for seen in trail[start + 1 : at + 1]):
                break  # A verdict from here on would rest on a card that has not been shown.
            before = game.fork()
            before.move_count = at
            questions.append(_Question(before.fork(), moves[at]))
        return questions

    def _is_answered(self, question: _Question) -> bool:
        return question.move in self._verdicts.get(self._way_to(question.before), {})

    def _drop_answered(self) -> None:
        while self._questions and self._is_answered(self._questions[0]):
            before, move = self._questions.pop(0)
            if marked := self._verdicts[self._way_to(before)][move]:
                self.objection, self._questions = Objection(before, marked), []

    def _go_on(self) -> None:
        self._drop_answered()
        if self._questions or self.objection:
            self._ask_or_object()
        else:
            self.let_go()

    def _ask_or_object(self) -> None:
        if self.objection:
            self._patience.stop()
            self.objected.emit(self.objection)
        else:
            self.wants_solver.emit()

    def _way_to(self, game: History) -> tuple[Move, ...]:
        return tuple(game.moves[self._session.history.move_count :])

    def _end_hold(self) -> None:
        self.objection, self._questions = None, []
        self._patience.stop()

    def _follow(self, change: Change) -> None:
        if change.cause is not Cause.OPTIONS:
            self._end_hold()
            self._verdicts, self._has_thought = {}, False
