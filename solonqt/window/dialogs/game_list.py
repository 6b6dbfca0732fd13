"""The games of the New Game dialog as tiles: a picture, the name and the player's record."""

from math import ceil

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

PICTURE_ROLE, RECORD_ROLE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_ROWS = 3
_MARGIN = 5
_LOWEST_PICTURE, _HIGHEST_PICTURE = 44, 116
_Index = QModelIndex | QPersistentModelIndex


def show_as_tiles(games: QListWidget, room: QSize) -> QSize:
    """Shows every game at once, with pictures as large as `room` allows. Returns their size."""
    lines = 2 * games.fontMetrics().lineSpacing() + 3 * _MARGIN
    across = ceil(games.count() / _ROWS)
    frame, padding = 2 * games.frameWidth() + 2, 2 * _MARGIN + 2
    widest_picture = (room.width() - frame) // across - padding
    height = min(room.height() // _ROWS - lines, widest_picture * 2 // 3)
    height = max(_LOWEST_PICTURE, min(_HIGHEST_PICTURE, height))
    picture = QSize(height * 3 // 2, height)
    names = QFontMetrics(_bold(games.font()))
    widest = max(names.horizontalAdvance(games.item(row).text()) for row in range(games.count()))
    tile = QSize(max(picture.width(), widest) + padding, height + lines)
    games.setItemDelegate(_TileDelegate(games, tile, picture))
    games.setWrapping(True)
    games.setUniformItemSizes(True)
    games.setFixedSize(tile.width() * across + frame, tile.height() * _ROWS + frame)
    return picture


def _bold(font: QFont) -> QFont:
    bold = QFont(font)
    bold.setBold(True)
    return bold


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, games: QListWidget, tile: QSize, picture: QSize) -> None:
        super().__init__(games)
        self._tile, self._picture = tile, picture

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._tile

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
        frame = QRect(room.topLeft(), self._picture)
        frame.translate((room.width() - frame.width()) // 2, 0)
        if isinstance(picture := index.data(PICTURE_ROLE), QPixmap):
            painter.drawPixmap(frame, picture)
        else:
            painter.fillRect(frame, option.palette.mid())
        role = QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.Text
        painter.setPen(option.palette.color(role))
        room.setTop(frame.bottom() + _MARGIN)
        centred = Qt.AlignmentFlag.AlignHCenter
        painter.setFont(_bold(option.font))
        painter.drawText(room, centred, index.data())
        painter.setFont(option.font)
        painter.setOpacity(0.72)
        room.setTop(room.top() + option.fontMetrics.lineSpacing())
        elide = Qt.TextElideMode.ElideRight
        record = option.fontMetrics.elidedText(index.data(RECORD_ROLE), elide, room.width())
        painter.drawText(room, centred, record)
        painter.restore()
