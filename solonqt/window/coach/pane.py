"""The Coach pane: the chance of winning now, and the best few moves."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMainWindow, QVBoxLayout

from solonqt.core.moves import Move
from solonqt.play.steps import step_of
from solonqt.session.outlook_watch import OutlookWatch
from solonqt.table.accessibility import announce
from solonqt.table.scene.highlights import Highlight
from solonqt.table.table import Table
from solonqt.text.translation import translated
from solonqt.window.coach.dial import Dial
from solonqt.window.coach.ranked_moves import RankedMoves
from solonqt.window.coach.side_panel import SidePanel
from solonqt.window.coach.wording import chance_text, failure_text, too_hard_text
from solonqt.window.widgets.forms import heading_font

_PATIENCE_MS = 400  # A quicker answer comes with no flicker of "thinking" before it.


class CoachPane(SidePanel):
    top: QHBoxLayout
    headline: QLabel
    list_place: QVBoxLayout
    footnote: QLabel

    def __init__(self, outlooks: OutlookWatch, table: Table, window: QMainWindow) -> None:
        super().__init__("coach_pane", table, window)
        self._outlooks, self._session = outlooks, table.session
        self._is_pointing = False
        self.dial = Dial()
        self.dial.hide()
        self.top.insertWidget(0, self.dial)
        self.headline.setFont(heading_font(self, 1))
        self.headline.setMinimumHeight(self.dial.sizeHint().height())
        self.moves = RankedMoves()
        self.list_place.addWidget(self.moves)
        self._slow = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._slow.timeout.connect(
            lambda: self.headline.setText(self.tr("The coach is thinking..."))
        )
        self.moves.pointed.connect(self._point)
        self.moves.chosen.connect(self._play)
        outlooks.changed.connect(self._fill)

    def _fill(self) -> None:
        found = self._outlooks.found
        self._slow.stop()
        self.moves.offer(found.moves if found else (), translated(found.headline) if found else "")
        self.headline.setEnabled(not self._outlooks.is_in_doubt)
        self.dial.fade()
        if found:
            self.headline.setText(translated(found.headline))
            self.dial.setHidden(found.chance is None)
            self.dial.fill(found.chance or 0, chance_text(found.chance or 0))
            if self.moves.hasFocus() and not found.moves:
                announce(self, self.headline.text())
        elif self._outlooks.is_in_doubt:
            self._slow.start()
        elif not self._outlooks.is_on:
            self.headline.clear()
            self.dial.hide()
        elif self._session.paused:
            self.headline.setText(self.tr("The game is paused."))
        else:
            self.headline.setText(failure_text() if self._outlooks.has_failed else too_hard_text())

    def _point(self, move: Move | None) -> None:
        """With no move pointed at, the arrow is the last hint's again."""
        session, view = self._session, self._table.view
        shown = move or session.hinted
        if shown and (move or self._is_pointing):
            view.mark_move(step_of(session.rules, session.state, shown))
        elif self._is_pointing:
            view.mark(Highlight.HINT, [])
        self._is_pointing = move is not None

    def _play(self, move: Move) -> None:
        if not self._table.input_blocks:
            self._table.setFocus()  # Where a screen reader is told of the move.
            self._session.note_hint(move)
            self._session.request(move)
