"""Show the Seen Stock: keeps that panel in step with the table, and counts it as an aid."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from solonqt.play.attempt import Aid
from solonqt.play.seen import seen_in
from solonqt.play.seen_stock import has_waste, seen_stock
from solonqt.table.table import Table
from solonqt.window.menus.commands import switch_for
from solonqt.window.status.announcer import Announcer

if TYPE_CHECKING:
    from solonqt.window.coach.seen_stock_panel import SeenStockPanel


class SeenStockSwitch(QObject):
    def __init__(
        self, switch: QAction, table: Table, announcer: Announcer, window: QMainWindow
    ) -> None:
        super().__init__(window)
        self.panel: SeenStockPanel | None = None
        self._is_lent = False
        self._switch, self._table, self._window = switch, table, window
        self._session, self._announcer = table.session, announcer
        switch_for(switch, self._session.profile.preferences, "seen_stock", self._switched)
        # Later, since no listener may note an aid, and showing the panel resizes the table.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        self._session.changed.connect(lambda: self._soon.start())
        self._refresh()

    def lend(self, is_lent: bool) -> None:
        """To a puzzle, whose player has not watched the stock go by. It is then no aid."""
        self._is_lent = is_lent
        self._soon.start()

    def _dismiss(self) -> None:
        self._is_lent = False
        self._switch.setChecked(False)

    def _switched(self, on: bool) -> None:
        self._refresh()
        if on and has_waste(self._session.rules):
            self._announcer.announce(self.tr("The seen stock is open. Tab leads to its cards."))
        elif on:
            self._announcer.advise(self.tr("The seen stock shows only in games with a waste."))

    def _refresh(self) -> None:
        session = self._session
        if not ((self._switch.isChecked() or self._is_lent) and has_waste(session.rules)):
            if self.panel:
                self.panel.withdraw()
            return
        if self.panel is None:
            from solonqt.window.coach.seen_stock_panel import SeenStockPanel

            self.panel = SeenStockPanel(self._table, self._window)
            self.panel.dismissed.connect(self._dismiss)
        cards = [] if session.paused else seen_stock(seen_in(session.history))
        is_an_aid = not self._is_lent and any(each.card for each in cards)
        if is_an_aid and Aid.SEEN_STOCK not in session.attempt.aids:
            session.note_aid(Aid.SEEN_STOCK)
        self.panel.show_cards(cards, session.rules.draw)
        self.panel.show()
