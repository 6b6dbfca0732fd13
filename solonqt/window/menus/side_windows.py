"""Opens the help and the dialogs that stand apart from play. Each loads when first wanted."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QIcon

from solonqt.paths import RESOURCES
from solonqt.window.coach.coaching import Coaching
from solonqt.window.desk import Desk
from solonqt.window.menus.commands import on
from solonqt.window.menus.game_flow import GameFlow
from solonqt.window.widgets.messages import present

if TYPE_CHECKING:
    from solonqt.window.help.browser import HelpWindow


class SideWindows(QObject):
    def __init__(self, desk: Desk, flow: GameFlow, coaching: Coaching) -> None:
        super().__init__(desk.window)
        self._desk, self._flow, self._coaching = desk, flow, coaching
        self._session, self._window = desk.session, desk.window
        self._help: HelpWindow | None = None
        commands = desk.commands
        on(commands.daily, self._daily)
        on(commands.mystery, self._mystery)
        on(commands.statistics, self._statistics)
        on(commands.report_card, self._report_card)
        on(commands.hall_of_fame, lambda: self.show_hall_of_fame([]))
        on(commands.help_game, lambda: self._show_help(self._session.rules.name))
        on(commands.help_contents, lambda: self._show_help("index"))
        on(commands.help_keys, lambda: self._show_help("keyboard"))
        on(commands.about, self._about)
        commands.game_menu.aboutToShow.connect(self._show_envelope)

    def close(self) -> None:
        if self._help:
            self._help.close()

    def show_hall_of_fame(self, new_cards: list[Path]) -> None:
        from solonqt.window.dialogs.fame.hall_of_fame import HallOfFameDialog

        dialog = HallOfFameDialog(self._session.profile, self._session.rules.name, self._window)
        present(dialog)
        if new_cards:
            dialog.take_in(new_cards)

    def _show_envelope(self) -> None:
        opened = f"{date.today():%Y-%m}" in self._session.profile.preferences.opened_mysteries
        picture = RESOURCES / "icons" / ("envelope-open.svg" if opened else "envelope.svg")
        self._desk.commands.mystery.setIcon(QIcon(str(picture)))

    def _daily(self) -> None:
        from solonqt.window.dialogs.daily import DailyDialog

        dialog = DailyDialog(self._session.profile, date.today(), self._window)
        dialog.chosen.connect(self._flow.play_deal)
        present(dialog)

    def _mystery(self) -> None:
        from solonqt.window.dialogs.mystery import MysteryDialog

        look = self._desk.table.view.look
        dialog = MysteryDialog(self._session.profile, look, date.today(), self._window)
        dialog.chosen.connect(self._flow.play_deal)
        present(dialog)

    def _statistics(self) -> None:
        from solonqt.window.dialogs.statistics.dialog import StatisticsDialog

        dialog = StatisticsDialog(self._session.profile, self._session.rules.name, self._window)
        dialog.review_requested.connect(lambda past: self._coaching.review(past.history, dialog))
        dialog.deal_requested.connect(self._flow.play_deal)
        dialog.was_reset.connect(self._desk.table.refresh_scorecard)
        dialog.was_reset.connect(self._desk.status.refresh)
        present(dialog)

    def _report_card(self) -> None:
        from solonqt.window.dialogs.fame.report_card import ReportCardDialog

        present(ReportCardDialog(self._session.profile, self._window))

    def _show_help(self, topic: str) -> None:
        if self._help is None:
            from solonqt.window.help.browser import HelpWindow

            self._help = HelpWindow(self._window)
        self._help.show_topic(topic)

    def _about(self) -> None:
        from solonqt.window.dialogs.about import AboutDialog

        present(AboutDialog(self._window))
