"""The Daily Deal's calendar, on which the days won stand out."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget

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
