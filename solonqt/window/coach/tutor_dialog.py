"""The tutor's question: what is wrong with a move, and whether to take it back."""

from enum import IntEnum

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QDialog, QLabel, QPushButton

from solonqt.coach.teaching.game_review import MARK_NAMES
from solonqt.play.steps import step_of
from solonqt.session.tutor import Objection
from solonqt.table.input.keys import latin_key
from solonqt.table.scene.view import TableView
from solonqt.text.translation import sentence, translated
from solonqt.text.words import exact_move_name
from solonqt.window.coach.badges import badge_picture
from solonqt.window.coach.review_parts import help_link
from solonqt.window.coach.wording import habit_title, titled
from solonqt.window.widgets.forms import FINGER, heading_font, load_form
from solonqt.window.widgets.messages import answer_of

_WIDTH = 34  # In heights of the text.
_INDEX = 0.3  # The share of a card's height that says which it is.


class Answer(IntEnum):
    TAKE_BACK = 0  # Also that of Escape, since it alone gives nothing away.
    KEEP = 1
    SHOW_BETTER = 2  # Take it back, and show a better move.


class TutorDialog(QDialog):
    """It stands at the foot of the table, unless another edge hides less of the outlined cards."""

    help_requested = Signal(str)  # A topic.

    badge: QLabel
    headline: QLabel
    why: QLabel
    habit: QLabel
    take_back: QPushButton
    show_better: QPushButton
    keep: QPushButton

    def __init__(self, objection: Objection, view: TableView) -> None:
        super().__init__(view.window())
        load_form("tutor", self)
        game, marked = objection
        self._view, habit = view, marked.why.habit
        self._topic = habit.topic if habit else "coach"
        move = sentence(
            exact_move_name(game.rules, step_of(game.rules, game.state, marked.played[0]))
        )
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
        view.window().installEventFilter(self)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.stand_on_table()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The game's window makes room for the help, which would then cover this."""
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            QTimer.singleShot(0, self, self.stand_on_table)
        return False

    def stand_on_table(self) -> None:
        view, title_bar = self._view, 2 * self.fontMetrics().height()
        spots = (spot for spots in view.highlights.spots.values() for spot in spots)
        spare = (1 - _INDEX) * view.plan.card.height()
        indices = (view.plan.rect_of(spot).adjusted(0, 0, 0, -spare) for spot in spots)
        outlined = [view.mapFromScene(each).boundingRect() for each in indices]
        size = self.size() + QSize(0, title_bar)
        right, foot = view.width() - size.width(), max(0, view.height() - size.height())

        def hidden_from(corner: QPoint) -> int:
            parts = (card & QRect(corner, size) for card in outlined)
            return sum(part.width() * part.height() for part in parts)

        corners = [QPoint(left, top) for top in (foot, 0) for left in (right // 2, 0, right)]
        self.move(view.mapToGlobal(min(corners, key=hidden_from)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        undoes = event.matches(QKeySequence.StandardKey.Undo) or latin_key(event) == "U"
        if event.key() == Qt.Key.Key_F1:
            self.help_requested.emit(self._topic)
        elif undoes or answer_of(event) is not None:
            self.done(Answer.TAKE_BACK if undoes or answer_of(event) else Answer.KEEP)
        else:
            super().keyPressEvent(event)
