"""The Coach menu's headings and tips, which say which coach sees what."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QWidgetAction

from solonqt.session.session import Session
from solonqt.window.menus.commands import Commands, switch_for
from solonqt.window.widgets.forms import heading_font


class CoachMenu(QObject):
    """In a game that hides nothing, the two coaches are one, and nothing is said of seeing."""

    def __init__(self, commands: Commands, session: Session) -> None:
        super().__init__(commands.coach_menu)
        self._commands, self._session = commands, session
        self._seeing_tips = commands.hint.statusTip(), commands.can_i_win.statusTip()
        self._headings: list[QAction] = []
        preferences = session.profile.preferences
        switch_for(commands.fair_hints, preferences, "fair_hints", lambda _: self._describe())
        session.changed.connect(self._describe)
        commands.coach_menu.aboutToShow.connect(self._show_headings)
        self._describe()

    def _hides_cards(self) -> bool:
        history = self._session.history
        return history.rules.reshuffles or any(pile.face_down for pile in history.opening.piles)

    def _describe(self) -> None:
        hint, can_i_win = self._seeing_tips
        if not self._hides_cards():
            hint = self.tr("Show a good move, and why")
            can_i_win = self.tr("Ask the coach whether this position can be won")
        elif self._commands.fair_hints.isChecked():
            hint = self.tr(
                "Show a good move, and why, from the coach who sees only what you have seen"
            )
        self._commands.hint.setStatusTip(hint)
        self._commands.can_i_win.setStatusTip(can_i_win)

    def _show_headings(self) -> None:
        if not self._headings:
            self._commands.coach_menu.setSeparatorsCollapsible(False)
            #: A heading in the Coach menu, over the commands of the fair coach.
            self._head(self._commands.fair_hints, self.tr("Sees only what you have seen"))
            #: A heading in the Coach menu, over the commands of the all-seeing coach.
            self._head(self._commands.can_i_win, self.tr("Sees every card, even face down"))
        for heading in self._headings:
            heading.setVisible(self._hides_cards())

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
        self._headings.append(heading)
