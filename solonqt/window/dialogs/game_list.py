"""Draws a game in the New Game list: its picture, name, summary and the player's record."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

PICTURE = QSize(120, 80)
PICTURE_ROLE, DETAIL_ROLE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.AccessibleDescriptionRole
_MARGIN = 5
_Index = QModelIndex | QPersistentModelIndex


class GameDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        height = max(PICTURE.height(), option.fontMetrics.lineSpacing() * 4 + _MARGIN)
        return QSize(PICTURE.width(), height + 2 * _MARGIN)

    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        """The style is left to draw only the selection and the focus."""
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        super().paint(painter, option, index)
        room = option.rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        painter.save()
        if selected:  # Some styles only tint a selection, and its text would not show.
            painter.fillRect(option.rect.adjusted(1, 1, -1, -1), option.palette.highlight())
        frame = QRect(room.topLeft(), PICTURE)
        if isinstance(picture := index.data(PICTURE_ROLE), QPixmap):
            painter.drawPixmap(frame, picture)
        else:
            painter.fillRect(frame, option.palette.mid())
        role = QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.Text
        painter.setPen(option.palette.color(role))
        room.setLeft(frame.right() + 2 * _MARGIN)
        bold = QFont(option.font)
        bold.setBold(True)
        painter.setFont(bold)
        painter.drawText(room, 0, index.data())
        painter.setFont(option.font)
        room.setTop(room.top() + option.fontMetrics.lineSpacing() + _MARGIN // 2)
        summary, record = index.data(DETAIL_ROLE).split("\n")
        painter.drawText(room, Qt.TextFlag.TextWordWrap, summary)
        painter.setOpacity(0.72)
        painter.drawText(room, Qt.AlignmentFlag.AlignBottom, record)
        painter.restore()
