"""The coach's controller: what the solver is asked and when, and which answers count as aids."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from solonqt.coach.knowledge import Knowledge
from solonqt.coach.turning_point import TurningPoint
from solonqt.core.moves import Move
from solonqt.engine.toolkit.solution import Verdict
from solonqt.play.attempt import Aid
from solonqt.play.history import History
from solonqt.session.coach_client import CoachClient
from solonqt.session.dead_end_watch import DeadEndWatch
from solonqt.session.dealer import Dealer
from solonqt.session.outlook_watch import OutlookWatch
from solonqt.session.puzzles import Puzzles
from solonqt.session.session import Cause, Change, Session
from solonqt.session.show_me import ShowMe
from solonqt.session.tutor import Tutor

if TYPE_CHECKING:
    from solonqt.coach.teaching.hints import Hint

_VERDICT_SECONDS = 8.0  # Of CPU.


class CoachController(QObject):
    """The player's question comes first, and so does a turn that the tutor holds. Then come a
    puzzle's try, dead ends, the Coach pane, the tutor's look ahead, the lamp and the next winnable
    deal.
    """

    waiting_changed = Signal(bool)  # See `player_waits`.
    hinted = Signal(object)  # Hint
    hint_continued = Signal(object)  # The next Move of a hinted line, such as a row of draws.
    judged = Signal(object)  # The Verdict on the position on the table.
    rewound = Signal(object)  # TurningPoint, where Rewind found the position not winnable.
    failed = Signal()  # The solver crashed on the player's question.
    lamp_changed = Signal()

    def __init__(self, session: Session, coach: CoachClient, dealer: Dealer) -> None:
        super().__init__(coach)
        self._session, self._coach, self._dealer = session, coach, dealer
        self.show = ShowMe(session, self)
        self.dead_ends = DeadEndWatch(session, coach, self)
        self.outlooks = OutlookWatch(session, coach, self)
        self.puzzles = Puzzles(session, coach, self)
        self.tutor = Tutor(session, coach, self)
        self.player_waits = False
        self.verdict: Verdict | None = None  # For the lamp. None while the coach is thinking.
        self.has_failed = False  # On this position, which is then left alone.
        self._asking = False  # The solver is at work on the position on the table.
        self._reviewing = False
        self._row: tuple[Move, ...] = ()  # What is left of the last hint.
        # An answer that is known comes at once and notes an aid, which no listener may do.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._work_in_background)
        self._next_in_row = QTimer(self, singleShot=True, interval=0)
        self._next_in_row.timeout.connect(self._continue_hint)
        self.dead_ends.wants_solver.connect(self._soon.start)
        self.outlooks.wants_solver.connect(self._make_way)
        self.puzzles.wants_solver.connect(self._make_way)
        self.tutor.wants_solver.connect(self._serve_tutor)
        coach.idle.connect(self._soon.start)
        coach.failed.connect(self._fail)
        session.changed.connect(self._follow)
        self._soon.start()

    @property
    def lamp_is_on(self) -> bool:
        return self._session.profile.preferences.lamp

    def switch_lamp(self, on: bool) -> None:
        self._session.profile.preferences.lamp = on
        self._learn(self.verdict)
        self.cancel()

    def hint(self) -> None:
        self._wait()
        fair = self._session.profile.preferences.fair_hints
        (self._coach.fair_hint if fair else self._coach.hint)(self._session.history, self._hint)

    def lead_along(self, line: tuple[Move, ...]) -> None:
        """Hint at each of these moves in turn, for as long as the player makes them."""
        self._row = line
        self._continue_hint()

    def judge(self) -> None:
        self._consult(_VERDICT_SECONDS, self._judge)

    def show_me(self, milliseconds_a_move: int) -> None:
        def play_or_judge(verdict: Verdict) -> None:
            if line := self._knowledge.winning_line(self._session.state):
                self.show.start(line, milliseconds_a_move)
            else:
                self._judge(verdict)

        self._consult(_VERDICT_SECONDS, play_or_judge)

    def rewind(self) -> None:
        def progress(point: TurningPoint, done: bool) -> None:
            if done:
                self._stop_asking()
                self._go_back(point)

        self._wait()
        self._coach.find_turning_point(self._session.history, progress)

    def begin_review(self, history: History) -> None:
        """The solver is the review's until `end_review`."""
        self._session.note_aid(Aid.REVIEW, history)
        self.cancel()
        self._reviewing = True

    def end_review(self) -> None:
        self._reviewing = False
        self._coach.cancel()
        self._soon.start()

    def cancel(self) -> bool:
        """Drop the question that the player is waiting on. False if there is none."""
        waited = self.player_waits
        if self._asking:
            self._coach.cancel()
        self._stop_asking()
        self._soon.start()
        return waited

    def close(self) -> None:
        self.show.stop()
        self._reviewing = True  # Nothing may start the process again.
        self._coach.close()

    @property
    def _knowledge(self) -> Knowledge:
        return self._coach.knowledge(self._session.rules, self._session.history.deal)

    def _follow(self, change: Change) -> None:
        if change.cause is Cause.OPTIONS:
            return
        self.cancel()
        history = self._session.history
        follows_hint = tuple(step.move for step in change.steps) == self._row[:1]
        self._row = self._row[1:] if follows_hint and not change.by_coach else ()
        if self._row:
            self._next_in_row.start()
        if change.cause is Cause.MOVED:
            before = history.state_at(history.move_count - len(change.steps))
            self._knowledge.learn_of_move(before, history.state)
        self.verdict, self.has_failed = None, False
        self.lamp_changed.emit()

    def _make_way(self) -> None:
        """The lamp can think for seconds, and can as well begin again later."""
        self.has_failed = False
        if not self.player_waits:
            self.cancel()

    def _serve_tutor(self) -> None:
        self.has_failed = False
        self.cancel()

    def _work_in_background(self) -> None:
        if self._asking or self._reviewing or self.has_failed:
            return
        watches: list[Puzzles | DeadEndWatch | OutlookWatch | Tutor]
        watches = [self.puzzles, self.dead_ends, self.outlooks]
        watches.insert(0 if self.tutor.is_awaited else len(watches), self.tutor)
        if due := [watch.settle for watch in watches if watch.is_in_doubt]:
            self._asking = True
            due[0](self._stop_asking)
        elif self.lamp_is_on and self.verdict is None:
            self._ask(_VERDICT_SECONDS, lambda verdict: None)
        else:
            self._dealer.restock()

    def _wait(self) -> None:
        self.show.stop()
        self._asking = self.player_waits = True
        self.waiting_changed.emit(True)

    def _stop_asking(self) -> None:
        waited, self._asking, self.player_waits = self.player_waits, False, False
        if waited:
            self.waiting_changed.emit(False)

    def _consult(self, seconds: float, then: Callable[[Verdict], None]) -> None:
        self._wait()
        self._ask(seconds, then)

    def _ask(self, seconds: float, then: Callable[[Verdict], None]) -> None:
        def answered(verdict: Verdict) -> None:
            self._stop_asking()
            self._learn(verdict)
            then(verdict)

        self._asking = True
        self._coach.ask(self._session.rules, self._session.state, seconds, answered)

    def _learn(self, verdict: Verdict | None) -> None:
        self.verdict = verdict
        if self.lamp_is_on and verdict in (Verdict.WINNABLE, Verdict.UNWINNABLE):
            self._session.note_aid(Aid.VERDICT)
        self.lamp_changed.emit()

    def _fail(self) -> None:
        if self._reviewing:
            return
        waited, self.has_failed = self.player_waits, True
        self._stop_asking()
        self.lamp_changed.emit()
        self.outlooks.fail()
        self.puzzles.fail()
        self.tutor.fail()
        if waited:
            self.failed.emit()

    def _hint(self, hint: "Hint | None") -> None:
        self._stop_asking()
        if hint is None:
            self._judge(Verdict.UNKNOWN)
            return
        if hint.solution.verdict is not Verdict.UNKNOWN:
            self._learn(hint.solution.verdict)
        self._session.note_hint(next(iter(hint.moves), None))
        self._row = hint.moves
        self.hinted.emit(hint)

    def _continue_hint(self) -> None:
        if self._row:
            self._session.note_hint(self._row[0])
            self.hint_continued.emit(self._row[0])

    def _judge(self, verdict: Verdict) -> None:
        if verdict is not Verdict.UNKNOWN:
            self._session.note_aid(Aid.VERDICT)
        self.judged.emit(verdict)

    def _go_back(self, point: TurningPoint) -> None:
        if point.last_winnable == point.last:
            self._judge(Verdict.WINNABLE)
            return
        if point.last_winnable is not None:
            self._session.rewind(point.last_winnable)
        elif point.first_lost == 0:
            self._session.note_aid(Aid.VERDICT)
        self.rewound.emit(point)
