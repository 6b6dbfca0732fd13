"""Review: a game move by move, with the move that lost it and what would have won."""

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QLabel,
    QListView,
    QPushButton,
    QStyle,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from solonqt.coach.review import Review
from solonqt.core.moves import Step
from solonqt.play.history import History
from solonqt.session.coach import Coach
from solonqt.table.accessibility import announce
from solonqt.table.layout.look import SPEEDS, Look
from solonqt.table.scene.view import Motion, TableView
from solonqt.text.translation import translated
from solonqt.text.words import move_name
from solonqt.window.coach.failure import failure_text
from solonqt.window.coach.move_list import MoveList
from solonqt.window.coach.timeline import Timeline
from solonqt.window.widgets.forms import load_form, tab_through
from solonqt.window.widgets.labels import deal_name

_REST_MS = 450  # Between one card's landing and the next move.


class ReviewDialog(QDialog):
    finding: QLabel
    table_place: QVBoxLayout
    moves: QListView
    timeline_place: QVBoxLayout
    first: QToolButton
    back: QToolButton
    forward: QToolButton
    last: QToolButton
    replay: QPushButton
    place: QLabel
    better: QPushButton

    def __init__(self, history: History, coach: Coach, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("review", self)
        self.setWindowTitle(self.tr("Review of {deal}").format(deal=deal_name(history)))
        self.done_thinking = False
        self._rules, self._opening, self._won = history.rules, history.opening, history.won
        self._played = [entry.step for entry in history.entries[: history.move_count]]
        self._knowledge = coach.knowledge(history.rules, history.deal)
        self._review = Review(history.move_count)
        self._winning: list[Step] = []  # From the last position proved winnable.
        self._position = 0
        self.view = TableView(history.rules, history.opening, look)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table_place.addWidget(self.view)
        self.timeline = Timeline()
        self.timeline_place.addWidget(self.timeline)
        self._list = MoveList(history.rules, self)
        self.moves.setModel(self._list)
        self._beat = QTimer(self, interval=SPEEDS[look.speed] + _REST_MS)
        self._connect()
        self._fill()
        tab_through(self)
        coach.failed.connect(self._fail)
        coach.review(history, self._progress)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.replay.isChecked():
            self.replay.setChecked(False)
        else:
            super().keyPressEvent(event)

    def _connect(self) -> None:
        icons, actions = QStyle.StandardPixmap, Timeline.SliderAction
        for button, icon, action in (
            (self.first, icons.SP_MediaSkipBackward, actions.SliderToMinimum),
            (self.back, icons.SP_MediaSeekBackward, actions.SliderSingleStepSub),
            (self.forward, icons.SP_MediaSeekForward, actions.SliderSingleStepAdd),
            (self.last, icons.SP_MediaSkipForward, actions.SliderToMaximum),
        ):
            button.setIcon(self.style().standardIcon(icon))
            button.clicked.connect(lambda _on=False, to=action: self.timeline.triggerAction(to))
        self.timeline.valueChanged.connect(self._go_to)
        self.moves.selectionModel().currentChanged.connect(self._select)
        self.replay.toggled.connect(self._set_playing)
        self.better.toggled.connect(self._switch_line)
        self._beat.timeout.connect(self.forward.click)

    def _progress(self, review: Review, done: bool) -> None:
        self._review, self.done_thinking = review, done
        start = review.last_winnable
        if done and start is not None:
            state = self._played[start - 1].state if start else self._opening
            self._winning = self._knowledge.winning_line(state)
        self.better.setEnabled(bool(self._winning))
        self.finding.setText(self._finding() if done else self.tr("The coach is thinking..."))
        self._fill()
        if done:
            announce(self, self.finding.text())
            if self._winning and not self._position and not self.replay.isChecked():
                self.timeline.setValue(start or 0)
                middle = QListView.ScrollHint.PositionAtCenter  # The losing move is the next row.
                self.moves.scrollTo(self.moves.currentIndex(), middle)

    def _fail(self) -> None:
        self.done_thinking = True
        self.finding.setText(failure_text())
        announce(self, failure_text())

    def _finding(self) -> str:
        review = self._review
        if self._won:
            return self.tr("This game was won. No move gave it away.")
        if review.first_lost == 0:
            return self.tr("This deal could never be won.")
        if review.last_winnable == review.last:
            return self.tr("No move lost this game: it could still be won at the end.")
        if number := review.losing_move:
            text = self.tr("Move {number} lost the game: {move}. What would have won: {better}.")
            move, better = (self._played[number - 1], self._winning[0])
            move_text, better_text = (
                translated(move_name(self._rules, step)) for step in (move, better)
            )
            return text.format(number=number, move=move_text, better=better_text)
        known = []
        if review.last_winnable is not None:
            known.append(self.tr("It could still be won after move {winnable}."))
        if review.first_lost is not None:
            known.append(self.tr("It was lost by move {lost}."))
        text = " ".join([self.tr("The coach cannot tell whether one move lost this game."), *known])
        return text.format(winnable=review.last_winnable, lost=review.first_lost)

    def _fill(self) -> None:
        review, steps, own = self._review, self._played, len(self._played)
        if self.better.isChecked():
            own = review.last_winnable or 0
            steps = steps[:own] + self._winning
            review = Review(len(steps))
            review.last_winnable = len(steps)
        self._list.fill(steps, own, review.losing_move)
        self.timeline.review = review
        self.timeline.setMaximum(len(steps))
        self.timeline.update()
        self._go_to(self.timeline.value())

    def _switch_line(self, winning: bool) -> None:
        self.timeline.setValue(self._review.last_winnable or 0)
        self._fill()
        self.replay.setChecked(winning)

    def _select(self, index: QModelIndex) -> None:
        if index.isValid():
            self.timeline.setValue(index.row())

    def _set_playing(self, playing: bool) -> None:
        if playing and self._position == self.timeline.maximum():
            self.timeline.setValue(0)
        if playing:
            self._beat.start()
        else:
            self._beat.stop()

    def _go_to(self, position: int) -> None:
        steps = self._list.steps
        moved_on = steps[position - 1 : position] if position == self._position + 1 else []
        self._position = position
        state = steps[position - 1].state if position else self._opening
        self.view.show_position(self._rules, state, Motion.SLIDE, moved_on)
        if self._winning and position == self._review.last_winnable:
            self.view.mark_move(self._winning[0])
        self.moves.setCurrentIndex(self._list.index(position))
        text = self.tr("Move {number} of {count}")
        self.place.setText(text.format(number=position, count=len(steps)))
        self.replay.setEnabled(bool(steps))
        if position == len(steps):
            self.replay.setChecked(False)
