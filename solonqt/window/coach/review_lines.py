"""The two lines of a marked or praised decision, stepped through on the review's table."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QPushButton

from solonqt.coach.teaching.fair_review import JudgedMove
from solonqt.core.moves import DRAW, Step
from solonqt.core.state import State
from solonqt.play.history import History
from solonqt.play.seen import Seen
from solonqt.play.steps import steps_of
from solonqt.table.scene.view import Motion, TableView
from solonqt.text.figures import number_text
from solonqt.text.translation import sentence, without_mnemonic
from solonqt.window.coach.commentary import Remark, Voice
from solonqt.window.coach.wording import line_text

_MOST_OWN_MOVES = 6
_REASONS = (Voice.MARK, Voice.PRAISE, Voice.HABIT, Voice.BETTER)


class Lines(QObject):
    """Its buttons begin a line, which then plays by itself until it is stepped by hand."""

    began = Signal()
    moved = Signal()  # Also when a line begins or is left.

    def __init__(
        self, game: History, trail: Sequence[Seen], own: QPushButton, other: QPushButton, ms: int
    ) -> None:
        super().__init__(own)
        self.steps: list[Step] = []  # Empty while no line is followed.
        self.made = 0  # So many of them are on the table.
        self._game, self._trail, self._own, self._other = game, trail, own, other
        self._number = 0
        self._judged: JudgedMove | None = None
        self._ms = ms
        self._beat = QTimer(self)
        self._beat.timeout.connect(self._play_next)
        own.clicked.connect(lambda: self._begin(own))
        other.clicked.connect(lambda: self._begin(other))
        self.offer(0, None)

    @property
    def is_own(self) -> bool:
        return self._own.isChecked()

    @property
    def title(self) -> str:
        return without_mnemonic((self._own if self.is_own else self._other).text())

    @property
    def state(self) -> State:
        made = self.steps[: self.made]
        return made[-1].state if made else self._game.state_at(self._number - 1)

    @property
    def words(self) -> str:
        return line_text(self._game.rules, self.steps)

    @property
    def place(self) -> str:
        if not self.made:
            #: {line} is "Your Line", "Better Line" or "Tempting Line".
            return self.tr("{line}, before its first move").format(line=self.title)
        #: Such as "Better Line, 2 of 3: five of clubs to column 3".
        return self.tr("{line}, {number} of {count}: {move}").format(
            line=self.title,
            number=number_text(self.made),
            count=number_text(len(self.steps)),
            move=line_text(self._game.rules, [self.steps[self.made - 1]]),
        )

    def remarks(self, on_the_move: Sequence[Remark]) -> list[Remark]:
        """The line's moves, and those remarks that hold all along it."""
        #: A heading over all the moves of a line.
        whole = Remark(Voice.LINE, self.tr("The whole line"), sentence(self.words))
        reasons = [each for each in on_the_move if each.voice in _REASONS]
        return [whole, *reasons] if len(self.steps) > 1 else reasons

    def offer(self, number: int, judged: JudgedMove | None) -> None:
        """The lines of that move, if it has any."""
        if number != self._number:
            self._clear()
        self._number, self._judged = number, judged
        #: The moves that the player passed up, and was right to.
        tempting = self.tr("T&empting Line")
        #: The moves that should have been played.
        self._other.setText(tempting if judged and judged.praise else self.tr("&Better Line"))
        for button in (self._own, self._other):
            button.setEnabled(bool(judged and (judged.marked or judged.praise)))

    def go_to(self, made: int) -> None:
        self._beat.stop()
        self.made = max(0, min(made, len(self.steps)))
        self.moved.emit()

    def leave(self) -> None:
        self._clear()
        self.moved.emit()

    def _begin(self, button: QPushButton) -> None:
        was_on = not button.isChecked()
        self._clear()
        if not was_on:
            button.setChecked(True)
            self.steps = self._own_line() if button is self._own else self._other_line()
            self._beat.start(self._ms)
            self.began.emit()
        self.moved.emit()

    def _own_line(self) -> list[Step]:
        """The move, and those after it up to the next new card."""
        steps: list[Step] = []
        for at in range(self._number, self._game.move_count + 1)[:_MOST_OWN_MOVES]:
            steps.append(self._game.entries[at - 1].step)
            if self._trail[at].is_news:
                break
        return steps

    def _other_line(self) -> list[Step]:
        assert self._judged is not None
        marked, praise = self._judged.marked, self._judged.praise
        line = marked.better if marked else praise.resisted if praise else ()
        return steps_of(self._game.rules, self._game.state_at(self._number - 1), line)

    def _play_next(self) -> None:
        self.made += 1
        if self.made == len(self.steps):
            self._beat.stop()
        else:
            self._beat.start(self._ms // 2 if self.steps[self.made].move == DRAW else self._ms)
        self.moved.emit()

    def _clear(self) -> None:
        self._beat.stop()
        self.steps, self.made = [], 0
        self._own.setChecked(False)
        self._other.setChecked(False)


class ReviewTable(TableView):
    def show_state(self, state: State, made: Sequence[Step] = ()) -> None:
        """With no outlines. Cards that are already on their way to it are left to fly."""
        if state is not self.plan.state:
            self.show_position(self.plan.rules, state, Motion.SLIDE, made)
        self.highlights.clear(self.plan)

    def show_line(self, lines: Lines) -> None:
        self.show_state(lines.state)
        if lines.made < len(lines.steps):
            self.mark_move(lines.steps[lines.made])
