"""The bar that rises over the table's lower edge when no move is left."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton

from solonqt.window.desk import Desk
from solonqt.window.menus.game_flow import GameFlow
from solonqt.window.widgets.forms import load_form


class DeadEndBar(QFrame):
    text: QLabel
    undo: QPushButton
    rewind: QPushButton
    restart: QPushButton
    deal: QPushButton

    def __init__(self, desk: Desk, flow: GameFlow) -> None:
        super().__init__(desk.table)
        load_form("dead_end_bar", self)
        self._desk = desk
        self.undo.clicked.connect(desk.commands.undo.trigger)
        self.rewind.clicked.connect(desk.commands.rewind.trigger)
        # The bar is itself the question, so these two ask no other.
        self.restart.clicked.connect(desk.session.restart)
        self.deal.clicked.connect(lambda: flow.deal())
        desk.table.view.resized.connect(self._place)

    def offer(self, text: str) -> None:
        self.text.setText(text)
        for button in (self.undo, self.rewind):
            button.setEnabled(self._desk.session.can_undo)
        self._place()
        if not self.isVisible():
            self.show()
            ways = self.tr("U undoes, F7 rewinds, Ctrl+R restarts, F2 deals.")
            self._desk.announce(f"{text} {ways}")

    def withdraw(self) -> None:
        if self.isVisible():
            self._desk.table.setFocus()
            self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        button = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self.withdraw()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(
            button, QPushButton
        ):
            button.click()
        else:
            super().keyPressEvent(event)

    def _place(self) -> None:
        self.adjustSize()
        plan = self._desk.table.view.plan
        bottom = plan.size.height() if plan.scorecard.isEmpty() else plan.scorecard.top()
        left = (plan.size.width() - self.width()) / 2
        self.move(round(left), round(bottom - plan.margin - self.height()))
