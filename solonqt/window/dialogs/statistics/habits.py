"""The table of the habits that the player's mistakes break, the costliest first."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QTableView

from solonqt.coach.habits import Habit
from solonqt.results.habit_costs import GAMES_FOR_A_TREND, HabitCost, Trend, habit_costs
from solonqt.results.history_lines import Review
from solonqt.text.figures import number_text
from solonqt.text.translation import translated
from solonqt.window.widgets.row_table import Column, Rows

translate = QCoreApplication.translate


class HabitRows(Rows[HabitCost]):
    def __init__(self, view: QTableView) -> None:
        trends = {
            #: These four say whether a habit costs the player less than it did.
            Trend.TOO_FEW_GAMES: translate("Statistics", "Too early to say"),
            Trend.NO_CLEAR_CHANGE: translate("Statistics", "No clear change"),
            Trend.IMPROVING: translate("Statistics", "Improving"),
            Trend.GETTING_WORSE: translate("Statistics", "Getting worse"),
        }
        columns: list[Column[HabitCost]] = [
            #: A rule of thumb for good play.
            Column(translate("Statistics", "Habit"), _advice, wraps=True),
            #: How often the player broke a habit.
            Column(translate("Statistics", "Times broken"), _times, numeric=True),
            Column(translate("Statistics", "Cost per game"), _cost, numeric=True),
            Column(translate("Statistics", "Trend"), lambda row: trends[row.trend], wraps=True),
        ]
        super().__init__(view, columns)

    def show_reviews(self, reviews: Sequence[Review]) -> str:
        """Returns the words that explain the table."""
        self.show([cost for cost in habit_costs(reviews) if cost.habit in list(Habit)])
        if not reviews:
            return translate("Statistics", "Review a game to learn which habits cost you most.")
        if not self.rows:
            return translate("Statistics", "No mistake in your reviewed games broke a habit.")
        text = translate(
            "Statistics",
            "Reviewed games: {count}. The cost is in points of your chance of winning. "
            "A trend needs {least} reviewed games.",
        )
        return text.format(count=number_text(len(reviews)), least=number_text(GAMES_FOR_A_TREND))


def _advice(row: HabitCost) -> str:
    return translated(Habit(row.habit).advice)


def _times(row: HabitCost) -> str:
    return number_text(row.marks)


def _cost(row: HabitCost) -> str:
    return QLocale().toString(row.points_per_game, "f", 1)
