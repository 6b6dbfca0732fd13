"""A table over any sequence. Only the rows on the screen are ever looked at."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHeaderView, QTableView

_Row = TypeVar("_Row")
_Index = QModelIndex | QPersistentModelIndex
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag
_ROOT = QModelIndex()
_SAMPLED_ROWS = 20  # For the widths of the columns.


class Column(NamedTuple, Generic[_Row]):
    title: str
    text: Callable[[_Row], str]
    numeric: bool = False


class Rows(QAbstractTableModel, Generic[_Row]):
    def __init__(
        self,
        view: QTableView,
        columns: Sequence[Column[_Row]],
        stands_out: Callable[[_Row], bool] = lambda row: False,
    ) -> None:
        super().__init__(view)
        self.rows: Sequence[_Row] = ()
        self._view = view
        self._columns = columns
        self._stands_out = stands_out
        self._bold = QFont()
        self._bold.setBold(True)
        view.setModel(self)
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + 8)
        view.horizontalHeader().setResizeContentsPrecision(_SAMPLED_ROWS)
        view.horizontalHeader().setSectionsClickable(False)

    def show(self, rows: Sequence[_Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()
        self._view.resizeColumnsToContents()
        for column in range(len(self._columns) - 1):
            self._view.setColumnWidth(column, self._view.columnWidth(column) + 6)
        self._view.scrollToTop()

    def selected(self) -> _Row | None:
        indexes = self._view.selectionModel().selectedRows()
        return self.rows[indexes[0].row()] if indexes else None

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.FontRole:
            return self._bold if self._stands_out(self.rows[index.row()]) else None
        if role == _Role.DisplayRole:
            return self._columns[index.column()].text(self.rows[index.row()])
        return self._alignment(index.column()) if role == _Role.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return section + 1 if role == _Role.DisplayRole else None
        if role == _Role.DisplayRole:
            return self._columns[section].title
        return self._alignment(section) if role == _Role.TextAlignmentRole else None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        side = _Align.AlignRight if self._columns[column].numeric else _Align.AlignLeft
        return side | _Align.AlignVCenter
