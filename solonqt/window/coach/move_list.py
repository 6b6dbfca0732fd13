"""A reviewed game's moves in words. Row 0 is the deal, and row n is move n."""

from html import escape
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from solonqt.coach.teaching.game_review import GameReview
from solonqt.core.moves import Step
from solonqt.core.rules import Rules
from solonqt.text.figures import number_text, percent_text
from solonqt.text.translation import sentence
from solonqt.text.words import exact_move_name
from solonqt.window.coach.badges import Sign, paint_badge
from solonqt.window.coach.colours import GOOD, as_text, faint
from solonqt.window.coach.commentary import (
    Remark,
    Voice,
    badge_of,
    better_move,
    chance_after,
    remarks_on,
)
from solonqt.window.coach.wording import chance_text, titled
from solonqt.window.widgets.forms import heading_font

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_NOT_BEGUN = GameReview(0.0, False, None, (), ())


class MoveList(QAbstractListModel):
    """To a screen reader each row gives all that the graph shows of its move."""

    def __init__(self, rules: Rules, view: QListView) -> None:
        super().__init__(view)
        self.steps: list[Step] = []
        self.own = 0  # So many steps are the player's, and the rest the coach's.
        self.review = _NOT_BEGUN
        self.answered: set[int] = set()  # The marks whose better line has been asked for.
        self._rules = rules
        self._summary = ""
        view.setModel(self)
        view.setItemDelegate(_Row(self, view))

    def fill(self, steps: list[Step], own: int) -> None:
        self.beginResetModel()
        self.steps, self.own = steps, own
        self.endResetModel()

    def sum_up(self, summary: str) -> None:
        """Orca follows the rows and not the list, so it hears this only as part of the first."""
        self._summary = summary
        self.dataChanged.emit(self.index(0), self.index(0))

    @property
    def turning_points(self) -> list[int]:
        """The moves for which a better one is known."""
        return [n for n in range(1, self.own + 1) if better_move(self.review, n)]

    def name(self, row: int) -> str:
        if not row:
            #: The cards as they were dealt, before the first move.
            return self.tr("The deal")
        return sentence(exact_move_name(self._rules, self.steps[row - 1]))

    def title(self, row: int) -> str:
        #: A numbered move, such as "12. Nine of clubs to column 3".
        text = self.tr("{number}. {move}") if row else "{move}"
        return text.format(number=number_text(row), move=self.name(row))

    def remarks(self, row: int) -> list[Remark]:
        return remarks_on(self.review, row, tells_answer=row in self.answered)

    def figure(self, row: int) -> str:
        chance = chance_after(self.review, row)
        return chance_text(chance) if chance is not None and self.review.shows_numbers else ""

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.steps) + 1

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        row = index.row()
        if role == _Role.DisplayRole:
            return self.title(row)
        if role == _Role.AccessibleTextRole:
            return " ".join([self._summary] * (not row) + self._in_short(row)).strip()
        if role == _Role.ToolTipRole:
            return "<qt>" + "<br>".join(map(escape, self._in_short(row)))
        return None

    def _in_short(self, row: int) -> list[str]:
        """What is the same from move to move is given only for the deal, or as a bare figure."""
        routine = (Voice.GUIDE, Voice.CHANCE, Voice.VERDICT) if row else (Voice.GUIDE,)
        remarks = [each for each in self.remarks(row) if each.voice not in routine]
        # A link has no full stop of its own, and a voice would run on into the next remark.
        texts = [(each.title, each.text + "." * bool(each.topic)) for each in remarks]
        lines = [titled(title, text) if title else text for title, text in texts]
        return [f"{self.title(row)}.", *lines, *filter(None, [self.figure(row) if row else ""])]


class _Row(QStyledItemDelegate):
    """The number, the move, any badge, and the chance."""

    def __init__(self, moves: MoveList, view: QListView) -> None:
        super().__init__(view)
        self._moves, self._view = moves, view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, round(1.6 * self._view.fontMetrics().height()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        moves, view, row = self._moves, self._view, index.row()
        palette, metrics, whole = view.palette(), view.fontMetrics(), view.visualRect(index)
        ink, soft = palette.text().color(), faint(palette, 0.65)
        if row > moves.own:
            ink = as_text(GOOD, palette)
        painter.save()
        if row == view.currentIndex().row():
            painter.fillRect(whole, palette.highlight())
            ink = soft = palette.highlightedText().color()
        elif row % 2:
            painter.fillRect(whole, faint(palette, 0.045))
        line, middle = metrics.height(), Qt.AlignmentFlag.AlignVCenter
        room = whole.adjusted(line // 4, 0, -line // 3, 0)
        digits = metrics.horizontalAdvance(number_text(len(moves.steps)))
        painter.setPen(soft)
        numbers = room.adjusted(0, 0, digits - room.width(), 0)
        painter.drawText(
            numbers, middle | Qt.AlignmentFlag.AlignRight, number_text(row) if row else ""
        )
        painter.drawText(room, middle | Qt.AlignmentFlag.AlignRight, moves.figure(row))
        figures = metrics.horizontalAdvance(percent_text(100)) * moves.review.shows_numbers
        room.adjust(digits + line // 2, 0, -figures, 0)
        if badge := badge_of(moves.review, row):
            centre = QPointF(room.right() - 0.6 * line, whole.top() + whole.height() / 2)
            paint_badge(painter, badge, centre, 0.55 * line)
            room.adjust(0, 0, -round(1.4 * line), 0)
        if better_move(moves.review, row) or badge is Sign.WELL_FOUND:
            painter.setFont(heading_font(view, 1))
        name = painter.fontMetrics().elidedText(
            moves.name(row), Qt.TextElideMode.ElideRight, room.width()
        )
        painter.setPen(ink)
        painter.drawText(room, middle, name)
        if view.hasFocus() and row == view.currentIndex().row():
            painter.setPen(QPen(ink, 1, Qt.PenStyle.DotLine))
            painter.drawRect(whole.adjusted(0, 0, -1, -1))
        painter.restore()
