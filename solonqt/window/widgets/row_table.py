"""A table over any sequence. Only the rows on the screen are ever looked at."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QFont, QFontMetrics, QIcon
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QTableView

_Row = TypeVar("_Row")
_Shown = TypeVar("_Shown", contravariant=True)
_Index = QModelIndex | QPersistentModelIndex
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag
_ROOT = QModelIndex()
_MEASURED_ROWS = 100  # Later ones are measured as they come into view.


class Column(NamedTuple, Generic[_Shown]):
    title: str
    text: Callable[[_Shown], str]
    numeric: bool = False
    stands_out: Callable[[_Shown], bool] | None = None
    icon: Callable[[_Shown], QIcon | None] | None = None
    optional: bool = False  # It is hidden while it is empty.
    wraps: bool = False  # It may take two lines where room is short.


def _padded(text: object) -> str:
    """Without it, a number or its title runs into the text on its right."""
    return f" {text} "


class _Padding(QStyledItemDelegate):
    def displayText(self, value: object, locale: QLocale | QLocale.Language) -> str:
        return _padded(value)


class Rows(QAbstractTableModel, Generic[_Row]):
    """No text is cut off. Where room is short some columns wrap, or else the table scrolls."""

    def __init__(self, view: QTableView, columns: Sequence[Column[_Row]]) -> None:
        super().__init__(view)
        self.rows: Sequence[_Row] = ()
        self._view = view
        self._columns = columns
        self._bold = QFont(view.font())
        self._bold.setBold(True)
        self._widths = [0] * len(columns)  # Of the widest text so far.
        self._wrapped_widths = [0] * len(columns)
        view.setModel(self)
        view.setItemDelegate(_Padding(view))
        view.setWordWrap(True)
        view.setTextElideMode(Qt.TextElideMode.ElideNone)
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        view.horizontalHeader().setSectionsClickable(False)
        view.horizontalHeader().setStretchLastSection(False)
        view.verticalScrollBar().valueChanged.connect(self._measure_what_shows)
        view.viewport().installEventFilter(self)

    @property
    def needed_width(self) -> int:
        """For every column on one line, beside a scroll bar."""
        bar = self._view.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent)
        return sum(self._with_titles(self._widths)) + bar + 2 * self._view.frameWidth()

    def show(self, rows: Sequence[_Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self._widths, self._wrapped_widths = [0] * len(self._columns), [0] * len(self._columns)
        self.endResetModel()
        self._measure(rows[:_MEASURED_ROWS])
        self._view.scrollToTop()

    def selected(self) -> _Row | None:
        indexes = self._view.selectionModel().selectedIndexes()
        return self.rows[indexes[0].row()] if indexes else None

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        column, row = self._columns[index.column()], self.rows[index.row()]
        if role == _Role.FontRole:
            return self._bold if column.stands_out and column.stands_out(row) else None
        if role == _Role.DisplayRole:
            return column.text(row)
        if role == _Role.DecorationRole:
            return column.icon(row) if column.icon else None
        return self._alignment(index.column()) if role == _Role.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == _Role.DisplayRole:
            return _padded(self._columns[section].title)
        if role == _Role.AccessibleTextRole:
            return self._columns[section].title
        return self._alignment(section) if role == _Role.TextAlignmentRole else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._lay_out()
        return False

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        side = _Align.AlignRight if self._columns[column].numeric else _Align.AlignLeft
        return side | _Align.AlignVCenter

    def _measure_what_shows(self) -> None:
        first = max(0, self._view.rowAt(0))
        count = self._view.height() // self._view.verticalHeader().defaultSectionSize() + 1
        self._measure(self.rows[first : first + count])

    def _measure(self, rows: Sequence[_Row]) -> None:
        for order, column in enumerate(self._columns):
            metrics = QFontMetrics(self._bold if column.stands_out else self._view.font())
            extra = self._margins() + (2 * metrics.height() if column.icon else 0)
            for text in set(map(column.text, rows)) - {""}:
                width = metrics.horizontalAdvance(_padded(text))
                wrapped = _width_on_two_lines(text, metrics) if column.wraps else width
                self._widths[order] = max(self._widths[order], width + extra)
                self._wrapped_widths[order] = max(self._wrapped_widths[order], wrapped + extra)
        self._lay_out()

    def _margins(self) -> int:
        return 2 * self._view.style().pixelMetric(QStyle.PixelMetric.PM_FocusFrameHMargin) + 4

    def _with_titles(self, widths: list[int]) -> list[int]:
        header = self._view.horizontalHeader()
        return [
            0
            if column.optional and not width
            else max(width, 0 if header.isHidden() else self._title_width(column))
            for column, width in zip(self._columns, widths, strict=True)
        ]

    def _title_width(self, column: Column[_Row]) -> int:
        margin = self._view.style().pixelMetric(QStyle.PixelMetric.PM_HeaderMargin)
        return self._view.fontMetrics().horizontalAdvance(_padded(column.title)) + 2 * margin

    def _lay_out(self) -> None:
        view, widths, lines = self._view, self._with_titles(self._widths), 1
        room, wrapped = view.viewport().width(), self._with_titles(self._wrapped_widths)
        if sum(wrapped) <= room < sum(widths):
            widths, lines = wrapped, 2
        spare = max(0, room - sum(widths))
        shown = [order for order, width in enumerate(widths) if width]
        for count, order in enumerate(shown):
            widths[order] += (spare + count) // len(shown)
        for order, width in enumerate(widths):
            view.setColumnHidden(order, not width)
            view.setColumnWidth(order, width)
        view.verticalHeader().setDefaultSectionSize(lines * view.fontMetrics().lineSpacing() + 8)


def _width_on_two_lines(text: str, metrics: QFontMetrics) -> int:
    breaks = [index for index, char in enumerate(text + " ") if char == " "]
    halves = ((f" {text[:index]} ", f"{text[index:]} ") for index in breaks)
    return min(max(map(metrics.horizontalAdvance, pair)) for pair in halves)
