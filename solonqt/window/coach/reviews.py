"""Opens Review, and lends it the solver for as long as it is open."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from solonqt.play.history import History
from solonqt.session.coach import Coach
from solonqt.session.coaching import Coaching
from solonqt.table.layout.look import Look
from solonqt.window.widgets.messages import present


class Reviews(QObject):
    def __init__(
        self, coaching: Coaching, coach: Coach, look: Callable[[], Look], window: QWidget
    ) -> None:
        super().__init__(window)
        self._coaching, self._coach, self._look, self._window = coaching, coach, look, window

    def open_latest(self) -> None:
        self.open(self._coaching.latest_game(), self._window)

    def open(self, history: History, parent: QWidget) -> None:
        from solonqt.window.coach.review_dialog import ReviewDialog

        self._coaching.begin_review(history)
        dialog = ReviewDialog(history, self._coach, self._look(), parent)
        dialog.finished.connect(self._coaching.end_review)
        present(dialog)
