"""A table over any sequence. Only the rows on the screen are ever looked at."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QLocale, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableView

_Row = TypeVar("_Row")
_Shown = TypeVar("_Shown", contravariant=True)
_Index = QModelIndex | QPersistentModelIndex
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag
_ROOT = QModelIndex()
_SAMPLED_ROWS = 20  # For the widths of the columns.


class Column(NamedTuple, Generic[_Shown]):
    title: str
    text: Callable[[_Shown], str]
    numeric: bool = False
    stands_out: Callable[[_Shown], bool] | None = None


class _Padding(QStyledItemDelegate):
    """Without it, a number runs into the text on its right."""

    def displayText(self, value: object, locale: QLocale | QLocale.Language) -> str:
        return f" {value} "


class Rows(QAbstractTableModel, Generic[_Row]):
    def __init__(self, view: QTableView, columns: Sequence[Column[_Row]]) -> None:
        super().__init__(view)
        self.rows: Sequence[_Row] = ()
        self.needed_width = 0
        self._view = view
        self._columns = columns
        self._bold = QFont()
        self._bold.setBold(True)
        view.setModel(self)
        view.setItemDelegate(_Padding(view))
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + 8)
        view.horizontalHeader().setResizeContentsPrecision(_SAMPLED_ROWS)
        view.horizontalHeader().setSectionsClickable(False)

    def show(self, rows: Sequence[_Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()
        header = self._view.horizontalHeader()
        header.setStretchLastSection(False)  # A stretched column would keep its old width.
        self._view.resizeColumnsToContents()
        self.needed_width = header.length() + 2 * self._view.frameWidth()
        header.setStretchLastSection(True)
        self._view.scrollToTop()

    def selected(self) -> _Row | None:
        indexes = self._view.selectionModel().selectedRows()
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
