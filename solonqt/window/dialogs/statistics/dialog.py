"""The figures of each game and set of rules, and the history of past games."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QLocale, Signal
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

from solonqt.coach.habits import Habit
from solonqt.records import RecordError, read_record
from solonqt.results.spreadsheet import Spreadsheet
from solonqt.results.statistics import GameStatistics
from solonqt.results.statistics_text import Figure, figures
from solonqt.storage.past_games import PastGames
from solonqt.storage.profile import Profile
from solonqt.text.translation import translated
from solonqt.window.dialogs.statistics.all_games import AllGamesRows
from solonqt.window.dialogs.statistics.chart import Point, TrendChart
from solonqt.window.dialogs.statistics.habits import HabitRows
from solonqt.window.dialogs.statistics.history import HistoryRows
from solonqt.window.widgets import dialog_fitting, messages
from solonqt.window.widgets.forms import load_form
from solonqt.window.widgets.game_columns import offer_games, offer_rules
from solonqt.window.widgets.row_table import Column, Rows
from solonqt.window.widgets.sliced_work import SlicedWork, prepare


class StatisticsDialog(QDialog):
    review_requested = Signal(object)  # Attempt
    deal_requested = Signal(object, object)  # Rules, deal number.
    help_requested = Signal(str)  # A topic.
    was_reset = Signal()

    game: QComboBox
    rules: QComboBox
    tabs: QTabWidget
    summary_layout: QHBoxLayout
    figures: QTableView
    accuracy_layout: QHBoxLayout
    history_page: QWidget
    history: QTableView
    count: QLabel
    replay: QPushButton
    play_again: QPushButton
    export_csv: QPushButton
    habits: QTableView
    habits_note: QLabel
    read_habit: QPushButton
    all_games_page: QWidget
    all_games: QTableView
    reset: QPushButton
    reset_vegas: QPushButton

    def __init__(
        self,
        profile: Profile,
        game: str,
        parent: QWidget | None = None,
        vegas_total: Callable[[str], int] | None = None,
    ) -> None:
        """`vegas_total` gives a game's total as the table shows it."""
        super().__init__(parent)
        load_form("statistics", self)
        self._ledger = profile.ledger
        self._vegas_total = vegas_total
        self._past = PastGames(profile)
        self.reading = SlicedWork(self)
        self._add_charts()
        columns: list[Column[Figure]] = [
            #: A column: what is counted.
            Column(self.tr("Figure"), lambda figure: translated(figure[0])),
            Column(self.tr("Value"), lambda figure: translated(figure[1]), numeric=True),
        ]
        self._figures = Rows(self.figures, columns)
        self._history = HistoryRows(self.history, self._past)
        self._habits = HabitRows(self.habits)
        self._all_games = AllGamesRows(self.all_games)
        dialog_fitting.name_tabs(self.tabs)
        dialog_fitting.suit_font_and_screen(self)
        offer_games(self.game, game)
        self._show_game()

        self.game.currentIndexChanged.connect(self._show_game)
        self.rules.currentIndexChanged.connect(self._show_rules)
        self.tabs.currentChanged.connect(self._turn_tab)
        self.history.selectionModel().selectionChanged.connect(self._enable_actions)
        self.history.doubleClicked.connect(self._replay)
        self.all_games.selectionModel().selectionChanged.connect(self._follow_row)
        self.all_games.doubleClicked.connect(self._open_row)
        self.habits.activated.connect(self._read_habit)
        self.read_habit.clicked.connect(self._read_habit)
        self.replay.clicked.connect(self._replay)
        self.play_again.clicked.connect(self._play_again)
        self.export_csv.clicked.connect(self._export)
        self.reset.clicked.connect(self._ask_to_reset)
        self.reset_vegas.clicked.connect(self._ask_to_reset_vegas)
        self.finished.connect(self._forget)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowUnblocked and self.isVisible():  # As after a review.
            self._show_new_accuracy()
        return super().event(event)

    @property
    def _statistics(self) -> GameStatistics:
        return self._ledger.statistics.games[self.game.currentData()]

    def _add_charts(self) -> None:
        empty = self.tr("Your win rate is charted here once you have played two games.")
        self.chart = TrendChart(self, self.tr("Win rate over time"), empty, fewest_points=2)
        self.summary_layout.addWidget(self.chart, 4)
        empty = self.tr(
            "Review a game to learn how accurately you played it. "
            "Each reviewed game is charted here."
        )
        title = self.tr("Accuracy of your reviewed games")
        self.accuracy_chart = TrendChart(self, title, empty, fewest_points=1)
        title = self.tr("Accuracy in version 1.1")
        self.old_accuracy_chart = TrendChart(self, title, "", fewest_points=1)
        self.accuracy_layout.addWidget(self.old_accuracy_chart)
        self.accuracy_layout.addWidget(self.accuracy_chart)

    def _show_game(self) -> None:
        statistics = self._statistics
        offer_rules(self.rules, statistics.known_rules)
        self.reset.setEnabled(bool(statistics.overall.played or statistics.bank))
        self.reset_vegas.setVisible(statistics.bank != 0)
        self._show_rules()

    def _show_rules(self) -> None:
        self._show_figures()
        self._show_history()

    def _show_figures(self) -> None:
        key, statistics = self.rules.currentData(), self._statistics
        total = self._vegas_total(self.game.currentData()) if self._vegas_total else None
        self._figures.show(list(figures(statistics, key, total)))
        self.figures.setMinimumWidth(self._figures.needed_width)
        tally = statistics.by_rules[key] if key else statistics.overall
        self.chart.plot(
            [Point(day, games, won / games) for day, games, won in tally.trend if games]
        )
        new = enumerate(tally.decision_reviews, 1)
        self.accuracy_chart.plot([Point(each.ended, n, each.percent / 100) for n, each in new])
        old = enumerate(tally.old_accuracies, 1)
        self.old_accuracy_chart.plot([Point(day, n, percent / 100) for n, (day, _, percent) in old])
        self.old_accuracy_chart.setVisible(bool(tally.old_accuracies))
        self.habits_note.setText(self._habits.show_reviews(tally.decision_reviews))
        self.habits.setAccessibleDescription(self.habits_note.text())
        self.habits.selectRow(0)
        self.read_habit.setEnabled(bool(self._habits.rows))

    def _read_habit(self) -> None:
        if row := self._habits.selected():
            self.help_requested.emit(Habit(row.habit).topic)

    def _show_new_accuracy(self) -> None:
        latest = {each.id: each.percent for each in self._statistics.overall.decision_reviews}
        if not latest.items() <= self._past.accuracy.items():
            self._past.accuracy.update(latest)
            row = self.history.currentIndex().row()
            self._show_figures()
            self._history.show(self._history.rows)
            self.history.selectRow(row)

    def _turn_tab(self) -> None:
        self._show_history()
        if self.tabs.currentWidget() is self.all_games_page:
            self._all_games.show_totals(self._ledger.statistics)
        # After a tab's mnemonic, the arrows should pick a row of its list.
        for view in (self.history, self.habits, self.all_games):
            if view.isVisible() and not self.tabs.tabBar().hasFocus():
                view.setFocus()

    def _follow_row(self) -> None:
        if (row := self._all_games.selected()) and row.game:
            self.game.setCurrentIndex(self.game.findData(row.game))

    def _open_row(self) -> None:
        if (row := self._all_games.selected()) and row.game:
            self.tabs.setCurrentIndex(0)

    def _show_history(self) -> None:
        """Read only for its own tab, so that opening takes no longer with the years."""
        self.reading.stop()
        if self.tabs.currentWidget() is self.history_page:
            self._list([])
            self.count.setText(self.tr("Reading..."))
            listing = self._past.games(self.game.currentData(), self.rules.currentData())
            self.reading.start(listing, self._list)

    def _list(self, offsets: list[int]) -> None:
        self._history.show(offsets)
        self.history.selectRow(0)
        self.count.setText(self.tr("Games: {count}").format(count=QLocale().toString(len(offsets))))
        self.export_csv.setEnabled(bool(offsets))
        self._enable_actions()
        if self.history.isVisible():
            dialog_fitting.widen_by(self, self._history.needed_width - self.history.width())

    def _forget(self) -> None:
        self._history.show([])
        self._past.forget()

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
        sheet, game = Spreadsheet(dialog_fitting.list_separator()), self.game.currentData()

        def save(data: bytes) -> None:
            title, kind = self.tr("Export to CSV"), self.tr("CSV files (*.csv)")
            messages.save_file(self, title, kind, f"{game}-history.csv", lambda: data)

        prepare(self, self._past.spreadsheet(game, self.rules.currentData(), sheet), save)

    def _ask(self, text: str, reset: Callable[[], None]) -> None:
        labels = (self.tr("Reset"), self.tr("Cancel"))
        messages.ask(self, text.format(game=self.game.currentText()), reset, labels=labels)

    def _ask_to_reset(self) -> None:
        text = self.tr(
            "Reset the statistics of {game}, under all its rules? A running total or scorecard "
            "starts afresh too. This cannot be undone.\n\n"
            "Your past games, your secret words and the Hall of Fame are kept."
        )
        self._ask(text, self._reset)

    def _reset(self) -> None:
        self._ledger.reset(self.game.currentData())
        self._show_game()
        self.was_reset.emit()

    def _ask_to_reset_vegas(self) -> None:
        text = self.tr(
            "Reset the Vegas total of {game} to nothing? A deal that is still in play keeps its "
            "cost and its winnings.\n\nYour other statistics are kept."
        )
        self._ask(text, self._reset_vegas)

    def _reset_vegas(self) -> None:
        self._ledger.reset_bank(self.game.currentData())
        self._show_game()
        self.was_reset.emit()
