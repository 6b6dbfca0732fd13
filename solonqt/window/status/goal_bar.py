"""The bar above the table while a goal is played: its task, its progress, and what went wrong."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QToolBar, QWidget

from solonqt.challenges import goal_words, goals
from solonqt.challenges.deal_lists import Grade
from solonqt.challenges.goals import Goal, Limit, Status
from solonqt.play.challenge_names import day_of
from solonqt.session.dead_end_watch import DeadEndWatch
from solonqt.session.session import Cause, Change, Session
from solonqt.table.table import Table
from solonqt.text.translation import translated
from solonqt.window.widgets import badges, plaques
from solonqt.window.widgets.forms import FINGER, heading_font
from solonqt.window.widgets.plaques import CENTRE, LEFT, write

_CLOTH = QColor("#1d2b4f")
_METER_WIDTH = 11  # In heights of the text.


class _Account(QWidget):
    """The badge, two lines of words, and the meter."""

    def __init__(self) -> None:
        super().__init__()
        self.grade = Grade.EASY
        self.headline = self.detail = self.done = self.used = ""
        self.share = 0.0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader can read it again.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(0, max(FINGER, 2 * self.fontMetrics().height() + 6))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, area, white = self.fontMetrics().height(), QRectF(self.rect()), QColor("white")
        badge = QRectF(0, 0, area.height(), area.height())
        bold, middle = heading_font(self, 1), area.center().y()
        with QPainter(self) as painter:
            badges.goal_badge(self.grade).paint(painter, badge.center(), badge.width() / 2 - 3)
            if self.hasFocus():
                painter.setPen(white)
                painter.drawRect(area.adjusted(0, 1, -1, -1))
            right = area.right() - 6
            if self.used:
                width = self.fontMetrics().horizontalAdvance(self.used) * 1.25 + 12
                right -= width
                write(
                    painter, QRectF(right, 0, width, area.height()), self.used, bold, white, CENTRE
                )
            width = min(_METER_WIDTH * line, area.width() / 5)
            right -= width + 6
            write(
                painter, QRectF(right, middle - line, width, line), self.done, bold, white, CENTRE
            )
            plaques.paint_meter(
                painter, QRectF(right, middle + 4, width, 8), self.share, plaques.GOLD
            )
            words = QRectF(badge.right() + 6, middle - line, right - badge.right() - 16, line)
            write(painter, words, self.headline, bold, plaques.GOLD, LEFT)
            write(painter, words.translated(0, line), self.detail, self.font(), white, LEFT)


class GoalBar(QToolBar):
    """It keeps its height whatever it says, so that the cards keep their places."""

    next_wanted = Signal(object)  # The goal's day.

    def __init__(
        self,
        session: Session,
        dead_ends: DeadEndWatch,
        table: Table,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setObjectName("goal_bar")
        self.setMovable(False)
        self._session, self._dead_ends, self._table = session, dead_ends, table
        self._told: tuple[str, Status, int] | None = None  # An attempt's id, status and progress.
        self.status, self._done = Status.OPEN, 0
        self.account, body = _Account(), QWidget()
        row = QHBoxLayout(body)
        row.setContentsMargins(4, 0, 6, 2)
        row.addWidget(self.account, 1)
        self.undo = self._add_button(row, self.tr("Undo"), self._go_back)
        self.restart = self._add_button(row, self.tr("Try Again"), session.restart)
        self.onward = self._add_button(row, self.tr("Next Challenge"), self._go_on)
        self.addWidget(body)
        # Once the table has told a screen reader of the move.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._speak)
        session.changed.connect(self._follow)
        dead_ends.changed.connect(self.refresh)

    def text(self) -> str:
        parts = (self.account.headline, self.account.detail, self.account.done, self.account.used)
        return "\n".join(filter(None, parts))

    def refresh(self) -> None:
        session, account = self._session, self.account
        attempt = session.attempt
        goal = goals.goal_in_play(attempt.challenge, attempt.history)
        had_focus = account.hasFocus()
        self.setVisible(goal is not None)
        if goal is None:
            self._told = None
            if had_focus:
                self._table.setFocus()
            return
        now = goals.progress(goal, attempt.history)
        is_stuck = now.status is Status.OPEN and self._dead_ends.found is not None
        self.status = Status.OUT_OF_REACH if is_stuck else now.status
        account.grade = goals.grade_of_goal(attempt.challenge)
        account.headline, account.detail = self._words(goal, attempt.practice)
        account.done = goal_words.done_text(min(now.done, now.needed), now.needed)
        if goal.limit is Limit.MOVES and self._is_missed:
            now = now._replace(used=attempt.history.move_count)
        account.used = goal_words.used_text(goal, now)
        self._done = now.done
        account.share = now.done / now.needed
        is_met = self.status is Status.MET and not attempt.practice
        self.undo.setVisible(self._is_missed and session.can_undo)
        self.restart.setVisible(self._is_missed or attempt.practice)
        self.onward.setVisible(is_met)
        account.setAccessibleName(self.text())
        self.update()
        self._soon.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        cloth = plaques.RED if self._is_missed else _CLOTH
        with QPainter(self) as painter:
            is_met = self.status is Status.MET
            plaques.paint_band(painter, QRectF(self.rect()), plaques.GREEN if is_met else cloth)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Any key that would do nothing here goes back to the cards."""
        if event.text():
            self._table.setFocus()

    @property
    def _is_missed(self) -> bool:
        return self.status in (Status.OVER_THE_LIMIT, Status.OUT_OF_REACH)

    def _add_button(self, row: QHBoxLayout, text: str, act: Callable[[], object]) -> QPushButton:
        button = QPushButton(text)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each has its key and its menu item.
        button.setFixedHeight(FINGER - 4)
        button.clicked.connect(lambda: act())
        row.addWidget(button)
        return button

    def _go_back(self) -> None:
        """To the last position from which the goal was open."""
        while self._is_missed and self._session.can_undo:
            self._session.undo()

    def _go_on(self) -> None:
        self.next_wanted.emit(day_of(self._session.attempt.challenge))

    def _follow(self, change: Change) -> None:
        if change.cause is not Cause.OPTIONS:
            self.refresh()

    def _words(self, goal: Goal, is_practice: bool) -> tuple[str, str]:
        task = goal_words.task_text(goal)
        if is_practice:
            return self.tr("The coach has played, so this try does not count."), task
        if self.status is Status.MET:
            return self.tr("Goal met!"), task
        if self.status is Status.OVER_THE_LIMIT:
            return self.tr("That is over the limit. The goal can no longer be met."), task
        if self._is_missed and goal.limit is Limit.MOVES and not self._dead_ends.found:
            return self.tr("Too few moves are left. The goal can no longer be met."), task
        if self._is_missed:
            return self.tr("The goal can no longer be met."), task
        return translated(goal_words.GOAL_TITLES[self.account.grade]), task

    def _speak(self) -> None:
        """The task when it comes, and after that only what has changed."""
        if self.isHidden():
            return
        account, told = self.account, self._told
        now = self._told = self._session.attempt.id, self.status, self._done
        if told is None or told[0] != now[0]:
            self._table.tell(self.text())
        elif told[1] is not self.status and self._is_missed:
            self._table.tell(f"{account.headline} " + self.tr("U undoes, and Ctrl+R tries again."))
        elif told != now and self.status is Status.OPEN:
            #: For a screen reader. {progress} is such as "12 of 28".
            progress = self.tr("Goal: {progress}.").format(progress=account.done)
            self._table.tell(f"{progress} {account.used}".strip())
