"""Try Again's panel: the puzzle, what the coach makes of each try, and the ways on."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QMainWindow, QPushButton

from solonqt.coach.teaching.game_review import MARK_NAMES
from solonqt.play.steps import step_of
from solonqt.session.puzzles import Puzzles, Stage
from solonqt.table.table import Table
from solonqt.text.figures import number_text
from solonqt.text.translation import sentence, translated
from solonqt.text.words import move_name
from solonqt.window.coach.badges import Sign, badge_picture
from solonqt.window.coach.side_panel import SidePanel
from solonqt.window.coach.wording import failure_text, said
from solonqt.window.status.announcer import Announcer
from solonqt.window.widgets.forms import heading_font


class PuzzlePanel(SidePanel):
    review_wanted = Signal(int)  # At that move.

    badge: QLabel
    title: QLabel
    played: QLabel
    reply: QLabel
    score: QLabel
    answer: QPushButton
    onward: QPushButton
    review: QPushButton
    leave: QPushButton

    def __init__(
        self, puzzles: Puzzles, table: Table, announcer: Announcer, window: QMainWindow
    ) -> None:
        super().__init__("puzzle_panel", table, window)
        self._puzzles, self._announcer = puzzles, announcer
        self.title.setFont(heading_font(self, 1.3))
        self.reply.setFont(heading_font(self, 1))
        self.reply.setBackgroundRole(self.palette().ColorRole.Base)
        self.answer.clicked.connect(puzzles.give_answer)
        self.onward.clicked.connect(puzzles.go_on)
        self.review.clicked.connect(lambda: self.review_wanted.emit(puzzles.number))
        self.leave.clicked.connect(lambda: puzzles.leave(go_back=True))
        self.dismissed.connect(lambda: puzzles.leave(go_back=False))
        puzzles.changed.connect(self._fill)
        puzzles.asked.connect(table.setFocus)
        self._fill()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        button = self.focusWidget()
        enters = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if enters and isinstance(button, QPushButton):
            button.click()
        else:
            super().keyPressEvent(event)

    def _fill(self) -> None:
        puzzles, game = self._puzzles, self._puzzles.game
        if game is None:
            return
        numbers, move = list(puzzles.marked), puzzles.marked[puzzles.number]
        assert move.mark and move.better
        count, place = number_text(len(numbers)), number_text(numbers.index(puzzles.number) + 1)
        self.title.setText(self.tr("Puzzle {number} of {count}").format(number=place, count=count))
        solved = puzzles.stage is Stage.SOLVED
        self.badge.setPixmap(badge_picture(Sign.SOLVED if solved else move.mark, self, 1.8))
        #: Two lines, such as "Blunder at move 12" and "Nine of clubs to column 3".
        played = self.tr("{mark} at move {number}:\n{move}").format(
            mark=translated(MARK_NAMES[move.mark]),
            number=number_text(puzzles.number),
            move=sentence(move_name(game.rules, game.entries[puzzles.number - 1].step)),
        )
        self.played.setText(played)
        self.reply.setText(self._reply())
        score = self.tr("Solved: {solved} of {count}")
        self.score.setText(score.format(solved=number_text(len(puzzles.solved)), count=count))
        self.onward.setEnabled(len(numbers) > 1)
        own = puzzles.own_deal
        #: "Done" leaves the puzzles.
        self.leave.setText(self.tr("Back to Your &Deal") if own else self.tr("&Done"))
        if puzzles.stage is Stage.ANSWERED:
            state = game.state_at(puzzles.number - 1)
            self._table.view.mark_move(step_of(game.rules, state, move.better.moves[0]))
        if puzzles.stage is Stage.ASKED:
            self._table.tell(f"{self.title.text()}. {played}")
        if puzzles.stage is not Stage.JUDGING:
            self._announcer.announce(self.reply.text())

    def _reply(self) -> str:
        puzzles = self._puzzles
        better = puzzles.marked[puzzles.number].better
        if puzzles.stage is Stage.ANSWERED and better:
            return said(better.sentences)
        if puzzles.stage in (Stage.SOLVED, Stage.REFUSED) and puzzles.judgement:
            return said(puzzles.judgement.sentences)
        if puzzles.stage is Stage.JUDGING:
            return self.tr("The coach is thinking...")
        if puzzles.stage is Stage.FAILED:
            return failure_text()
        return self.tr("Find a better move, and play it on the table.")
