"""What the player is told, unasked, about the game on the table."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction, QKeySequence

from solonqt.core.moves import DRAW, Refusal
from solonqt.results.statistics import NewRecord
from solonqt.session.change import Outcome
from solonqt.session.session import Cause, Change, Session
from solonqt.text.translation import translated
from solonqt.window.status.announcer import Announcer


class Remarks(QObject):
    """Of the session's listeners, only this one clears the message."""

    def __init__(
        self, session: Session, announcer: Announcer, finish: QAction, go_back: QAction
    ) -> None:
        super().__init__(finish)
        self._session, self._announcer = session, announcer
        self._finish, self._go_back = finish, go_back
        self._change = Change(Cause.LOADED)
        self._has_offered = False  # To finish, since that last became possible.
        self._aside = {attempt.id for attempt in session.set_aside()}
        # Once the table has followed the change, and has told a screen reader of it.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._remark)
        self._soon.start()
        session.changed.connect(self._follow)
        session.refused.connect(self._refuse)

    def _refuse(self, refusal: Refusal) -> None:
        self._soon.stop()
        text, attempt = translated(refusal.phrase), self._session.attempt
        if refusal is Refusal.STAYS_UNLESS_ALLOWED and (attempt.challenge or attempt.exercise):
            reason = self.tr("This deal has the same rules for everyone.")
            text = f"{translated(Refusal.FOUNDATION_STAYS.phrase)} {reason}"
        self._announcer.announce(text)

    def _follow(self, change: Change) -> None:
        self._has_offered &= change.cause is Cause.MOVED and self._session.can_finish
        if change.cause is not Cause.OPTIONS and not change.by_coach:
            self._announcer.clear()
            self._change = change
            self._soon.start()

    def _remark(self) -> None:
        session, change = self._session, self._change
        if self._announcer.is_speaking:  # Whatever caused the change has said more.
            return
        if session.paused:
            self._announcer.announce(self.tr("The game is paused."))
        elif change.cause in (Cause.DEALT, Cause.LOADED):
            self._introduce(change)
        elif session.rules.redeals and session.rules.legal_moves(session.state) == [DRAW]:
            #: D is a key, and stays.
            self._announcer.announce(
                self.tr("No card can move. Click the stock or press D to redeal.")
            )
        elif change.cause is not Cause.ENDED:
            self._offer_finish()

    def _introduce(self, change: Change) -> None:
        waiting = self._session.set_aside()
        new = [attempt for attempt in waiting if attempt.id not in self._aside]
        self._aside = {attempt.id for attempt in waiting}
        standing = self._round_ended(change.outcome) or self._standing()
        if new:
            #: {game} is such as "Klondike", and {key} is "Ctrl+B".
            text = self.tr("Your {game} game is waiting: {key} returns to it.").format(
                game=translated(new[0].history.rules.title),
                key=self._go_back.shortcut().toString(QKeySequence.SequenceFormat.NativeText),
            )
            self._announcer.advise(f"{standing} {text}".strip(), [self._go_back])
        elif standing:
            self._announcer.announce(standing)
        else:
            self._offer_finish()

    def _standing(self) -> str:
        attempt = self._session.attempt
        if attempt.history.won:
            return self.tr("This game is won. Press F2 to deal another.")
        if attempt.practice and self._session.scores.is_counted(attempt):
            return self.tr("This game is over. You can play on, but it no longer counts.")
        if attempt.practice:
            return self.tr("This is practice: it gives no result and no secret word.")
        return ""

    def _round_ended(self, outcome: Outcome | None) -> str:
        if not (outcome and outcome.holes):
            return ""
        rules = outcome.result.rules
        if len(outcome.holes) < rules.scorecard_holes:
            return ""
        if NewRecord.BEST_ROUND in outcome.records:
            text = self.tr("The round is over: {total}, against a par of {par}. It is your best.")
        else:
            text = self.tr("The round is over: {total}, against a par of {par}.")
        return text.format(total=sum(outcome.holes), par=rules.par * rules.scorecard_holes)

    def _offer_finish(self) -> None:
        if not self._session.can_finish:
            return
        text = self.tr("The rest of this game can play itself.")
        tell = self._announcer.remind if self._has_offered else self._announcer.advise
        tell(text, [self._finish])
        self._has_offered = True
