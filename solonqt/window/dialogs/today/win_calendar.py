"""The Today page's calendar, on which the days won stand out."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QKeyEvent,
    QPainter,
    QPalette,
    QPen,
    QTextCharFormat,
)
from PySide6.QtWidgets import QBoxLayout, QCalendarWidget, QToolButton, QWidget

from solonqt.window.widgets import plaques
from solonqt.window.widgets.forms import heading_font

_ARROWS = {"prev": "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}"}
_ARROWS["next"] = "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"


def as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def as_qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class WinCalendar(QCalendarWidget):
    """A day that was won is green, with a bar for how much of it is done. A whole one is gold."""

    entered = Signal()  # It has got the focus.

    def __init__(self, share_done: Callable[[date], float]) -> None:
        super().__init__()
        self._share_done = share_done
        self.setAccessibleName(self.tr("Day"))
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        if self.locale().dateFormat().startswith("y"):
            self._put_year_first()
        self._dress_bar()
        self._keep_focus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        day, key = self.selectedDate(), Qt.Key
        days: dict[int, QDate] = {
            key.Key_Left: day.addDays(-1),
            key.Key_Right: day.addDays(1),
            key.Key_Up: day.addDays(-7),
            key.Key_Down: day.addDays(7),
            key.Key_PageUp: day.addMonths(-1),
            key.Key_PageDown: day.addMonths(1),
            key.Key_Home: day.addDays(1 - day.day()),
            key.Key_End: day.addDays(day.daysInMonth() - day.day()),
        }
        if event.key() in days:
            self.setSelectedDate(days[event.key()])  # Which stays within the range.
        elif event.key() in (key.Key_Return, key.Key_Enter):
            self.activated.emit(day)
        else:
            super().keyPressEvent(event)

    def _keep_focus(self) -> None:
        """In Qt's grid, Orca reads out a whole week, and then stays on the first day for good."""
        if grid := self.focusProxy():
            self.setFocusProxy(None)  # type: ignore[arg-type]
            grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _dress_bar(self) -> None:
        if bar := self.findChild(QWidget, "qt_calendar_navigationbar"):
            palette = QPalette()
            palette.setColor(QPalette.ColorRole.Highlight, plaques.GREEN)
            palette.setColor(QPalette.ColorRole.HighlightedText, QColor("white"))
            palette.setColor(QPalette.ColorRole.ButtonText, QColor("white"))
            palette.setColor(QPalette.ColorRole.Button, plaques.GREEN)
            bar.setPalette(palette)
        if month := self.findChild(QToolButton, "qt_calendar_monthbutton"):
            # The style would put its arrow in the corner, where it reads as a comma.
            month.setStyleSheet("* { color: white; font: bold } ::menu-indicator { image: none }")
        for way, arrow in _ARROWS.items():
            if button := self.findChild(QToolButton, f"qt_calendar_{way}month"):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
                button.setText(arrow)
                button.setFont(heading_font(self, 1.5))
                button.setFixedSize(44, 32)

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
        palette = self.palette()
        painter.fillRect(rect, palette.base())
        if day.month() != self.monthShown():
            return
        share, cell = self._share_done(as_date(day)), QRectF(rect).adjusted(2, 2, -2, -2)
        font, ink = QFont(self.font()), palette.text().color()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        number = QRectF(cell)
        if share:
            font.setBold(True)
            ink = QColor("white" if share < 1 else "#3a2a00")
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(plaques.GREEN if share < 1 else plaques.GOLD)
            painter.drawRoundedRect(cell, 5, 5)
        elif not self.minimumDate() <= day <= self.maximumDate():
            ink.setAlphaF(0.35)
        if 0 < share < 1:
            number.adjust(0, 0, 0, -4)
            meter = QRectF(cell.left() + 4, cell.bottom() - 6, cell.width() - 8, 3)
            plaques.paint_meter(painter, meter, share, plaques.GOLD)
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(number, plaques.CENTRE, str(day.day()))
        if day == self.selectedDate():
            painter.setPen(QPen(palette.link().color(), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(cell.adjusted(-1, -1, 1, 1), 6, 6)
        painter.restore()
