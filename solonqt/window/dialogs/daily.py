"""The Daily Deal: a calendar of the days won, and each day's deals."""

from calendar import monthrange
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QGroupBox,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solonqt.challenges.deal_lists import FIRST_DAY, daily_deal, daily_rules
from solonqt.core.rules import Rules
from solonqt.play import challenge_names
from solonqt.results.daily import daily_standing
from solonqt.storage.profile import Profile
from solonqt.table.accessibility import announce
from solonqt.text.translation import translated
from solonqt.window.dialogs.win_calendar import WinCalendar, as_date, as_qt_date
from solonqt.window.widgets.forms import load_form, tab_through


class DailyDialog(QDialog):
    chosen = Signal(object, object, str)  # Rules, deal, challenge.

    calendar_place: QVBoxLayout
    streak: QLabel
    month: QLabel
    day: QGroupBox
    deals: QGridLayout

    def __init__(self, profile: Profile, today: date, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("daily", self)
        statistics = profile.ledger.statistics
        self._won = {
            rules: set(statistics.games[rules.name].challenges_won) for rules in daily_rules()
        }
        self._standing = daily_standing(statistics.challenges_won, today)
        self.calendar = WinCalendar(lambda day: len(self.games_won(day)), len(self._won))
        self.calendar.setDateRange(as_qt_date(FIRST_DAY), as_qt_date(max(today, FIRST_DAY)))
        self.calendar.setSelectedDate(self.calendar.maximumDate())
        self.calendar_place.addWidget(self.calendar)
        streak = self.tr("Days in a row: {streak} (your best: {best})")
        self.streak.setText(
            streak.format(streak=self._standing.streak, best=self._standing.best_streak)
        )
        self.rows = {rules: self._add_row(rules, row) for row, rules in enumerate(self._won)}
        self.calendar.selectionChanged.connect(self._show_day)
        self.calendar.selectionChanged.connect(self._tell_day)
        self.calendar.currentPageChanged.connect(self._show_month)
        self.calendar.activated.connect(lambda: self._play(self._next_game()))
        self._show_day()
        self._show_month()
        tab_through(self)

    def games_won(self, day: date) -> list[Rules]:
        return [rules for rules, won in self._won.items() if challenge_names.daily(day) in won]

    def _add_row(self, rules: Rules, row: int) -> tuple[QLabel, QPushButton]:
        status = QLabel()
        status.setMinimumWidth(self.fontMetrics().horizontalAdvance(self._status(False)))
        button = QPushButton(f"&{row + 1}  {translated(rules.title)}")
        button.clicked.connect(lambda: self._play(rules))
        self.deals.addWidget(button, row, 0)
        self.deals.addWidget(status, row, 1)
        return status, button

    def _status(self, won: bool) -> str:
        return "\N{CHECK MARK} " + self.tr("Won") if won else self.tr("Not won yet")

    def _selected(self) -> date:
        return as_date(self.calendar.selectedDate())

    def _next_game(self) -> Rules:
        won = self.games_won(self._selected())
        return min(self.rows, key=lambda rules: rules in won)

    def _show_day(self) -> None:
        self.day.setTitle(self.locale().toString(self.calendar.selectedDate()))
        won = self.games_won(self._selected())
        for rules, (status, button) in self.rows.items():
            status.setText(self._status(rules in won))
            button.setAccessibleDescription(status.text())
        self.rows[self._next_game()][1].setDefault(True)

    def _tell_day(self) -> None:
        if won := self.games_won(self._selected()):
            games = self.locale().createSeparatedList([translated(rules.title) for rules in won])
            #: {games} is a list of games, such as "Klondike and Spider".
            announce(self, self.tr("Won: {games}").format(games=games))

    def _show_month(self) -> None:
        shown = self.calendar.yearShown(), self.calendar.monthShown()
        won = sum((day.year, day.month) == shown for day in self._standing.days)
        if shown in self._standing.full_months:
            text = self.tr("You won every day of this month. Its trophy is on your Report Card.")
        else:
            text = self.tr("Days won this month: {won} of {days}. Win them all for a trophy.")
        self.month.setText(text.format(won=won, days=monthrange(*shown)[1]))

    def _play(self, rules: Rules) -> None:
        if self.isVisible():  # Enter in the calendar also reaches the default button.
            day = self._selected()
            self.accept()
            self.chosen.emit(rules, daily_deal(rules, day), challenge_names.daily(day))
