"""A game's moves in words. Row 0 is the deal, so a row is also a position."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont

from solonqt.core.moves import Step
from solonqt.core.rules import Rules
from solonqt.text.translation import sentence
from solonqt.text.words import move_name
from solonqt.window.coach.timeline import LOST, WINNABLE

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class MoveList(QAbstractListModel):
    def __init__(self, rules: Rules, parent: QObject) -> None:
        super().__init__(parent)
        self.steps: list[Step] = []
        self._rules = rules
        self._losing: int | None = None
        self._own = 0

    def fill(self, steps: list[Step], own: int, losing: int | None) -> None:
        """The first `own` steps are the player's, and the rest the coach's."""
        self.beginResetModel()
        self.steps, self._own, self._losing = steps, own, losing
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.steps) + 1

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        row = index.row()
        if role in (_Role.DisplayRole, _Role.ToolTipRole):
            return self._text(row)
        if role == _Role.AccessibleDescriptionRole and row == self._losing:
            return self.tr("This move lost the game.")
        if role == _Role.ForegroundRole and (row == self._losing or row > self._own):
            return LOST if row == self._losing else WINNABLE.darker(150)
        if role == _Role.FontRole and row == self._losing:
            font = QFont()
            font.setBold(True)
            return font
        return None

    def _text(self, row: int) -> str:
        if not row:
            return self.tr("The deal")
        return f"{row}. {sentence(move_name(self._rules, self.steps[row - 1]))}"
