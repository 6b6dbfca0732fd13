"""The puzzles' panel: the task, what the coach makes of the try, and the ways on."""

from html import escape

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QLabel,
    QMainWindow,
    QProgressBar,
    QPushButton,
    QWidget,
)

from solonqt.coach.fair.judging import Mark
from solonqt.coach.training.courses import OWN_MISTAKES
from solonqt.coach.training.library import TRAINING_GAMES, all_puzzles
from solonqt.games import GAMES
from solonqt.session.puzzles import Puzzles, Stage
from solonqt.table.scene.highlights import Highlight
from solonqt.table.table import Table
from solonqt.text.figures import number_text
from solonqt.text.translation import translated
from solonqt.window.coach.badges import Badge, Sign, badge_picture
from solonqt.window.coach.outlines import outline_named
from solonqt.window.coach.puzzle_words import PuzzleWords
from solonqt.window.coach.side_panel import SidePanel
from solonqt.window.status.announcer import Announcer
from solonqt.window.widgets.forms import heading_font

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_BADGES: dict[Stage, Badge] = {Stage.SOLVED: Sign.SOLVED, Stage.MISSED: Mark.MISTAKE}


class PuzzlePanel(SidePanel):
    review_wanted = Signal(int)  # At that move.
    help_wanted = Signal(str)  # A topic.
    next_challenge_wanted = Signal(object)  # The day.

    standing: QWidget
    rating: QLabel
    solved: QProgressBar
    choice: QComboBox
    card: QFrame
    badge: QLabel
    title: QLabel
    origin: QLabel
    reply: QLabel
    answer: QLabel
    habit: QLabel
    step: QPushButton
    retry: QPushButton
    onward: QPushButton
    review: QPushButton
    leave: QPushButton

    def __init__(
        self, puzzles: Puzzles, table: Table, announcer: Announcer, window: QMainWindow
    ) -> None:
        super().__init__("puzzle_panel", table, window)
        self._puzzles, self._announcer, self._words = puzzles, announcer, PuzzleWords(puzzles, self)
        self.rating.setFont(heading_font(self, 1.1))
        self.title.setFont(heading_font(self, 1.3))
        self.answer.setFont(heading_font(self, 1))
        self.card.setBackgroundRole(self.palette().ColorRole.Base)
        self.choice.addItem(self.tr("All Games"), "")
        for game in TRAINING_GAMES:
            self.choice.addItem(translated(GAMES[game].title), game)
        self.choice.addItem(self.tr("My Own Mistakes"), OWN_MISTAKES)
        self.choice.activated.connect(lambda: puzzles.train(self.choice.currentData()))
        self.habit.linkActivated.connect(self.help_wanted)
        self.habit.installEventFilter(self)
        self.step.clicked.connect(puzzles.step_through_answer)
        self.retry.clicked.connect(puzzles.retry)
        self.onward.clicked.connect(self._go_on)
        self.review.clicked.connect(lambda: self.review_wanted.emit(puzzles.number))
        self.leave.clicked.connect(puzzles.leave)
        self.dismissed.connect(puzzles.leave)
        puzzles.moved.connect(self._point_the_way)
        puzzles.moved.connect(self._urge_on)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        button = self.focusWidget()
        if event.key() in _ENTER and isinstance(button, QPushButton):
            button.click()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter on the habit. Left to itself, a label would need a second Tab to reach its link."""
        enters = isinstance(event, QKeyEvent) and event.key() in _ENTER
        if enters and event.type() == QEvent.Type.KeyPress and self._words.habit:
            self.help_wanted.emit(self._words.habit.topic)
            return True
        return False

    def fill(self) -> None:
        """Shows the stage that has just been reached, and tells a screen reader of it."""
        words, stage = self._words, self._puzzles.stage
        had_focus = self.window().focusWidget()
        words.refresh()
        self.setWindowTitle(words.course)
        self._fill_standing()
        self._fill_card()
        self._fill_buttons()
        is_lost = had_focus is None or not had_focus.isVisible()
        if is_lost or (stage is Stage.ASKED and had_focus is not self.choice):
            self._table.setFocus()
        self._point_the_way()
        self._announcer.show(words.status)
        self._table.tell(words.spoken)

    def _fill_standing(self) -> None:
        puzzles = self._puzzles
        is_training = not (puzzles.game or puzzles.day)
        self.standing.setVisible(is_training or bool(puzzles.puzzle and puzzles.puzzle.rating))
        self.choice.setVisible(is_training)
        if self.standing.isHidden():
            return
        progress, library = puzzles.store.progress, all_puzzles()
        self.rating.setText(self._words.rating)
        solved = sum(progress.tried.get(each.id, False) for each in library)
        self.solved.setRange(0, len(library))
        self.solved.setValue(solved)
        count = self.tr("Solved: {solved} of {count}")
        self.solved.setFormat(
            count.format(solved=number_text(solved), count=number_text(len(library)))
        )
        self.choice.setCurrentIndex(max(0, self.choice.findData(progress.choice)))

    def _fill_card(self) -> None:
        words, badge = self._words, _BADGES.get(self._puzzles.stage)
        self.badge.setVisible(bool(badge))
        if badge:
            self.badge.setPixmap(badge_picture(badge, self, 1.6))
        link = ""
        if habit := words.habit:
            title = f'<a href="{habit.topic}">{escape(translated(habit.advice))}</a>'
            link = escape(words.habit_line).format(habit=title)
            self.habit.setAccessibleName(words.habit_line.format(habit=translated(habit.advice)))
        texts = words.title, words.origin, words.reply, words.answer, link
        labels = self.title, self.origin, self.reply, self.answer, self.habit
        for label, text in zip(labels, texts, strict=True):
            label.setText(text)
            label.setVisible(bool(text))
        self.card.setAccessibleName(words.spoken)

    def _fill_buttons(self) -> None:
        puzzles, stage = self._puzzles, self._puzzles.stage
        is_judged = stage in (Stage.SOLVED, Stage.MISSED)
        self.step.setVisible(is_judged)
        self.retry.setVisible(stage is Stage.MISSED)
        self.onward.setVisible(stage is not Stage.OVER)
        if puzzles.day:
            self.onward.setText(self.tr("&Next Challenge"))
        else:
            self.onward.setText(self.tr("&Next Puzzle") if is_judged else self.tr("S&kip"))
        self.review.setVisible(bool(puzzles.game))
        #: "Done" leaves the puzzles.
        self.leave.setText(self.tr("Back to Your &Deal") if puzzles.own_deal else self.tr("&Done"))

    def _go_on(self) -> None:
        if day := self._puzzles.day:
            self._puzzles.leave()
            self.next_challenge_wanted.emit(day)
        else:
            self._puzzles.go_on()

    def _urge_on(self) -> None:
        """Silence after a move would look as if the puzzle had not noticed it."""
        if self._puzzles.stage is Stage.ASKED:
            text = self._words.not_yet if self._puzzles.is_leading_up else ""
            if text != self.answer.text():
                self._table.tell(text)
            self.answer.setText(text)
            self.answer.setVisible(bool(text))

    def _point_the_way(self) -> None:
        puzzles, view = self._puzzles, self._table.view
        ahead = puzzles.answer_ahead if puzzles.stage in _BADGES else None
        if ahead:
            view.mark_move(ahead[0])
        else:
            view.mark(Highlight.HINT, [])
        if puzzles.puzzle:
            is_at_start = ahead is not None and len(ahead) == len(puzzles.puzzle.plan)
            outline_named(view, puzzles.puzzle.seen, self._words.cards if is_at_start else ())
        self.step.setText(self.tr("&Step On") if ahead else self.tr("From the &Start"))
