"""The Coach menu's headings and tips, which say which coach sees what."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QWidgetAction

from solonqt.storage.preferences import Preferences
from solonqt.window.menus.commands import Commands, switch_for
from solonqt.window.widgets.forms import heading_font


class CoachMenu(QObject):
    def __init__(self, commands: Commands, preferences: Preferences) -> None:
        super().__init__(commands.coach_menu)
        self._commands, self._usual_tip = commands, commands.hint.statusTip()
        switch_for(commands.fair_hints, preferences, "fair_hints", self._describe_hint)
        self._describe_hint(preferences.fair_hints)
        once = Qt.ConnectionType.SingleShotConnection
        commands.coach_menu.aboutToShow.connect(self._add_headings, once)

    def _describe_hint(self, fair: bool) -> None:
        tip = self.tr("Show a good move, and why, from the coach who sees only what you have seen")
        self._commands.hint.setStatusTip(tip if fair else self._usual_tip)

    def _add_headings(self) -> None:
        self._commands.coach_menu.setSeparatorsCollapsible(False)
        #: A heading in the Coach menu, over the commands of the fair coach.
        self._head(self._commands.fair_hints, self.tr("Sees only what you have seen"))
        #: A heading in the Coach menu, over the commands of the all-seeing coach.
        self._head(self._commands.can_i_win, self.tr("Sees every card, even face down"))

    def _head(self, first: QAction, text: str) -> None:
        """Most styles draw a menu's own section titles as bare lines."""
        menu = self._commands.coach_menu
        label = QLabel(text, textFormat=Qt.TextFormat.PlainText)
        label.setFont(heading_font(menu, 0.9))
        label.setContentsMargins(8, 3, 8, 3)
        heading = QWidgetAction(menu)
        heading.setDefaultWidget(label)
        heading.setSeparator(True)
        menu.insertAction(first, heading)
