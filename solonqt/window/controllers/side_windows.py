"""Opens the help and the dialogs that stand apart from play. Each loads when first wanted."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from solonqt.session.session import Session
from solonqt.window.controllers.game_flow import GameFlow
from solonqt.window.widgets.messages import present

if TYPE_CHECKING:
    from solonqt.window.help.browser import HelpWindow


class SideWindows(QObject):
    lesson_chosen = Signal(str)  # A game's name.
    review_requested = Signal(object, QWidget)  # A past game's Attempt, and the dialog that asks.

    def __init__(
        self,
        session: Session,
        flow: GameFlow,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._session, self._flow, self._window = session, flow, window
        self._help: HelpWindow | None = None

    def close(self) -> None:
        if self._help:
            self._help.close()

    def show_hall_of_fame(self, new_cards: list[Path]) -> None:
        from solonqt.window.dialogs.fame.hall_of_fame import HallOfFameDialog

        dialog = HallOfFameDialog(self._session.profile, self._session.rules.name, self._window)
        present(dialog)
        if new_cards:
            dialog.take_in(new_cards)

    def show_statistics(self) -> None:
        from solonqt.window.dialogs.statistics.dialog import StatisticsDialog

        session = self._session
        dialog = StatisticsDialog(
            session.profile, session.rules.name, self._window, session.vegas_total
        )
        dialog.review_requested.connect(lambda past: self.review_requested.emit(past, dialog))
        dialog.deal_requested.connect(self._flow.play_deal)
        dialog.help_requested.connect(self.show_help)
        dialog.was_reset.connect(self._session.note_new_totals)
        present(dialog)

    def show_report_card(self) -> None:
        from solonqt.window.dialogs.fame.report_card import ReportCardDialog

        present(ReportCardDialog(self._session.profile, self._window))

    def show_help(self, topic: str) -> None:
        if self._help is None:
            from solonqt.window.help.browser import HelpWindow

            self._help = HelpWindow(self._window)
            self._help.reading.connect(lambda reading: self._session.hold_clock("help", reading))
            self._help.page.lesson_chosen.connect(self.lesson_chosen)
        self._help.show_topic(topic)

    def show_about(self) -> None:
        from solonqt.window.dialogs.about import AboutDialog

        present(AboutDialog(self._window))
