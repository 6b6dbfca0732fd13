"""The Coach pane's list: each move with its chance and its reason."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QCursor, QFocusEvent, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from solonqt.coach.teaching.pane import RankedMove
from solonqt.core.moves import Move
from solonqt.text.figures import number_text, percent_text
from solonqt.text.translation import translated
from solonqt.window.coach.colours import blend, faint
from solonqt.window.coach.dial import colour_of_share
from solonqt.window.coach.wording import chance_text
from solonqt.window.widgets.forms import heading_font

_Index = QModelIndex | QPersistentModelIndex
_WRAPPED = Qt.TextFlag.TextWordWrap


class RankedMoves(QListView):
    pointed = Signal(object)  # The Move under the mouse or reached by keyboard, or None.
    chosen = Signal(object)  # The Move to play.

    def __init__(self) -> None:
        super().__init__()
        self.ranked: Sequence[RankedMove] = ()
        self.pointed_row = -1
        self.setAccessibleName(self.tr("Best moves"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keyboard with the table.
        self.setMouseTracking(True)
        self.setWordWrap(True)  # Which measures the rows again when the width changes.
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.spoken = QStringListModel(self)  # Each row as a screen reader hears it.
        self.setModel(self.spoken)
        self.setItemDelegate(_Row(self))
        self.selectionModel().currentChanged.connect(lambda index: self._point(index.row()))
        self.pressed.connect(lambda index: self._point(index.row()))
        self.doubleClicked.connect(lambda index: self._choose(index.row()))

    def offer(self, ranked: Sequence[RankedMove], headline: str) -> None:
        """A screen reader that is here already follows only the rows, so one has the headline."""
        self._point(-1)
        self.spoken.setStringList([])
        self.ranked, rows = ranked, list[str]()
        for each in ranked:
            words = [translated(each.instruction), translated(each.reason)]
            if each.chance is not None:
                #: {chance} is a percentage, such as "45%".
                text = self.tr("The chance of winning is then {chance}.")
                words.append(text.format(chance=chance_text(each.chance)))
            rows.append(" ".join([headline, *words] if self.hasFocus() and not rows else words))
        self.spoken.setStringList(rows)
        if self.hasFocus():
            self.setCurrentIndex(self.spoken.index(0))
        elif self.underMouse():
            self._point(self.indexAt(self.viewport().mapFromGlobal(QCursor.pos())).row())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(self.indexAt(event.position().toPoint()).row())
        super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(self.currentIndex().row() if self.hasFocus() else -1)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.selectedIndexes():  # Orca reads only a row that is selected.
            self.setCurrentIndex(self.spoken.index(0))
        super().focusInEvent(event)
        self._point(self.currentIndex().row())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point(-1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex().row())
        elif event.text():
            event.ignore()  # It is a typed move, and no search of the list.
        else:
            super().keyPressEvent(event)

    def _move_at(self, row: int) -> Move | None:
        return self.ranked[row].move if 0 <= row < len(self.ranked) else None

    def _point(self, row: int) -> None:
        if row != self.pointed_row or row >= 0:
            self.pointed_row = row
            self.viewport().update()
            self.pointed.emit(self._move_at(row))

    def _choose(self, row: int) -> None:
        if move := self._move_at(row):
            self.chosen.emit(move)


class _Row(QStyledItemDelegate):
    """The chance, or else the rank, stands on a chip to the left of the words."""

    def __init__(self, moves: RankedMoves) -> None:
        super().__init__(moves)
        self._list = moves

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        chip, _, reason = self._parts(index.row())
        return QSize(1, reason.bottom() + chip.top() + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        moves, palette = self._list, self._list.palette()
        ranked, paper = moves.ranked[index.row()], palette.base().color()
        chip, instruction, reason = self._parts(index.row())
        whole = moves.visualRect(index)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == moves.pointed_row:
            accent = palette.highlight().color()
            painter.fillRect(whole, blend(paper, accent, 0.18))
            painter.fillRect(whole.left(), whole.top(), 3, whole.height(), accent)
        painter.fillRect(whole.left(), whole.bottom(), whole.width(), 1, faint(palette, 0.14))
        painter.translate(whole.topLeft())
        painter.setPen(Qt.PenStyle.NoPen)
        if ranked.chance is None:
            painter.setBrush(faint(palette, 0.14))
            figure = number_text(index.row() + 1)
        else:
            painter.setBrush(blend(paper, colour_of_share(ranked.chance), 0.4))
            figure = chance_text(ranked.chance)
        painter.drawRoundedRect(chip, chip.height() / 4, chip.height() / 4)
        painter.setPen(palette.text().color())
        painter.setFont(heading_font(moves, 1))
        painter.drawText(chip, Qt.AlignmentFlag.AlignCenter, figure)
        painter.drawText(instruction, _WRAPPED, translated(ranked.instruction))
        painter.setPen(faint(palette, 0.75))
        painter.setFont(moves.font())
        painter.drawText(reason, _WRAPPED, translated(ranked.reason))
        painter.restore()

    def _parts(self, row: int) -> tuple[QRect, QRect, QRect]:
        """The chip, the instruction and the reason."""
        moves = self._list
        ranked = moves.ranked[row]
        plain, bold = moves.fontMetrics(), QFontMetrics(heading_font(moves, 1))
        gap = plain.height() // 2
        has_figures = any(each.chance is not None for each in moves.ranked)
        width = bold.horizontalAdvance(percent_text(100)) if has_figures else bold.height()
        chip = QRect(gap, gap, width + gap // 2, bold.height() + gap // 2)
        left = chip.right() + gap
        room = QRect(left, gap + gap // 4, max(gap, moves.viewport().width() - left - gap), 0)
        instruction = bold.boundingRect(room, _WRAPPED, translated(ranked.instruction))
        below = room.translated(0, instruction.height() + gap // 4)
        reason = plain.boundingRect(below, _WRAPPED, translated(ranked.reason))
        instruction.setWidth(room.width())
        reason.setWidth(room.width())
        return chip, instruction, reason
