"""The Coach menu: hint, verdict, rewind, review, show me and the lamp."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from solonqt.coach.knowledge import Knowledge
from solonqt.coach.review import Review
from solonqt.core.moves import Step
from solonqt.play.attempt import Aid
from solonqt.play.history import History
from solonqt.records import RecordError, read_record
from solonqt.session.coach import Coach
from solonqt.session.dealer import Dealer
from solonqt.session.session import Cause, Change
from solonqt.solver.toolkit.solution import Verdict
from solonqt.text.translation import sentence, translated
from solonqt.window.coach.lamp import Lamp
from solonqt.window.coach.show import Show
from solonqt.window.desk import Desk
from solonqt.window.menus.commands import on
from solonqt.window.widgets.messages import ask, present

# CPU seconds. A hint must come soon; a verdict is worth a longer wait.
_HINT_SECONDS, _VERDICT_SECONDS = 3.0, 8.0


class Coaching(QObject):
    def __init__(self, desk: Desk, coach: Coach, dealer: Dealer) -> None:
        super().__init__(desk.window)
        self._desk, self._session, self._coach, self._dealer = desk, desk.session, coach, dealer
        self.lamp = Lamp(desk)
        self.show = Show(desk)
        self.player_waits = False
        self._asking = False  # The solver is at work on the position on the table.
        self._reviewing = False
        commands = desk.commands
        on(commands.hint, lambda: self._consult(_HINT_SECONDS, self._hint))
        on(commands.can_i_win, lambda: self._consult(_VERDICT_SECONDS, self._tell_verdict))
        on(commands.rewind, self._rewind)
        on(commands.review, self._review_latest)
        on(commands.show_me, lambda: self._consult(_VERDICT_SECONDS, self._offer_show))
        commands.lamp.toggled.connect(self.cancel)
        commands.pause.toggled.connect(self.cancel)
        coach.idle.connect(self.resume)
        self._session.changed.connect(self._follow)

    def cancel(self) -> bool:
        """Drop the question that the player is waiting on. False if there is none."""
        waited = self.player_waits
        self._drop_question()
        if waited:
            self._desk.status.clearMessage()
        self.resume()
        return waited

    def resume(self) -> None:
        """Give the solver its background work: the lamp first, then the next winnable deal."""
        if self._asking or self._reviewing:
            return
        if self.lamp.wants_verdict:
            self._ask(_VERDICT_SECONDS, lambda verdict: None)
        else:
            self._dealer.restock()

    def review(self, history: History, parent: QWidget) -> None:
        from solonqt.window.coach.review_dialog import ReviewDialog

        session = self._session
        if (history.rules.play_key, history.deal) == (session.rules.play_key, session.history.deal):
            session.note_aid(Aid.REVIEW)
        self._drop_question()
        self._reviewing = True
        dialog = ReviewDialog(history, self._coach, self._desk.table.view.look, parent)
        dialog.finished.connect(self._end_review)
        present(dialog)

    def close(self) -> None:
        self.show.stop()
        self._coach.close()

    @property
    def _knowledge(self) -> Knowledge:
        return self._coach.knowledge(self._session.rules, self._session.history.deal)

    def _follow(self, change: Change) -> None:
        self._drop_question()
        history = self._session.history
        if change.cause is Cause.MOVED:
            before = history.state_at(history.move_count - len(change.steps))
            self._knowledge.learn_of_move(before, history.state)
        self.lamp.show(None)
        self.resume()

    def _drop_question(self) -> None:
        if self._asking:
            self._coach.cancel()
        self._asking = self.player_waits = False

    def _ask(self, seconds: float, then: Callable[[Verdict], None]) -> None:
        def answered(verdict: Verdict) -> None:
            self._asking = self.player_waits = False
            self.lamp.show(verdict)
            then(verdict)

        self._asking = True
        self._coach.ask(self._session.rules, self._session.state, seconds, answered)

    def _wait(self) -> None:
        self._desk.table.cancel()
        self.show.stop()
        self.player_waits = True
        self._desk.status.showMessage(self.tr("The coach is thinking..."))

    def _consult(self, seconds: float, then: Callable[[Verdict], None]) -> None:
        self._wait()
        self._ask(seconds, then)

    def _hint(self, verdict: Verdict) -> None:
        from solonqt.coach.reasons import advice

        session = self._session
        line = self._knowledge.winning_line(session.state) or self._guess()
        session.note_aid(Aid.HINT)
        lost = verdict is Verdict.UNWINNABLE
        if not line:
            no_move = self.tr("The coach sees no useful move.")
            self._desk.announce(f"{self._verdict_text(verdict)} {no_move}" if lost else no_move)
            return
        session.hinted = (session.state, line[0].move)
        self._desk.table.view.mark_move(line[0])
        words = advice(session.rules, line)
        if verdict is Verdict.WINNABLE:
            self._desk.announce(sentence(words))
        elif lost:
            self._desk.announce(
                self.tr("No win is left. Best guess: {move}").format(move=translated(words))
            )
        else:
            self._desk.announce(
                self.tr("Best guess, with no proof: {move}").format(move=translated(words))
            )

    def _guess(self) -> list[Step]:
        from solonqt.coach.guess import best_guess

        history = self._session.history
        visited = {history.state_at(position) for position in range(history.move_count + 1)}
        move = best_guess(history.rules, history.state, visited)
        step = move and history.rules.play(history.state, move)
        return [step] if isinstance(step, Step) else []

    def _verdict_text(self, verdict: Verdict) -> str:
        if verdict is Verdict.WINNABLE:
            return self.tr("Yes, this game can still be won.")
        if verdict is Verdict.UNKNOWN:
            return self.tr("The coach does not know: this position is too hard to decide.")
        if self._session.history.move_count:
            return self.tr("No, this game can no longer be won.")
        return self.tr("This deal could never be won.")

    def _tell_verdict(self, verdict: Verdict) -> None:
        if verdict is not Verdict.UNKNOWN:
            self._session.note_aid(Aid.VERDICT)
        self._desk.announce(self._verdict_text(verdict))

    def _offer_show(self, verdict: Verdict) -> None:
        line = self._knowledge.winning_line(self._session.state)
        if not line:
            self._tell_verdict(verdict)
        elif self._session.attempt.practice:
            self.show.start(line)
        else:
            self._tell_verdict(verdict)
            question = self.tr("Let the coach play this game out? It will not be your win.")
            ask(self._desk.window, question, lambda: self.show.start(line))

    def _rewind(self) -> None:
        def progress(review: Review, done: bool) -> None:
            if done:
                self._asking = self.player_waits = False
                self._go_back(review)
                self.resume()

        self._wait()
        self._asking = True
        self._coach.review(self._session.history, progress)

    def _go_back(self, review: Review) -> None:
        position = review.last_winnable
        if position == review.last:
            self._tell_verdict(Verdict.WINNABLE)
        elif position is not None:
            self._session.rewind(position)
            text = self.tr("Back at move {number}, the last position proved winnable.")
            self._desk.announce(text.format(number=position))
        elif review.first_lost == 0:
            self._session.note_aid(Aid.VERDICT)
            self._desk.announce(self.tr("This deal could never be won."))
        else:
            self._desk.announce(self.tr("The coach could not prove any earlier position winnable."))

    def _review_latest(self) -> None:
        """The game on the table, or the one before it if no move has been made yet."""
        history = self._session.history
        if not history.move_count and (result := self._session.profile.ledger.last_result()):
            with suppress(RecordError):
                history = read_record(result.record, limited=False).attempt.history
        self.review(history, self._desk.window)

    def _end_review(self) -> None:
        self._reviewing = False
        self._coach.cancel()
        self.resume()
