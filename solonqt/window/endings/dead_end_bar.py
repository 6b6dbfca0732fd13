"""The summary that rises over the table's lower edge when no move is left.

It is no dialog, since the game is not over until the player says so.
"""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QPushButton

from solonqt.play.dead_end import DeadEnd
from solonqt.session.session import Session
from solonqt.table.table import Table
from solonqt.window.endings.summary import figure_text, figures_of, hole_text, progress_text
from solonqt.window.endings.ways_on import WaysOn
from solonqt.window.widgets.forms import load_form

_AROUND_WORDS = 80  # Margins and gaps.


class DeadEndBar(QFrame):
    text: QLabel
    account: QLabel
    undo: QPushButton
    rewind: QPushButton
    review: QPushButton
    restart: QPushButton
    deal: QPushButton
    dismiss: QPushButton

    def __init__(
        self, session: Session, table: Table, announce: Callable[[str], None], ways: WaysOn
    ) -> None:
        super().__init__(table)
        load_form("dead_end_bar", self)
        self._session, self._table, self._announce, self._ways = session, table, announce, ways
        self._dismissed = False  # It then stays away for as long as this dead end lasts.
        self._usual_label = self.deal.text()
        self.undo.clicked.connect(ways.undo.trigger)
        self.rewind.clicked.connect(ways.rewind.trigger)
        self.review.clicked.connect(ways.review.trigger)
        self.restart.clicked.connect(lambda: session.restart())
        self.deal.clicked.connect(self._go_on)
        self.dismiss.clicked.connect(self._dismiss)
        table.view.resized.connect(self._place)

    def offer(self, found: DeadEnd) -> None:
        if self._dismissed:
            return
        session, hole = self._session, self._hole()
        stuck = (
            self.tr("No moves are left.")
            if found is DeadEnd.NO_MOVES
            else self.tr("No useful moves are left.")
        )
        figures = "   ".join(map(figure_text, figures_of(session)))
        if hole:
            self.text.setText(hole_text(hole, session.score))
            par = self.tr("Par is {par}.").format(par=session.rules.par)
            self.account.setText(f"{stuck} {par}")
            self.deal.setText(
                self.tr("Finish Round") if self._ends_round() else self.tr("Next Hole")
            )
        else:
            self.text.setText(stuck)
            self.account.setText(f"{progress_text(session)}   {figures}")
            self.deal.setText(self._usual_label)
        for button in (self.undo, self.rewind, self.review):
            button.setEnabled(session.can_undo)
        is_news = not self.isVisible()
        self.show()
        self._place()
        if is_news:
            self._announce(
                f"{stuck} " + self.tr("U undoes, F7 rewinds, Ctrl+R restarts, F2 deals.")
            )

    def withdraw(self) -> None:
        self._dismissed = False
        if self.isVisible():
            if self.isAncestorOf(self.window().focusWidget()):
                self._table.setFocus()
            self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        button = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self._dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(
            button, QPushButton
        ):
            button.click()
        else:
            super().keyPressEvent(event)

    def _dismiss(self) -> None:
        self.withdraw()
        self._dismissed = True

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
            self._ways.deal()

    def _place(self) -> None:
        plan = self._table.view.plan
        for layout in self.findChildren(QLayout):
            layout.invalidate()  # Or the sizes would be those of the texts before.
        words = (
            self.text.sizeHint().width()
            + self.account.fontMetrics().size(0, self.account.text()).width()
        )
        width = min(
            max(words + _AROUND_WORDS, self.minimumSizeHint().width()), round(plan.size.width())
        )
        self.resize(width, self.heightForWidth(width))
        bottom = plan.size.height() if plan.scorecard.isEmpty() else plan.scorecard.top()
        left = (plan.size.width() - self.width()) / 2
        self.move(round(left), round(bottom - plan.margin - self.height()))
