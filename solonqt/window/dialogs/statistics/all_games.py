"""The table of every game's totals, under a row that sums them up."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QTableView

from solonqt.games import GAMES
from solonqt.results.statistics import Statistics, Tally
from solonqt.text.figures import NO_FIGURE, duration, number_text, percent_text
from solonqt.text.translation import translated
from solonqt.window.dialogs.statistics.history import old_accuracy_title
from solonqt.window.widgets.game_columns import games_by_title
from solonqt.window.widgets.row_table import Column, Rows

translate = QCoreApplication.translate


class GameRow(NamedTuple):
    game: str  # Empty for all games together.
    tally: Tally


class AllGamesRows(Rows[GameRow]):
    def __init__(self, view: QTableView) -> None:
        figures: dict[str, Callable[[Tally], str]] = {
            translate("Statistics", "Played"): lambda tally: number_text(tally.played),
            translate("Statistics", "Won"): lambda tally: number_text(tally.won),
            translate("Statistics", "Win rate"): lambda tally: percent_text(100 * tally.win_rate),
            translate("Statistics", "Best streak"): lambda tally: number_text(tally.best_streak),
            translate("Statistics", "Best time"): _best_time,
            translate("History", "Accuracy"): _accuracy,
        }
        name = Column(translate("Columns", "Game"), _name, stands_out=_is_sum, wraps=True)
        old = Column(old_accuracy_title(), _old_accuracy, True, _is_sum, optional=True)
        super().__init__(view, [name, *map(_figure, figures, figures.values()), old])

    def show_totals(self, statistics: Statistics) -> None:
        """The most played first."""
        rows = [GameRow(game, statistics.games[game].overall) for game in games_by_title()]
        rows.sort(key=lambda row: -row.tally.played)
        self.show([GameRow("", Tally.sum_of([row.tally for row in rows])), *rows])


def _figure(title: str, text: Callable[[Tally], str]) -> Column[GameRow]:
    return Column(
        title, lambda row: text(row.tally) if row.tally.played else NO_FIGURE, True, _is_sum
    )


def _name(row: GameRow) -> str:
    return translated(GAMES[row.game].title) if row.game else translate("Statistics", "All games")


def _is_sum(row: GameRow) -> bool:
    return not row.game


def _best_time(tally: Tally) -> str:
    return NO_FIGURE if tally.best_time is None else duration(tally.best_time)


def _old_accuracy(row: GameRow) -> str:
    return "" if row.tally.old_accuracy is None else percent_text(row.tally.old_accuracy)


def _accuracy(tally: Tally) -> str:
    return NO_FIGURE if tally.accuracy is None else percent_text(tally.accuracy)
