"""Review: a game move by move, with its chances, its mistakes and its luck."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QEvent, QModelIndex, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QHBoxLayout,
    QLabel,
    QListView,
    QProgressBar,
    QPushButton,
    QTextBrowser,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from solonqt.coach.teaching.game_review import GameReview
from solonqt.core.moves import Step
from solonqt.engine.toolkit.solution import Verdict
from solonqt.play.history import History
from solonqt.play.seen import seen_through
from solonqt.play.steps import step_of
from solonqt.session.coach_client import CoachClient
from solonqt.table.accessibility import announce
from solonqt.table.layout.look import SPEEDS, Look
from solonqt.text.figures import NO_FIGURE, percent_text
from solonqt.text.translation import translated
from solonqt.window.coach.commentary import Remark, Voice, better_move, judged_move
from solonqt.window.coach.dial import Dial
from solonqt.window.coach.graph import ChanceGraph
from solonqt.window.coach.move_list import MoveList
from solonqt.window.coach.outlines import outline_move, outline_named
from solonqt.window.coach.review_accuracy import shown_accuracy
from solonqt.window.coach.review_lines import Lines, ReviewTable
from solonqt.window.coach.review_parts import (
    STEP,
    TO_THE_END,
    MarkCounts,
    arrow_icon,
    curve_key,
    notes_html,
    track_key,
)
from solonqt.window.coach.review_stock import ReviewStock
from solonqt.window.coach.wording import failure_text, titled, too_hard_text
from solonqt.window.widgets.forms import heading_font, load_form, tab_through
from solonqt.window.widgets.labels import deal_name
from solonqt.window.widgets.swiping import scroll_by_swiping

_REST_MS = 450  # Between one card's landing and the next move.
_LINE_REST_MS = 900  # Likewise in a mark's line, where each move is to be understood.
_SECONDS_FOR_A_WIN = 4.0
_SHARE_OF_WINDOW = 0.96
_STEPPING_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right)
_SIDE_WIDTH = 22  # In heights of the text.


class ReviewDialog(QDialog):
    """A move is shown made, unless the coach has something to say of it: then it is outlined."""

    reviewed = Signal(object)  # The whole GameReview.
    help_requested = Signal(str)  # A topic.
    play_wanted = Signal(int)  # From that position.
    puzzle_wanted = Signal(int)  # In place of that move.

    table_place: QHBoxLayout
    graph_place: QVBoxLayout
    curve_key: QLabel
    track_key: QLabel
    side: QWidget
    summary: QHBoxLayout
    caption: QLabel
    finding: QLabel
    progress: QProgressBar
    counts_place: QVBoxLayout
    notes: QTextBrowser
    own_line: QPushButton
    other_line: QPushButton
    moves: QListView
    first: QToolButton
    back: QToolButton
    forward: QToolButton
    last: QToolButton
    next_mistake: QPushButton
    replay: QPushButton
    winning_line: QPushButton
    play_from_here: QPushButton
    try_again: QPushButton

    def __init__(
        self, game: History, coach: CoachClient, look: Look, parent: QWidget, *, goes_on: bool
    ) -> None:
        super().__init__(parent)
        load_form("review", self)
        self.setWindowTitle(self.tr("Review of {deal}").format(deal=deal_name(game)))
        self.done_thinking = False
        self._game, self._coach, self._goes_on = game, coach, goes_on
        self._trail = seen_through(game)
        self._played = [entry.step for entry in game.entries[: game.move_count]]
        self._winning: list[Step] = []  # From `_last_winnable`.
        self._position = 0  # On the table.
        self._notes_html = self._accuracy_meaning = ""
        self._list = MoveList(game.rules, self.moves)
        self.review = self._list.review
        self.view = ReviewTable(game.rules, game.opening, look)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.stock = ReviewStock(self.view, game, self._trail)
        self.graph, self.dial, self.counts = ChanceGraph(self._list), Dial(), MarkCounts()
        self._beat = QTimer(self, interval=SPEEDS[look.speed] + _REST_MS)
        pace = SPEEDS[look.speed] + _LINE_REST_MS
        self.lines = Lines(game, self._trail, self.own_line, self.other_line, pace)
        self._lay_out(parent)
        self._connect()
        self._show_line()
        tab_through(self)
        self.moves.setFocus()

    def begin(self, known: GameReview | None) -> None:
        if known:
            self._conclude(known)
        else:
            self.finding.setText(self.tr("The coach is thinking..."))
            self._coach.failed.connect(self._fail)
            self._coach.submit("review", (self._game,), self._conclude, self._take)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.replay.isChecked():
            self.replay.setChecked(False)
        elif event.key() == Qt.Key.Key_Escape and self.lines.steps:
            self.lines.leave()
            announce(self, self._list.title(self.graph.value()))
        elif event.key() == Qt.Key.Key_F1:
            topics = (remark.topic for remark in self._list.remarks(self.graph.value()))
            self.help_requested.emit(next(filter(None, topics), "coach"))
        elif event.key() in _STEPPING_KEYS:
            (self.back if event.key() == Qt.Key.Key_Left else self.forward).click()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A button would take the keys that step, and pass the focus to its neighbour."""
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in _STEPPING_KEYS:
            self.keyPressEvent(event)
            return True
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.moves.scrollTo(self.moves.currentIndex())

    def _lay_out(self, parent: QWidget) -> None:
        self.table_place.addWidget(self.stock)
        self.table_place.addWidget(self.view, 1)
        self.graph_place.addWidget(self.graph)
        self.summary.insertWidget(0, self.dial)
        self.counts_place.addWidget(self.counts)
        self.counts.count(self.review)
        self.counts.hide()
        self.curve_key.setText(curve_key())
        self.track_key.setText(track_key(self.review))
        self.caption.setWordWrap(True)
        self.caption.setFont(heading_font(self, 1.15))
        line = self.fontMetrics().height()
        self.side.setMinimumWidth(max(_SIDE_WIDTH * line, self.counts.sizeHint().width()))
        self.notes.setMinimumHeight(5 * line)
        self.notes.document().setDocumentMargin(line / 2.5)
        self.moves.setMinimumHeight(4 * line)
        scroll_by_swiping(self.moves)
        scroll_by_swiping(self.notes)
        game_window = (parent.parentWidget() or parent).window()
        self.resize(self.size().expandedTo(game_window.size() * _SHARE_OF_WINDOW))

    def _connect(self) -> None:
        actions = ChanceGraph.SliderAction
        for button, shapes, action in (
            (self.first, TO_THE_END, actions.SliderToMinimum),
            (self.back, STEP, actions.SliderSingleStepSub),
            (self.forward, STEP, actions.SliderSingleStepAdd),
            (self.last, TO_THE_END, actions.SliderToMaximum),
        ):
            button.setIcon(arrow_icon(shapes, self, backwards=button in (self.first, self.back)))
            button.setIconSize(QSize(1, 1) * round(1.2 * self.fontMetrics().height()))
            button.clicked.connect(lambda _on=False, to=action: self._step(to))
        for each in self.findChildren(QAbstractButton):
            each.installEventFilter(self)
        self.graph.valueChanged.connect(self._go_to)
        self.moves.selectionModel().currentChanged.connect(self._select)
        self.next_mistake.clicked.connect(self._go_to_mistake)
        self.replay.toggled.connect(self._set_playing)
        self.winning_line.toggled.connect(self._switch_line)
        self.play_from_here.clicked.connect(lambda: self.play_wanted.emit(self._position))
        self.try_again.clicked.connect(self._ask_for_puzzle)
        self._beat.timeout.connect(self.forward.click)
        self.notes.anchorClicked.connect(lambda link: self.help_requested.emit(link.toString()))
        self.lines.began.connect(self._begin_line)
        self.lines.moved.connect(self._show_move)

    # The review, as it comes in.

    def _take(self, review: GameReview) -> None:
        self.review = self._list.review = review
        self.track_key.setText(track_key(review))
        self.progress.setValue(round(100 * review.progress))
        self.counts.count(review)
        self.graph.update()
        self.moves.viewport().update()
        self._show_move()

    def _conclude(self, review: GameReview | None) -> None:
        if review is None:
            self._stop_thinking(too_hard_text())
            return
        percent, caption, self._accuracy_meaning = shown_accuracy(review, goes_on=self._goes_on)
        self._take(review)
        self.counts.show()
        self.caption.setText(caption)
        self.dial.fill(
            (percent or 0) / 100, NO_FIGURE if percent is None else percent_text(percent)
        )
        self.dial.setToolTip(f"<qt>{escape(self._accuracy_meaning)}")
        counts = [label.text() for label in self.counts.labels.values()]
        figures = [caption if percent is None else titled(caption, self.dial.text()), *counts]
        self._stop_thinking(translated(review.closing or ""), figures)
        self.reviewed.emit(review)
        if (start := self._last_winnable) is not None and not self._game.won:
            state = self._game.state_at(start)
            self._coach.ask(self._game.rules, state, _SECONDS_FOR_A_WIN, self._take_winning_line)

    def _fail(self) -> None:
        if not self.done_thinking:
            self._stop_thinking(failure_text())

    def _stop_thinking(self, finding: str, figures: Sequence[str] = ()) -> None:
        self.done_thinking = True
        self.progress.hide()
        self.finding.setText(finding)
        self._enable()
        summary = " ".join([finding, *(f"{each}." for each in figures)])
        self._list.sum_up(summary)
        announce(self, summary)

    @property
    def _last_winnable(self) -> int | None:
        verdicts = enumerate(self.review.verdicts)
        return max((at for at, each in verdicts if each is Verdict.WINNABLE), default=None)

    def _take_winning_line(self, verdict: Verdict) -> None:
        knowledge = self._coach.knowledge(self._game.rules, self._game.deal)
        self._winning = knowledge.winning_line(self._game.state_at(self._last_winnable or 0))
        self._enable()

    # Moving about.

    def _show_line(self) -> None:
        review, steps, own = self.review, self._played, len(self._played)
        if self.winning_line.isChecked():
            own = self._last_winnable or 0
            steps = steps[:own] + self._winning
            verdicts = (Verdict.WINNABLE,) * (len(steps) + 1)
            review = review._replace(moves=review.moves[:own], verdicts=verdicts, losing_move=None)
        self._list.review = review
        self._list.fill(steps, own)
        self.graph.setMaximum(len(steps))
        self.graph.update()
        self._go_to(self.graph.value())

    def _switch_line(self, winning: bool) -> None:
        self.graph.setValue(self._last_winnable or 0)
        self._show_line()
        self.replay.setChecked(winning)

    def _step(self, action: ChanceGraph.SliderAction) -> None:
        """Along a mark's line if one is being followed, and otherwise through the game."""
        lines, actions = self.lines, ChanceGraph.SliderAction
        if not lines.steps:
            self.graph.triggerAction(action)
            return
        by = {actions.SliderSingleStepSub: -1, actions.SliderSingleStepAdd: 1}.get(action)
        end = len(lines.steps) * (action == actions.SliderToMaximum)
        lines.go_to(lines.made + by if by else end)
        announce(self, self.lines.place)

    def _begin_line(self) -> None:
        self.replay.setChecked(False)
        if not self.lines.is_own:
            self._list.answered.add(self.graph.value())
        announce(self, titled(self.lines.title, self.lines.words))

    def _select(self, index: QModelIndex) -> None:
        if index.isValid():
            self.graph.setValue(index.row())

    def _go_to_mistake(self) -> None:
        points = self._list.turning_points
        self.graph.setValue(next((n for n in points if n > self.graph.value()), points[0]))
        self.moves.scrollTo(self.moves.currentIndex(), QListView.ScrollHint.PositionAtCenter)

    def _ask_for_puzzle(self) -> None:
        marked, number = self.review.marked, self.graph.value()
        self.puzzle_wanted.emit(number if number in marked else marked[0])

    def _set_playing(self, playing: bool) -> None:
        if playing and self.graph.value() == self.graph.maximum():
            self.graph.setValue(0)
        if playing:
            self.lines.leave()
            self._beat.start()
        else:
            self._beat.stop()

    def _go_to(self, number: int) -> None:
        row = self._list.index(number)
        self.moves.setCurrentIndex(row)
        self._show_move()
        if self.isVisible() and not self.moves.hasFocus():
            announce(self, row.data(Qt.ItemDataRole.AccessibleTextRole))
        if number == self.graph.maximum():
            self.replay.setChecked(False)

    def _show_move(self) -> None:
        number = self.graph.value()
        judged = judged_move(self._list.review, number)
        self.lines.offer(number, judged)
        title, remarks = self._list.title(number), self._list.remarks(number)
        comment = judged and (judged.marked or judged.praise)
        if self.lines.steps:
            self.view.show_line(self.lines)
            made = [*self._played[: number - 1], *self.lines.steps[: self.lines.made]]
            title, remarks = self.lines.place, self.lines.remarks(remarks)
        else:
            self._show_position(number)
            made = self._list.steps[: self._position]
        self.stock.show_after(made, comment.why.cards if comment else ())
        if not number and self._accuracy_meaning:
            remarks.insert(0, Remark(Voice.GUIDE, "", self._accuracy_meaning))
        html = notes_html(title, remarks, judged.mark if judged else None, self.palette())
        if html != self._notes_html:  # Or a reader would lose their place.
            self._notes_html = html
            self.notes.setHtml(html)
        self._enable()

    def _show_position(self, number: int) -> None:
        review, steps = self._list.review, self._list.steps
        judged, better = judged_move(review, number), better_move(review, number)
        comment = judged and (judged.marked or judged.praise)
        before, self._position = self._position, number - 1 if comment or better else number
        state = steps[self._position - 1].state if self._position else self._game.opening
        made = steps[before : self._position] if self._position - before <= 2 else []
        self.view.show_state(state, made)
        if comment or better:
            outline_move(self.view, steps[number - 1])
        if comment:
            outline_named(self.view, self._trail[number - 1], comment.why.cards)
        if better and (not comment or number in self._list.answered):
            self.view.mark_move(step_of(self._game.rules, state, better.moves[0]))

    def _enable(self) -> None:
        on_own_line = self._position <= self._list.own and not self.lines.made
        self.replay.setEnabled(bool(self._list.steps))
        self.next_mistake.setEnabled(bool(self._list.turning_points))
        self.winning_line.setEnabled(bool(self._winning))
        self.try_again.setEnabled(self.done_thinking and bool(self.review.marked))
        self.play_from_here.setEnabled(
            on_own_line and not self._game.rules.is_won(self.view.plan.state)
        )
