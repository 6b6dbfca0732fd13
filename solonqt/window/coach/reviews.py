"""Opens Review, lends it the solver, and carries out what it asks for."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QWidget

from solonqt.play.attempt import Attempt
from solonqt.play.history import History
from solonqt.records import RecordError, read_record
from solonqt.results.history_lines import StoredMark
from solonqt.session.coach_client import CoachClient
from solonqt.session.coach_controller import CoachController
from solonqt.session.session import Session
from solonqt.table.layout.look import Look
from solonqt.window.widgets.messages import present

if TYPE_CHECKING:
    from solonqt.coach.teaching.game_review import GameReview
    from solonqt.window.coach.review_dialog import ReviewDialog


class Reviews(QObject):
    help_requested = Signal(str)  # A topic.

    def __init__(
        self,
        session: Session,
        coaching: CoachController,
        coach: CoachClient,
        look: Callable[[], Look],
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._session, self._coaching, self._coach = session, coaching, coach
        self._look, self._window = look, window
        self._last: tuple[History, GameReview] | None = None  # So that it opens again at once.
        self._goes_on = False  # Whether the game last reviewed has yet to end.

    def open_latest(self) -> None:
        """Of the game on the table, or of the one before it if no move has been made yet."""
        attempt, puzzles = self._session.attempt, self._coaching.puzzles
        if puzzles.game:
            self.open_again(puzzles.number)
            return
        if not attempt.history.move_count and (
            result := self._session.profile.ledger.last_result()
        ):
            with suppress(RecordError):
                attempt = read_record(result.record, limited=False).attempt
        self.open(attempt, self._window)

    def open_again(self, number: int) -> None:
        """Of the game that the puzzles come from."""
        if game := self._coaching.puzzles.game:
            self.open(Attempt(game), self._window).graph.setValue(number)

    def open(self, attempt: Attempt, parent: QWidget) -> "ReviewDialog":
        from solonqt.window.coach.review_dialog import ReviewDialog

        game = copy(attempt.history)  # The game on the table may go on.
        game.entries = game.entries[: game.move_count]
        self._coaching.begin_review(game)
        if attempt.id:  # Or else it is the same game again, after its puzzles.
            self._goes_on = attempt.worth_keeping and not self._session.scores.is_counted(attempt)
        dialog = ReviewDialog(game, self._coach, self._look(), parent, goes_on=self._goes_on)

        def keep(review: "GameReview") -> None:
            self._last = game, review
            self._coaching.puzzles.remember(attempt, game, review)
            if attempt.id and review.accuracy is not None:
                self._session.scores.keep_accuracy(
                    attempt.id, game.moves, review.accuracy, _stored_marks(review)
                )

        def make_way() -> None:
            dialog.accept()
            if isinstance(parent, QDialog):
                parent.accept()

        def play_from(position: int) -> None:
            make_way()
            self._session.practise(game.up_to(position))

        def try_again(number: int) -> None:
            review = dialog.review
            make_way()
            self._coaching.puzzles.try_again(game, review, number)

        dialog.finished.connect(self._coaching.end_review)
        dialog.reviewed.connect(keep)
        dialog.help_requested.connect(self.help_requested)
        dialog.play_wanted.connect(play_from)
        dialog.puzzle_wanted.connect(try_again)
        present(dialog)
        dialog.begin(self._known(game))
        return dialog

    def _known(self, game: History) -> "GameReview | None":
        if self._last is None:
            return None
        last, review = self._last
        same = (last.rules, last.opening, last.moves) == (game.rules, game.opening, game.moves)
        return review if same else None


def _stored_marks(review: "GameReview") -> list[StoredMark]:
    return [
        StoredMark(
            number, marked.mark.name.lower(), int(100 * marked.cost), str(marked.why.habit or "")
        )
        for number, move in enumerate(review.moves, 1)
        if (marked := move.marked)
    ]
