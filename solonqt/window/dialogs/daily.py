"""The Daily Deal: a calendar of the days won, and each day's deals."""

from datetime import date

from PySide6.QtCore import QDate, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat
from PySide6.QtWidgets import (
    QCalendarWidget,
    QDialog,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solonqt.challenges.deal_lists import FIRST_DAY, daily_deal, daily_rules
from solonqt.core.rules import Rules
from solonqt.play import challenge_names
from solonqt.storage.profile import Profile
from solonqt.text.translation import translated
from solonqt.window.widgets.forms import load_form, tab_through

_WON = QColor("#13773a")


def _day(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def _qt_day(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class WinCalendar(QCalendarWidget):
    """Each day carries a badge, with the game's initial, for each deal won."""

    def __init__(self, won: dict[Rules, set[str]]) -> None:
        super().__init__()
        self._won = won
        self.setAccessibleName(self.tr("Day"))
        self.setGridVisible(True)
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())

    def games_won(self, day: date) -> list[Rules]:
        return [rules for rules, won in self._won.items() if challenge_names.daily(day) in won]

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        super().paintCell(painter, rect, day)
        side = min(rect.height() * 0.42, rect.width() * 0.3)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        font = QFont(self.font())
        font.setPixelSize(max(1, round(side * 0.68)))
        font.setBold(True)
        painter.setFont(font)
        painter.setBrush(_WON)
        painter.setPen(QColor("white"))
        for rules in self.games_won(_day(day)):
            across = list(self._won).index(rules) / max(1, len(self._won) - 1)
            left = rect.left() + 2 + across * (rect.width() - side - 4)
            badge = QRectF(left, rect.bottom() - side - 1, side, side)
            painter.drawEllipse(badge)
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, translated(rules.title)[0])
        painter.restore()


class DailyDialog(QDialog):
    chosen = Signal(object, object, str)  # Rules, deal, challenge.

    calendar_place: QVBoxLayout
    total: QLabel
    day: QGroupBox
    deals: QVBoxLayout

    def __init__(self, profile: Profile, today: date, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("daily", self)
        games = profile.ledger.statistics.games
        won = {
            rules: {name for name in games[rules.name].challenges_won if name.startswith("daily")}
            for rules in daily_rules()
        }
        self.calendar = WinCalendar(won)
        self.calendar.setDateRange(_qt_day(FIRST_DAY), _qt_day(max(today, FIRST_DAY)))
        self.calendar.setSelectedDate(self.calendar.maximumDate())
        self.calendar_place.addWidget(self.calendar)
        totals = (f"{translated(rules.title)} {len(days)}" for rules, days in won.items())
        self.total.setText(self.tr("Days won: {totals}").format(totals=", ".join(totals)))
        self.rows = {rules: self._add_row(rules) for rules in won}
        self.calendar.selectionChanged.connect(self._show_day)
        self.calendar.activated.connect(lambda: self._play(self._next_game()))
        self._show_day()
        tab_through(self)

    def _add_row(self, rules: Rules) -> tuple[QLabel, QPushButton]:
        status = QLabel()
        button = QPushButton(self.tr("Play &{game}").format(game=translated(rules.title)))
        button.setMinimumWidth(self.fontMetrics().averageCharWidth() * 18)
        button.clicked.connect(lambda: self._play(rules))
        row = QHBoxLayout()
        row.addWidget(status, 1)
        row.addWidget(button)
        self.deals.addLayout(row)
        return status, button

    def _next_game(self) -> Rules:
        won = self.calendar.games_won(_day(self.calendar.selectedDate()))
        return min(self.rows, key=lambda rules: rules in won)

    def _show_day(self) -> None:
        selected = self.calendar.selectedDate()
        self.day.setTitle(self.locale().toString(selected))
        won = self.calendar.games_won(_day(selected))
        for rules, (status, _button) in self.rows.items():
            text = self.tr("{game}: won") if rules in won else self.tr("{game}: not won yet")
            status.setText(text.format(game=translated(rules.title)))
        self.rows[self._next_game()][1].setDefault(True)

    def _play(self, rules: Rules) -> None:
        if self.isVisible():  # Enter in the calendar also reaches the default button.
            day = _day(self.calendar.selectedDate())
            self.accept()
            self.chosen.emit(rules, daily_deal(rules, day), challenge_names.daily(day))
