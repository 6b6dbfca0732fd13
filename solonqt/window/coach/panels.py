"""Chooses what stands beside the table: a puzzle, the Coach pane, or nothing."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMainWindow

from solonqt.session.coach_controller import CoachController
from solonqt.table.table import Table
from solonqt.window.menus.commands import Commands, switch_for
from solonqt.window.status.announcer import Announcer

if TYPE_CHECKING:
    from solonqt.window.coach.pane import CoachPane
    from solonqt.window.coach.puzzle_panel import PuzzlePanel


class Panels(QObject):
    """Each is built when it is first wanted."""

    review_wanted = Signal(int)  # Of the puzzles' game, at that move.
    help_wanted = Signal(str)  # A topic.
    next_challenge_wanted = Signal(object)  # Of that day.

    def __init__(
        self,
        coaching: CoachController,
        table: Table,
        announcer: Announcer,
        commands: Commands,
        window: QMainWindow,
    ) -> None:
        super().__init__(window)
        self.pane: CoachPane | None = None
        self.puzzle: PuzzlePanel | None = None
        self._coaching, self._table, self._window = coaching, table, window
        self._announcer, self._switch = announcer, commands.coach_pane
        preferences = table.session.profile.preferences
        switch_for(self._switch, preferences, "coach_pane", self._switched)
        # Later, since showing a panel resizes the table, which may not have followed a change yet.
        coaching.puzzles.ended.connect(self._arrange, Qt.ConnectionType.QueuedConnection)
        coaching.puzzles.changed.connect(self._show_puzzle)
        self._arrange()

    def after_a_try(self, command: Callable[[], object]) -> Callable[[], None]:
        """For a command that would give a puzzle's answer away."""

        def run() -> None:
            if self._coaching.puzzles.hides_answer:
                self._announcer.advise(self.tr("Try the puzzle first. Then the coach will talk."))
            else:
                command()

        return run

    def _show_puzzle(self) -> None:
        self._arrange()
        if self.puzzle:
            self.puzzle.fill()

    def _switched(self, on: bool) -> None:
        self._arrange()
        is_open = self.tr("The Coach pane is open. Tab leads to its moves.")
        if on and self._coaching.puzzles.is_on:
            self._announcer.advise(self.tr("The Coach pane will open when you leave the puzzles."))
        elif on:
            self._announcer.announce(is_open)
        else:
            self._announcer.withdraw(is_open)

    def _arrange(self) -> None:
        puzzling = self._coaching.puzzles.is_on
        advising = self._switch.isChecked() and not puzzling  # It would give the answer away.
        if advising and self.pane is None:
            from solonqt.window.coach.pane import CoachPane

            self.pane = CoachPane(self._coaching.outlooks, self._table, self._window)
            self.pane.dismissed.connect(lambda: self._switch.setChecked(False))
        if puzzling and self.puzzle is None:
            from solonqt.window.coach.puzzle_panel import PuzzlePanel

            puzzles = self._coaching.puzzles
            self.puzzle = PuzzlePanel(puzzles, self._table, self._announcer, self._window)
            self.puzzle.review_wanted.connect(self.review_wanted)
            self.puzzle.help_wanted.connect(self.help_wanted)
            self.puzzle.next_challenge_wanted.connect(self.next_challenge_wanted)
        self._coaching.outlooks.switch(advising)
        wanted = self.puzzle if puzzling else self.pane if advising else None
        for panel in (self.pane, self.puzzle):
            if panel and panel is not wanted:
                panel.withdraw()
        if wanted:
            wanted.show()
