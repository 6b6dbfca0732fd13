"""The Daily Deal's calendar, on which the days won stand out."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QBoxLayout, QCalendarWidget, QWidget

WON, GOLD = QColor("#13773a"), QColor("#ffd84a")


def as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def as_qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class WinCalendar(QCalendarWidget):
    """A day that was won is green, with a gold dot for each of its deals won."""

    def __init__(self, deals_won: Callable[[date], int], deals_a_day: int) -> None:
        super().__init__()
        self._deals_won, self._deals_a_day = deals_won, deals_a_day
        self.setAccessibleName(self.tr("Day"))
        self.setGridVisible(True)
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        if self.locale().dateFormat().startswith("y"):
            self._put_year_first()

    def _put_year_first(self) -> None:
        """As Japanese does. Qt's own bar always starts with the month."""
        year, month = (
            self.findChild(QWidget, f"qt_calendar_{part}button") for part in ("year", "month")
        )
        if year and month and (bar := year.parentWidget()):
            row = bar.layout()
            if isinstance(row, QBoxLayout):
                row.insertWidget(row.indexOf(month), year)

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        won = self._deals_won(as_date(day))
        if not won:
            super().paintCell(painter, rect, day)
            return
        painter.save()
        painter.fillRect(rect, WON)
        font = QFont(self.font())
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor("white"))
        pitch = min(rect.height() / 4.5, (rect.width() - 6) / self._deals_a_day)
        number = QRectF(rect).adjusted(0, 0, 0, -pitch)
        painter.drawText(number, Qt.AlignmentFlag.AlignCenter, str(day.day()))
        if day == self.selectedDate():
            painter.setPen(QPen(GOLD, 2, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(QRectF(rect).adjusted(1, 1, -1, -1))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(GOLD)
        for order in range(won):
            x = QRectF(rect).center().x() + (order - (won - 1) / 2) * pitch
            painter.drawEllipse(QPointF(x, rect.bottom() - pitch), pitch * 0.38, pitch * 0.38)
        painter.restore()
