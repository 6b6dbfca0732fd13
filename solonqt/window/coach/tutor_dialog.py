"""The tutor's question: what is wrong with a move, and whether to take it back."""

from enum import IntEnum

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QWidget

from solonqt.coach.teaching.game_review import MARK_NAMES
from solonqt.play.steps import step_of
from solonqt.session.tutor import Objection
from solonqt.table.input.keys import latin_key
from solonqt.text.translation import sentence, translated
from solonqt.text.words import move_name
from solonqt.window.coach.badges import badge_picture
from solonqt.window.coach.review_parts import help_link
from solonqt.window.coach.wording import habit_title, titled
from solonqt.window.widgets.forms import FINGER, heading_font, load_form
from solonqt.window.widgets.messages import answer_of

_WIDTH = 34  # In heights of the text.


class Answer(IntEnum):
    TAKE_BACK = 0  # Also that of Escape, since it alone gives nothing away.
    KEEP = 1
    SHOW_BETTER = 2  # Take it back, and show a better move.


class TutorDialog(QDialog):
    """It stands at the foot of the table, clear of most of the cards that it names."""

    help_requested = Signal(str)  # A topic.

    badge: QLabel
    headline: QLabel
    why: QLabel
    habit: QLabel
    take_back: QPushButton
    show_better: QPushButton
    keep: QPushButton

    def __init__(self, objection: Objection, table: QWidget) -> None:
        super().__init__(table.window())
        load_form("tutor", self)
        game, marked = objection
        self._table, habit = table, marked.why.habit
        self._topic = habit.topic if habit else "coach"
        move = sentence(move_name(game.rules, step_of(game.rules, game.state, marked.played[0])))
        self.badge.setPixmap(badge_picture(marked.mark, self, 2.2))
        self.headline.setFont(heading_font(self, 1.1))
        self.headline.setText(titled(translated(MARK_NAMES[marked.mark]), move))
        self.why.setText(translated(marked.why.words))
        self.habit.setVisible(bool(habit))
        if habit:
            advice = translated(habit.advice)
            self.habit.setText(titled(habit_title(), help_link(habit.topic, advice)))
            self.habit.setAccessibleName(titled(habit_title(), advice))
        self.habit.linkActivated.connect(self.help_requested)
        for answer, button in zip(
            Answer, (self.take_back, self.keep, self.show_better), strict=True
        ):
            button.setMinimumHeight(FINGER)
            button.clicked.connect(lambda _on=False, answer=answer: self.done(answer))
        width = max(self.minimumSizeHint().width(), _WIDTH * self.fontMetrics().height())
        self.resize(width, self.heightForWidth(width))
        self.take_back.setFocus()
        table.window().installEventFilter(self)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._stand_on_table()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The game's window makes room for the help, which would then cover this."""
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            QTimer.singleShot(0, self, self._stand_on_table)
        return False

    def _stand_on_table(self) -> None:
        table, title_bar = self._table, 2 * self.fontMetrics().height()
        left, top = (table.width() - self.width()) // 2, table.height() - self.height() - title_bar
        self.move(table.mapToGlobal(QPoint(left, max(0, top))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        undoes = event.matches(QKeySequence.StandardKey.Undo) or latin_key(event) == "U"
        if event.key() == Qt.Key.Key_F1:
            self.help_requested.emit(self._topic)
        elif undoes or answer_of(event) is not None:
            self.done(Answer.TAKE_BACK if undoes or answer_of(event) else Answer.KEEP)
        else:
            super().keyPressEvent(event)
