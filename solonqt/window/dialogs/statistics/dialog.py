"""The figures of each game and set of rules, and the history of past games."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QTableView,
    QTabWidget,
    QWidget,
)

from solonqt.records import RecordError, read_record
from solonqt.results import past_games
from solonqt.results.spreadsheet import history_csv
from solonqt.results.statistics import GameStatistics
from solonqt.results.summary import Figure, figures
from solonqt.storage.profile import Profile
from solonqt.text.translation import translated
from solonqt.window.dialogs.statistics.chart import WinRateChart
from solonqt.window.dialogs.statistics.columns import offer_games, offer_rules
from solonqt.window.dialogs.statistics.history import HistoryRows
from solonqt.window.dialogs.statistics.rows import Column, Rows
from solonqt.window.widgets import messages
from solonqt.window.widgets.forms import load_form


class StatisticsDialog(QDialog):
    review_requested = Signal(object)  # Attempt
    deal_requested = Signal(object, object)  # Rules, deal number.
    was_reset = Signal()

    game: QComboBox
    rules: QComboBox
    tabs: QTabWidget
    summary_layout: QHBoxLayout
    figures: QTableView
    history_page: QWidget
    history: QTableView
    count: QLabel
    replay: QPushButton
    play_again: QPushButton
    export_csv: QPushButton
    reset: QPushButton

    def __init__(
        self,
        profile: Profile,
        game: str,
        parent: QWidget | None = None,
        vegas_total: Callable[[str], int] | None = None,
    ) -> None:
        super().__init__(parent)
        load_form("statistics", self)
        self._ledger = profile.ledger
        self.chart = WinRateChart(self)
        self.summary_layout.addWidget(self.chart, 4)
        columns: list[Column[Figure]] = [
            Column(self.tr("Figure"), lambda figure: translated(figure[0])),
            Column(self.tr("Value"), lambda figure: translated(figure[1]), numeric=True),
        ]
        self._figures = Rows(self.figures, columns)
        self._history = HistoryRows(self.history)
        offer_games(self.game, game)
        self._show_game()

        self.game.currentIndexChanged.connect(self._show_game)
        self.rules.currentIndexChanged.connect(self._show_rules)
        self.tabs.currentChanged.connect(self._turn_tab)
        self.history.selectionModel().selectionChanged.connect(self._enable_actions)
        self.history.doubleClicked.connect(self._replay)
        self.replay.clicked.connect(self._replay)
        self.play_again.clicked.connect(self._play_again)
        self.export_csv.clicked.connect(self._export)
        self.reset.clicked.connect(self._ask_to_reset)

    @property
    def _statistics(self) -> GameStatistics:
        return self._ledger.statistics.games[self.game.currentData()]

    @cached_property
    def _lines(self) -> list[bytes]:
        """Read only for the History tab, so that opening takes no longer with the years."""
        return self._ledger.raw_lines()

    def _show_game(self) -> None:
        offer_rules(self.rules, self._statistics.by_rules)
        self.reset.setEnabled(self._statistics.overall.played > 0)
        self._show_rules()

    def _show_rules(self) -> None:
        key, statistics = self.rules.currentData(), self._statistics
        self._figures.show(list(figures(statistics, key)))
        self.figures.setMinimumWidth(self._figures.needed_width)
        self.chart.plot((statistics.by_rules[key] if key else statistics.overall).trend)
        self._show_history()

    def _turn_tab(self) -> None:
        self._show_history()
        # After the tab's mnemonic, the arrows should pick a past game, not change the game.
        if self.history.isVisible() and not self.tabs.tabBar().hasFocus():
            self.history.setFocus()

    def _show_history(self) -> None:
        if self.tabs.currentWidget() is not self.history_page:
            return
        lines = past_games.pick(self._lines, self.rules.currentData() or self.game.currentData())
        self._history.show(lines[::-1])
        self.history.selectRow(0)
        self.count.setText(self.tr("Games: {count}").format(count=len(lines)))
        self.export_csv.setEnabled(bool(lines))
        self._enable_actions()

    def _enable_actions(self) -> None:
        chosen = self._history.selected_result() is not None
        self.replay.setEnabled(chosen)
        self.play_again.setEnabled(chosen)

    def _replay(self) -> None:
        if result := self._history.selected_result():
            try:
                attempt = read_record(result.record, limited=False).attempt
            except RecordError as error:
                text = self.tr("This game cannot be replayed: {reason}")
                messages.warn(self, text.format(reason=translated(error.phrase)))
            else:
                self.review_requested.emit(attempt)

    def _play_again(self) -> None:
        if result := self._history.selected_result():
            self.accept()
            self.deal_requested.emit(result.rules, result.deal)

    def _export(self) -> None:
        oldest_first = map(past_games.result_of, reversed(self._history.rows))
        messages.save_file(
            self,
            self.tr("Export History"),
            self.tr("CSV files (*.csv)"),
            f"{self.game.currentData()}-history.csv",
            lambda: history_csv(filter(None, oldest_first)),
        )

    def _ask_to_reset(self) -> None:
        text = self.tr(
            "Reset the statistics of {game}, under all its rules? A running total or scorecard "
            "starts afresh too. This cannot be undone.\n\n"
            "Your past games, your secret words and the Hall of Fame are kept."
        )
        messages.ask(self, text.format(game=self.game.currentText()), self._reset)

    def _reset(self) -> None:
        self._ledger.reset(self.game.currentData())
        self._show_game()
        self.was_reset.emit()
