"""The status bar: the move prompt and messages above; the valid keys and the figures below."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QStatusBar, QVBoxLayout, QWidget

from solonqt.play.challenge_names import mystery_of
from solonqt.table.table import Table
from solonqt.text.figures import duration, score_text
from solonqt.window.menus.commands import Commands
from solonqt.window.status.panes import LampPane, Pane, StretchPane
from solonqt.window.status.valid_keys import valid_keys


class StatusBar(QStatusBar):
    def __init__(self, table: Table, commands: Commands) -> None:
        super().__init__()
        self._table, self._session, self._commands = table, table.session, commands
        self.prompt = Pane("prompt", self._prompt_text("18", "18"))
        self.message = StretchPane("message")
        self.finish = QPushButton(self.tr("Auto-finish"))
        self.finish.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.finish.clicked.connect(commands.finish.trigger)
        # Before the bar is laid out, or it changes height later and the cards are drawn twice.
        self.finish.setFixedHeight(self.prompt.sizeHint().height())
        self.mode = Pane("mode")
        self.lamp = LampPane("lamp", self.tr("Winnable: don't know"))
        self.keys = StretchPane("keys")
        self.score = Pane("score", self.tr("Score: {score}").format(score="000"))
        self.time = Pane("time", self.tr("Time: {time}").format(time="00:00"))
        self.moves = Pane("moves", self.tr("Moves: {count}").format(count="000"))
        self.results = Pane("results")
        self._lay_out(
            [self.prompt, self.message, self.finish, self.mode, self.lamp],
            [self.keys, self.score, self.time, self.moves, self.results],
        )

        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self._show_time)
        self.messageChanged.connect(self.message.setText)
        self._session.clock_changed.connect(self._show_time)
        self._session.options_changed.connect(self._show_time)
        for signal in (table.typed.changed, table.hand.changed, table.absorbing_changed):
            signal.connect(self._show_keys)

    def refresh(self) -> None:
        session = self._session
        self.moves.setText(self.tr("Moves: {count}").format(count=session.history.move_count))
        results = self.tr("Wins: {wins}  Losses: {losses}")
        self.results.setText(results.format(wins=session.wins, losses=session.losses))
        self.mode.show_text(self._mode_text())
        self.finish.setVisible(self._commands.finish.isEnabled())
        self._show_time()
        self._show_keys()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The panes draw the frames and the message."""

    def _lay_out(self, *rows: list[QWidget]) -> None:
        holder = QWidget()
        column = QVBoxLayout(holder)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        for widgets in rows:
            row = QHBoxLayout()
            column.addLayout(row)
            for widget in widgets:
                row.addWidget(widget, isinstance(widget, StretchPane))
        self.setSizeGripEnabled(False)
        self.addPermanentWidget(holder, 1)

    def _mode_text(self) -> str:
        attempt = self._session.attempt
        if attempt.practice:
            return self.tr("Practice")
        if mystery := mystery_of(attempt.challenge):
            return self.tr("Mystery deal {number}").format(number=mystery[2])
        return self.tr("Daily Deal") if attempt.challenge else ""

    def _prompt_text(self, source: str, entry: str) -> str:
        start, end = self.tr("Move from:"), self.tr("Move to:")
        return f"{start} {source}   {end} {entry}_" if source else f"{start} {entry}_"

    def _show_keys(self) -> None:
        typed = self._table.typed
        self.prompt.setText(self._prompt_text(typed.source, typed.entry))
        self.keys.setText(" \N{MIDDLE DOT} ".join(valid_keys(self._table, self._commands)))

    def _show_time(self) -> None:
        """The score too, which time lowers."""
        session = self._session
        elapsed, score = session.clock.elapsed, session.score
        self.time.setText(self.tr("Time: {time}").format(time=duration(int(elapsed))))
        text = self.tr("Score: {score}")
        self.score.show_text(
            "" if score is None else text.format(score=score_text(session.rules, score))
        )
        if session.clock.running:
            self._tick.start(1002 - int(elapsed % 1 * 1000))
        else:
            self._tick.stop()
