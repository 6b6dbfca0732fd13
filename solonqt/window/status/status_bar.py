"""The status bar: the typing prompts, the message and the game's figures.

It has one row where that fits. Its height depends on the window alone, or the cards would jump.
"""

from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QStatusBar, QVBoxLayout, QWidget

from solonqt.play.challenge_names import is_goal, mystery_of
from solonqt.session.session import Cause, Change, Session
from solonqt.table.table import Table
from solonqt.text.figures import dollars, duration, score_text
from solonqt.window.status.panes import LampPane, Pane, StretchPane
from solonqt.window.status.valid_keys import valid_keys

_LEAST_LETTERS = 40  # The room for keys or a message that makes one row enough.
_FEW_LETTERS = 10  # With less room for a message, the results and then the moves give way.
_DOT = " \N{MIDDLE DOT} "


class StatusBar(QStatusBar):
    def __init__(self, session: Session, table: Table, prompts: bool, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._table, self._window = session, table, window
        self.shows_prompts = prompts
        self.rows = 1
        self.prompt = Pane("prompt", self._prompt_text("18", "18"))
        self.message = StretchPane("message")
        self.keys = StretchPane("keys")
        self.mode = Pane("mode")
        self.lamp = LampPane("lamp", self.tr("Winnable: don't know"))
        self.score = Pane("score", self.tr("Score: {score}").format(score="000"))
        self.time = Pane("time", self.tr("Time: {time}").format(time="00:00"))
        self.moves = Pane("moves", self.tr("Moves: {count}").format(count="000"))
        self.results = Pane("results", self._results_text(0, 0))
        self._figures = (self.mode, self.lamp, self.score, self.time, self.moves, self.results)
        self._keys: list[str] = []
        self._upper, self._lower = QHBoxLayout(), QHBoxLayout()
        self._lay_out()

        self.messageChanged.connect(self._show_words)
        self.message.resized.connect(self._show_words)
        self.keys.resized.connect(self._show_words)
        session.changed.connect(self._follow)
        session.clock.ticked.connect(self._show_time)
        for signal in (table.typed.changed, table.hand.changed, table.absorbing_changed):
            signal.connect(self._show_keys)
        self.lamp.switched.connect(self._choose_rows)

    def show_prompts(self, shown: bool) -> None:
        self.shows_prompts = shown
        self._choose_rows()
        self._show_keys()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The panes draw the frames and the message."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._choose_rows()

    def _lay_out(self) -> None:
        holder = QWidget()
        column = QVBoxLayout(holder)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(self._upper)
        column.addLayout(self._lower)
        for pane in self._figures:
            self._lower.addWidget(pane)
        self._lower.insertWidget(0, self.message, 1)
        self._lower.insertWidget(0, self.prompt)
        self._lower.insertWidget(1, self.keys, 1)
        self.setSizeGripEnabled(False)
        self.setMinimumWidth(1)  # Or a long figure would widen the window.
        self._refresh()
        self._choose_rows()
        self.addPermanentWidget(holder, 1)

    def _choose_rows(self) -> None:
        """With two, the prompts have the upper one to themselves."""
        figures = sum(pane.needed_width() for pane in self._figures if pane.text())
        letter = self.fontMetrics().averageCharWidth()
        usual = (self.prompt, self.score, self.time, self.moves, self.results)
        needed = sum(pane.minimumWidth() for pane in usual) + _LEAST_LETTERS * letter
        rows = 2 if self.shows_prompts and needed > self._window.width() else 1
        spare = self._window.width() - figures - _FEW_LETTERS * letter
        if self.shows_prompts and rows == 1:
            spare -= self.prompt.minimumWidth() + _FEW_LETTERS * letter
        self.results.setVisible(spare >= 0)
        self.moves.setVisible(spare + self.results.needed_width() >= 0)
        if rows != self.rows:
            self.rows = rows
            for row in (self._upper, self._lower):
                row.removeWidget(self.prompt)
                row.removeWidget(self.keys)
            row = self._upper if rows == 2 else self._lower
            row.insertWidget(0, self.prompt)
            row.insertWidget(1, self.keys, 1)
        self._show_words()

    def _follow(self, change: Change) -> None:
        self._refresh()
        if change.cause in (Cause.DEALT, Cause.LOADED, Cause.OPTIONS):
            self._choose_rows()

    def _refresh(self) -> None:
        session = self._session
        self.moves.setText(self.tr("Moves: {count}").format(count=session.history.move_count))
        self.results.setText(self._results_text(session.scores.wins, session.scores.losses))
        self.mode.show_text(self._mode_text())
        self._show_time()
        self._show_keys()

    def _results_text(self, wins: int, losses: int) -> str:
        #: The games since the program was started. Keep it short; "won: 3" will do.
        return self.tr("Since launch: {wins} won, {losses} lost").format(wins=wins, losses=losses)

    def _mode_text(self) -> str:
        attempt = self._session.attempt
        if attempt.practice:
            is_over = self._session.scores.is_counted(attempt)
            return self.tr("Game over") if is_over else self.tr("Practice")
        if mystery := mystery_of(attempt.challenge):
            return self.tr("Mystery deal {number}").format(number=mystery.stage)
        if is_goal(attempt.challenge):
            #: The game on the table is a deal with a task.
            return self.tr("Goal")
        return self.tr("Daily Deal") if attempt.challenge else ""

    def _prompt_text(self, source: str, entry: str) -> str:
        #: The prompts of a typed move. A pile's key follows each.
        start, end = self.tr("Move from:"), self.tr("Move to:")
        return f"{start} {source}   {end} {entry}_" if source else f"{start} {entry}_"

    def _show_keys(self) -> None:
        typed = self._table.typed
        self.prompt.setText(self._prompt_text(typed.source, typed.entry))
        self.prompt.setVisible(self.shows_prompts or bool(typed.source or typed.entry))
        self._keys = valid_keys(self._session, self._table) if self.shows_prompts else []
        self._show_words()

    def _show_words(self) -> None:
        """In one row, a message takes the place of the keys."""
        text, keys = self.currentMessage(), self._keys[:]
        shows_keys = self.rows == 2 or (self.shows_prompts and not text)
        self.keys.setVisible(shows_keys)
        self.message.setVisible(self.rows == 2 or not shows_keys)
        while keys and not self.keys.fits(_DOT.join(keys)):
            keys.pop()
        self.keys.setText(_DOT.join(keys))
        fits = self.message.fits(text) or not text
        self.message.setText(text if fits else "")
        self._table.show_overflow("" if fits else text)

    def _show_time(self) -> None:
        """The score too, which time lowers."""
        attempt = self._session.attempt
        rules, score = attempt.history.rules, attempt.score
        self.time.setText(self.tr("Time: {time}").format(time=duration(attempt.seconds)))
        if score is None:
            self.score.show_text("")
        elif attempt.cumulative and rules.scoring.in_dollars:
            total = score_text(rules, self._session.score)
            #: Both are sums of money. Keep it short.
            text = self.tr("This deal: {score}   Vegas total: {total}")
            self.score.show_text(text.format(score=dollars(score), total=total))
        else:
            self.score.show_text(self.tr("Score: {score}").format(score=score_text(rules, score)))
