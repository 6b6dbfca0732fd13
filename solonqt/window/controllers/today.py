"""Opens the Today page, the mysteries and the awards, and starts what is chosen there."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow, QWidget

from solonqt.core.rules import Rules
from solonqt.play import challenge_names
from solonqt.play.challenge_names import Envelope
from solonqt.session.coach_controller import CoachController
from solonqt.session.session import Session
from solonqt.table.layout.look import Look
from solonqt.table.table import Table
from solonqt.window.widgets.messages import present

if TYPE_CHECKING:
    from solonqt.window.status.goal_bar import GoalBar


class Today(QObject):
    def __init__(
        self,
        session: Session,
        coaching: CoachController,
        look: Callable[[], Look],
        table: Table,
        window: QMainWindow,
    ) -> None:
        super().__init__(window)
        self._session, self._coaching, self._look = session, coaching, look
        self._table, self._window = table, window
        self.goal_bar: GoalBar | None = None
        session.changed.connect(self._watch_for_goal)
        self._watch_for_goal()

    def show_page(self) -> None:
        from solonqt.session.today import latest_day
        from solonqt.window.dialogs.today.dialog import TodayDialog

        dialog = TodayDialog(self._session.profile, self._look(), latest_day(), self._window)
        dialog.chosen.connect(lambda challenge: self.play(*challenge))
        dialog.mystery_chosen.connect(self.show_mystery)
        dialog.awards_wanted.connect(lambda: self.show_awards(dialog))
        present(dialog)

    def show_mystery(self, envelope: Envelope | None = None) -> None:
        from solonqt.session.today import latest_day
        from solonqt.window.dialogs.mystery import MysteryDialog

        dialog = MysteryDialog(self._session.profile, self._look(), latest_day(), self._window)
        if envelope:
            dialog.turn_to(envelope)
        dialog.chosen.connect(self.play)
        present(dialog)

    def show_awards(self, parent: QWidget | None = None) -> None:
        from solonqt.window.dialogs.awards import AwardsDialog

        present(AwardsDialog(self._session.profile, parent or self._window))

    def play(self, rules: Rules, deal: int, challenge: str) -> None:
        day = challenge_names.day_of(challenge)
        if day and challenge == challenge_names.puzzle(day):
            self._coaching.puzzles.begin_daily(day)
        else:
            self._session.play_challenge(rules, deal, challenge)

    def play_next(self, day: date) -> None:
        """The day's next challenge that is not done, or else the Today page."""
        from solonqt.session.today import next_challenge

        attempt, statistics = self._session.attempt, self._session.profile.ledger.statistics
        if challenge := next_challenge(statistics, day, (attempt.game, attempt.challenge)):
            self.play(*challenge)
        else:
            self.show_page()

    def _watch_for_goal(self) -> None:
        if self.goal_bar is None and challenge_names.is_goal(self._session.attempt.challenge):
            from solonqt.window.status.goal_bar import GoalBar

            self.goal_bar = GoalBar(
                self._session, self._coaching.dead_ends, self._table, self._window
            )
            self.goal_bar.next_wanted.connect(self.play_next)
            self._window.addToolBarBreak()
            self._window.addToolBar(self.goal_bar)
            self.goal_bar.refresh()
