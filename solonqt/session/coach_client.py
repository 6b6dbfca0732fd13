"""Puts questions to the solver process and remembers its proofs."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from solonqt.coach.knowledge import Knowledge
from solonqt.coach.turning_point import TurningPoint
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.play.history import History

if TYPE_CHECKING:
    from solonqt.coach.teaching.hints import Hint
    from solonqt.session.solver_process import SolverProcess

_REMEMBERED_DEALS = 6
_SECONDS_A_POSITION = 2.0


class CoachClient(QObject):
    """One question is open at a time. A new one, or `cancel`, drops it unanswered."""

    idle = Signal()  # An answer came, and nothing else has been asked.
    crashed = Signal(str)  # The details, for the log.
    failed = Signal()  # The open question will get no answer.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._process: SolverProcess | None = None
        self._known: dict[tuple[str, int], Knowledge] = {}

    @property
    def process(self) -> "SolverProcess":
        if self._process is None:
            from solonqt.session.solver_process import SolverProcess  # Not needed at start-up.

            self._process = SolverProcess(self)
            self._process.crashed.connect(self.crashed)
            self._process.failed.connect(self.failed)
        return self._process

    @property
    def busy(self) -> bool:
        return self._process is not None and self._process.busy

    def knowledge(self, rules: Rules, deal: int) -> Knowledge:
        key = (rules.play_key, deal)
        # Entered anew, so that the deal longest unused is the one forgotten.
        self._known[key] = self._known.pop(key) if key in self._known else Knowledge(rules)
        if len(self._known) > _REMEMBERED_DEALS:
            del self._known[next(iter(self._known))]
        return self._known[key]

    def ask(
        self, rules: Rules, state: State, seconds: float, done: Callable[[Verdict], None]
    ) -> None:
        """`done` is called at once where the answer is already known."""
        knowledge = self.knowledge(rules, state.deal)

        def answered(solution: Solution | None) -> None:
            if solution:
                knowledge.learn(state, solution)
            done(knowledge.verdict(state))
            self._report_idle()

        if knowledge.verdict(state) is Verdict.UNKNOWN:
            self.process.submit("solve", (rules, state, seconds), answered)
        else:
            self.cancel()
            answered(None)

    def find_turning_point(
        self, history: History, progress: Callable[[TurningPoint, bool], None]
    ) -> None:
        """Calls `progress` after each answer, the last time with True."""
        point = TurningPoint(history.move_count)
        states = [history.state_at(position) for position in range(history.move_count + 1)]

        def go_on() -> None:
            position = point.question()
            progress(point, position is None)
            if position is not None:

                def answered(verdict: Verdict) -> None:
                    point.answer(position, verdict)
                    go_on()

                self.ask(history.rules, states[position], _SECONDS_A_POSITION, answered)

        go_on()

    def hint(self, history: History, done: "Callable[[Hint | None], None]") -> None:
        knowledge, state = self.knowledge(history.rules, history.deal), history.state

        def answered(hint: "Hint | None") -> None:
            if hint:
                knowledge.learn(state, hint.solution)  # This keeps hints from going in a circle.
            done(hint)

        self.submit("hint", (history, knowledge.solution(state)), answered)

    def fair_hint(self, history: History, done: "Callable[[Hint | None], None]") -> None:
        self.submit("fair_hint", (history,), done)

    def submit(
        self,
        task: str,
        arguments: tuple[Any, ...],
        done: Callable[[Any], None],
        progress: Callable[[Any], None] | None = None,
    ) -> None:
        """Any of the worker's tasks. Its answer is None if it ran out of memory."""

        def answered(answer: object) -> None:
            done(answer)
            self._report_idle()

        self.process.submit(task, arguments, answered, progress)

    def cancel(self) -> None:
        if self._process:
            self._process.cancel()

    def close(self) -> None:
        if self._process:
            self._process.close()

    def _report_idle(self) -> None:
        if not self.busy:
            self.idle.emit()
