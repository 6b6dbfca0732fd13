"""What stands in the strip under the cards when the game cannot go on to a win.

It is no dialog, since the game is not over until the player says so.
"""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from solonqt.play.dead_end import DeadEnd
from solonqt.session.session import Session
from solonqt.table.message_strip import Notice
from solonqt.table.table import Table
from solonqt.window.endings.ending import EndingActions
from solonqt.window.endings.summary import figures_of, hole_text, progress_text
from solonqt.window.endings.summary_text import figure_text
from solonqt.window.widgets.forms import load_form


class DeadEndBar(QWidget):
    """The buttons. The strip shows the words."""

    undo: QPushButton
    rewind: QPushButton
    review: QPushButton
    restart: QPushButton
    deal: QPushButton

    def __init__(
        self,
        session: Session,
        table: Table,
        announce: Callable[[str], None],
        actions: EndingActions,
    ) -> None:
        super().__init__(table)
        load_form("dead_end_bar", self)
        self._session, self._table, self._announce, self._actions = (
            session,
            table,
            announce,
            actions,
        )
        self._is_offered = False
        self._usual_label = self.deal.text()
        self.undo.clicked.connect(actions.undo.trigger)
        self.rewind.clicked.connect(actions.rewind.trigger)
        self.review.clicked.connect(actions.review.trigger)
        self.restart.clicked.connect(lambda: session.restart())
        self.deal.clicked.connect(self._go_on)
        self.hide()

    def offer(self, found: DeadEnd) -> None:
        session, hole = self._session, self._hole()
        stuck = (
            self.tr("No moves are left.")
            if found is DeadEnd.NO_MOVES
            else self.tr("This game can no longer be won.")
        )
        figures = "   ".join(map(figure_text, figures_of(session)))
        if hole:
            par = self.tr("Par is {par}.").format(par=session.rules.par)
            headline, account = hole_text(hole, session.score), f"{stuck} {par}"
            self.deal.setText(
                self.tr("Finish Round") if self._ends_round() else self.tr("Next Hole")
            )
        else:
            headline, account = stuck, f"{progress_text(session)}   {figures}"
            self.deal.setText(self._usual_label)
        for button in (self.undo, self.rewind, self.review):
            button.setEnabled(session.can_undo)
        spoken = f"{stuck} " + self.tr("U undoes, F7 rewinds, Ctrl+R restarts, F2 deals.")
        self._table.strip.show_notice(Notice(headline, account, spoken, self))
        if not self._is_offered:
            self._is_offered = True
            self._announce(spoken)

    def withdraw(self) -> None:
        self._is_offered = False
        if self.isAncestorOf(self.window().focusWidget()):
            self._table.setFocus()
        self._table.strip.show_notice(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        button = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self._table.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(
            button, QPushButton
        ):
            button.click()
        else:
            super().keyPressEvent(event)

    def _hole(self) -> int:
        """Its number in the round, or 0 if this game is no hole."""
        attempt = self._session.attempt
        return len(self._session.scorecard) if attempt.in_round and attempt.at_stake else 0

    def _ends_round(self) -> bool:
        return 0 < self._hole() == self._session.rules.scorecard_holes

    def _go_on(self) -> None:
        if self._ends_round():
            self._session.give_up()  # Which brings up the round's card.
        else:
            self._actions.deal()
