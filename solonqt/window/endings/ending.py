"""What follows the end of a game: the celebration for a win, and then the summary."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from solonqt.core.rules import Rules
from solonqt.session.session import Cause, Change, Session
from solonqt.table.layout.look import SPEEDS
from solonqt.table.table import Table
from solonqt.window.status.announcer import Announcer
from solonqt.window.widgets.messages import present

if TYPE_CHECKING:
    from solonqt.table.celebrations.celebration import Celebration
    from solonqt.window.endings.summary_text import Summary

IGNORE_KEYS_SECONDS = 0.5  # So that a habitual Enter does not skip the win.
_WIN = "win"


class EndingActions(NamedTuple):
    """What the buttons of an ending do."""

    deal: Callable[[], None]  # With no question: the ending is itself the question.
    play_challenge: Callable[[Rules, int, str], None]
    go_back: QAction
    review: QAction
    undo: QAction
    rewind: QAction


class Ending(QObject):
    def __init__(
        self, session: Session, table: Table, announcer: Announcer, actions: EndingActions
    ) -> None:
        super().__init__(table)
        self._session, self._table, self._view = session, table, table.view
        self._announcer, self._actions = announcer, actions
        self._summary: Summary | None = None  # Of a win that is being celebrated.
        self.celebration: Celebration | None = None
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._announce)
        self._wait = QTimer(self, singleShot=True, interval=round(IGNORE_KEYS_SECONDS * 1000))
        self._wait.setTimerType(Qt.TimerType.PreciseTimer)  # Never before the keys work again.
        self._wait.timeout.connect(self._begin)
        self._view.cards.settled.connect(self._begin)
        self._view.resized.connect(self._resized)
        session.changed.connect(self._follow)
        table.pressed.connect(self._pressed)

    def stop(self) -> None:
        self._wait.stop()
        if self.celebration:
            self.celebration.stop()
        if self._summary:
            self._table.absorb(_WIN, False)
        self._summary = self.celebration = None

    def _follow(self, change: Change) -> None:
        if change.cause is Cause.OPTIONS:
            return
        self.stop()
        is_done = self._session.history.won or self._session.scores.last_turn_met_goal
        wins = change.cause is Cause.MOVED and is_done
        if wins or change.cause is Cause.ENDED:
            from solonqt.window.endings.summary import summarise

            summary = summarise(self._session, change.outcome)
            if not wins:
                self._present(summary)
                return
            self._summary = summary
            self._table.ignore_input(IGNORE_KEYS_SECONDS)
            self._table.absorb(_WIN, True)
            self._soon.start()
            self._wait.start()

    def _announce(self) -> None:
        if summary := self._summary:
            #: Y and N are the keys, in every language.
            question = self.tr("Play on? (Y/N)")
            if summary.next_challenge:  # After a goal, to play on would mean the same cards.
                #: Y and N are the keys, in every language.
                question = self.tr("Next challenge? (Y/N)")
            self._announcer.announce(f"{summary.headline} {summary.detail} {question}")

    def _begin(self) -> None:
        """Once the last card has landed."""
        summary = self._summary
        if not summary or self.celebration or self._wait.isActive() or self._view.cards.moving:
            return
        if SPEEDS[self._view.look.speed] and summary.is_win and self._session.history.won:
            from solonqt.table.celebrations.celebration import Celebration, new_show, stage_of

            show = new_show(self._session.profile.preferences.celebration, stage_of(self._view))
            self.celebration = Celebration(show, self._view, summary.headline, summary.detail)
            self.celebration.finished.connect(self._conclude)
        else:
            self._conclude()

    def _resized(self) -> None:
        """A show fits only the size that it began at, so it starts again."""
        if self.celebration:
            self.celebration.stop()
            self.celebration = None
            self._wait.start()

    def _pressed(self, letter: str) -> None:
        summary = self._summary
        if summary and letter in ("Y", "N"):
            self.stop()
            if letter == "Y":
                self._go_on(summary)
        else:
            self._conclude()

    def _conclude(self) -> None:
        if summary := self._summary:
            self.stop()
            self._announcer.show(f"{summary.headline} {summary.detail}")
            self._present(summary)

    def _present(self, summary: "Summary") -> None:
        from solonqt.window.endings.summary_dialog import SummaryDialog

        session, actions = self._session, self._actions
        dialog = SummaryDialog(summary, session.rules, self._view.look, self._table.window())
        dialog.go_back.setText(actions.go_back.text())
        dialog.go_back.setHidden(not session.set_aside())
        dialog.review.setEnabled(session.history.move_count > 0)

        def act(button: QPushButton) -> None:
            {
                dialog.onward: lambda: self._go_on(summary),
                dialog.go_back: actions.go_back.trigger,
                dialog.replay: session.restart,
                dialog.review: actions.review.trigger,
            }[button]()

        dialog.chosen.connect(act)
        present(dialog)

    def _go_on(self, summary: "Summary") -> None:
        if summary.next_challenge:
            self._actions.play_challenge(*summary.next_challenge)
        else:
            self._actions.deal()
