"""The tutor in the window: its check mark, the table while it holds a turn, and its question."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction

from solonqt.play.preview import preview
from solonqt.play.seen import seen_in
from solonqt.play.steps import step_of
from solonqt.session.coach_controller import CoachController
from solonqt.session.session import Cause, Change
from solonqt.session.tutor import Objection
from solonqt.table.scene.view import Motion
from solonqt.table.table import Table
from solonqt.text.translation import translated
from solonqt.window.coach.held_input import HeldInput
from solonqt.window.coach.outlines import outline_move, outline_named
from solonqt.window.coach.wording import line_text
from solonqt.window.menus.commands import switch_for
from solonqt.window.status.announcer import Announcer
from solonqt.window.widgets.messages import present

if TYPE_CHECKING:
    from solonqt.window.coach.tutor_dialog import TutorDialog

_NOTICEABLE_MS = 400


class TutorSwitch(QObject):
    help_requested = Signal(str)  # A topic.

    def __init__(
        self, switch: QAction, coaching: CoachController, table: Table, announcer: Announcer
    ) -> None:
        super().__init__(table)
        self._coaching, self._table, self._announcer = coaching, table, announcer
        tutor = self._tutor = coaching.tutor
        self._session = table.session
        self._dialog: TutorDialog | None = None
        self._is_holding = False
        self._input = HeldInput(table)
        self._input.hurried.connect(tutor.let_go)
        self._thinking = self.tr("The tutor is thinking...")
        self._slow = QTimer(self, singleShot=True, interval=_NOTICEABLE_MS)
        self._slow.timeout.connect(lambda: announcer.announce(self._thinking))
        switch_for(switch, self._session.profile.preferences, "tutor", self._switched)
        tutor.began_holding.connect(self._hold)
        tutor.objected.connect(self._object)
        tutor.gave_up.connect(self._apologise)
        self._session.changed.connect(self._follow)

    def close(self) -> None:
        """A move that was made is saved with the game, unless the tutor has objected to it."""
        if self._tutor.objection is None:
            self._input.flush()

    def _switched(self, on: bool) -> None:
        self._tutor.follow_switch()
        if on:
            self._announcer.announce(self.tr("The tutor is on. It speaks only at a mistake."))

    def _hold(self) -> None:
        session, table = self._session, self._table
        assert session.held is not None
        self._is_holding = True
        steps = [entry.step for entry in session.held.entries[session.history.move_count :]]
        table.mouse.forget()
        table.cancel()
        table.hide_message()
        table.view.show_position(session.rules, preview(session.state, steps), Motion.SLIDE)
        self._input.hold()
        self._slow.start()

    def _object(self, objection: Objection) -> None:
        from solonqt.window.coach.tutor_dialog import Answer, TutorDialog

        def answered(answer: int) -> None:
            if self._dialog is None:  # Something else has taken the turn's place.
                return
            self._dialog = None
            if answer == Answer.KEEP:
                self._tutor.let_go()
            else:
                self._take_back(objection, shows_better=answer == Answer.SHOW_BETTER)

        self._stop_waiting()
        self._input.set_aside()
        self._table.view.show_position(self._session.rules, objection.before.state, Motion.SLIDE)
        QTimer.singleShot(0, self, self._outline)  # Once the input has cleared its own outlines.
        self._dialog = TutorDialog(objection, self._table.view)
        self._dialog.help_requested.connect(self.help_requested)
        self._dialog.finished.connect(answered)
        present(self._dialog)

    def _outline(self) -> None:
        if objection := self._tutor.objection:
            (game, marked), view = objection, self._table.view
            outline_move(view, step_of(game.rules, game.state, marked.played[0]))
            outline_named(view, seen_in(game), marked.why.cards)
            if self._dialog:
                self._dialog.stand_on_table()

    def _take_back(self, objection: Objection, *, shows_better: bool) -> None:
        (game, marked), session = objection, self._session
        self._input.forget()
        self._tutor.take_back()
        if session.state != game.state:  # It has finished by itself.
            return
        seen = seen_in(game)
        if shows_better:
            self._coaching.lead_along(marked.better)
            #: {moves} is a list, such as "Draw; five of clubs to column 3".
            text = self.tr("A better line: {moves}.")
            self._announcer.advise(
                text.format(moves=line_text(game.rules, seen.foresee(marked.better)))
            )
        else:
            #: {why} is a sentence or two on what was wrong with the move.
            text = self.tr("Your move has been taken back. {why}")
            self._announcer.advise(text.format(why=translated(marked.why.words)))

    def _apologise(self) -> None:
        self._announcer.announce(self.tr("The tutor could not judge that move."))

    def _stop_waiting(self) -> None:
        self._slow.stop()
        self._announcer.withdraw(self._thinking)

    def _follow(self, change: Change) -> None:
        if not self._is_holding or change.cause is Cause.OPTIONS:
            return
        self._is_holding = False
        self._stop_waiting()
        if change.cause is not Cause.MOVED:
            self._input.forget()
        self._input.release()
        if dialog := self._dialog:
            self._dialog = None
            dialog.reject()
