"""The games of the New Game dialog, as tiles under headings."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAccessible, QColor, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from solonqt.games import GAMES
from solonqt.table.layout.look import Look
from solonqt.text.translation import translated
from solonqt.window.dialogs.game_picture import game_picture
from solonqt.window.widgets.forms import heading_font
from solonqt.window.widgets.swiping import scroll_by_swiping

_GAME = Qt.ItemDataRole.UserRole  # A heading has none.
_MARGIN = 4
_MOST_ACROSS = 6  # The largest family.
_NARROWEST_TILE, _WIDEST_TILE = 7, 8  # In lines of text.
_STAR = "\N{BLACK STAR}"
_Index = QModelIndex | QPersistentModelIndex
_Move = QAbstractItemView.CursorAction


class Tile(NamedTuple):
    record: str  # Empty if the game has not been played.
    description: list[str]  # For the tool tip and for a screen reader.
    is_favourite: bool


class GameList(QListWidget):
    def __init__(self, look: Look, most_width: int) -> None:
        super().__init__()
        self.tiles: dict[str, Tile] = {}
        self._look = look
        self._pictures: dict[str, QPixmap] = {}
        line = self.fontMetrics().lineSpacing()
        frame = 2 * self.frameWidth() + self.verticalScrollBar().sizeHint().width() + 2
        across = max(2, min(_MOST_ACROSS, (most_width - frame) // (_NARROWEST_TILE * line)))
        width = max(_NARROWEST_TILE * line, (most_width - frame) // across)
        width = min(width, _WIDEST_TILE * line)
        self.tile_size = QSize(width, (width - 2 * _MARGIN) * 2 // 3 + line + 3 * _MARGIN)
        self.setMinimumWidth(across * width + frame)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(self.tile_size.height() // 3)
        self.setItemDelegate(_TileDelegate(self))
        scroll_by_swiping(self)

    @property
    def game(self) -> str:
        """The one that is chosen. Empty if none is listed."""
        return self.currentIndex().data(_GAME) or ""

    @property
    def listed(self) -> list[str]:
        return [item.data(_GAME) for item in self._game_items()]

    def list_games(self, sections: Sequence[tuple[str, Sequence[str]]], chosen: str) -> None:
        """Each section is a heading, which may be empty, and its games.

        The list is made anew, since with hidden rows Qt names the wrong item to a screen reader.
        """
        with QSignalBlocker(self):
            self.clear()
        for heading, games in sections:
            if heading:
                QListWidgetItem(heading, self).setFlags(Qt.ItemFlag.NoItemFlags)
            for game in games:
                self._add_game(game)
        self.choose(chosen)

    def show_notice(self, text: str) -> None:
        """In place of the games. It becomes the current item, which a screen reader says."""
        self.list_games([], "")
        self.setCurrentItem(QListWidgetItem(text, self))

    def choose(self, game: str) -> None:
        if game in self.listed:
            self.setCurrentItem(self._game_items()[self.listed.index(game)])

    def picture_of(self, game: str) -> QPixmap:
        """Drawn when it first comes into view."""
        if game not in self._pictures:
            width, ratio = self.tile_size.width() - 2 * _MARGIN, self.devicePixelRatioF()
            self._pictures[game] = game_picture(GAMES[game], self._look, width, ratio)
        return self._pictures[game]

    def moveCursor(self, move: _Move, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Qt's own would stop at the end of a row, and pass over rows that are short."""
        items = self._game_items()
        if not items:
            return QModelIndex()
        if QAccessible.isActive():  # A listener cannot tell that there are games to the side.
            move = {_Move.MoveUp: _Move.MoveLeft, _Move.MoveDown: _Move.MoveRight}.get(move, move)
        current = self.currentItem() or items[0]
        here, order = self.visualItemRect(current), items.index(current)
        page = self.viewport().height() - here.height()
        distances = {
            _Move.MoveUp: -1,
            _Move.MoveDown: 1,
            _Move.MovePageUp: -page,
            _Move.MovePageDown: page,
        }
        if move in distances:
            return self.indexFromItem(self._nearest(here, distances[move]) or current)
        steps = {_Move.MoveLeft: -1, _Move.MoveRight: 1, _Move.MoveHome: -order}
        order += steps.get(move, len(items) if move is _Move.MoveEnd else 0)
        return self.indexFromItem(items[max(0, min(len(items) - 1, order))])

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        """A section's heading comes into view with its first row."""
        super().currentChanged(current, previous)
        top = self.visualRect(current).top() - self.fontMetrics().lineSpacing() * 2
        if current.isValid() and top < 0 and self.hasAutoScroll():  # Never under a click.
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + top)

    def _add_game(self, game: str) -> None:
        item = QListWidgetItem(translated(GAMES[game].title), self)
        lines = self.tiles[game].description
        item.setData(_GAME, game)
        item.setToolTip("\n".join([item.text(), *lines]))
        spoken = ". ".join(line.removesuffix(".") for line in lines)
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, spoken)

    def _nearest(self, here: QRect, down: int) -> QListWidgetItem | None:
        """In the row that lies about that far down, or up."""

        def distance(item: QListWidgetItem) -> tuple[int, int]:
            there = self.visualItemRect(item)
            return abs(there.top() - here.top() - down), abs(there.left() - here.left())

        items = self._game_items()
        ahead = [
            each for each in items if (self.visualItemRect(each).top() - here.top()) * down > 0
        ]
        return min(ahead, key=distance, default=None)

    def _game_items(self) -> list[QListWidgetItem]:
        return [item for item in map(self.item, range(self.count())) if item.data(_GAME)]


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, games: GameList) -> None:
        super().__init__(games)
        self._games = games

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        if index.data(_GAME):
            return self._games.tile_size
        height = option.fontMetrics.lineSpacing() + 2 * _MARGIN
        return QSize(self._games.viewport().width() - 2, height)  # A row to itself.

    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        """The style is left to draw only the selection and the focus."""
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        painter.save()
        if index.data(_GAME):
            super().paint(painter, option, index)
            self._paint_tile(painter, option, index)
        else:
            painter.setFont(heading_font(self._games, 1))
            painter.setPen(self._games.palette().color(QPalette.ColorRole.Text))
            room = option.rect.adjusted(_MARGIN, 0, 0, -1)
            painter.drawText(room, Qt.AlignmentFlag.AlignBottom, index.data())
        painter.restore()

    def _paint_tile(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        game, metrics = index.data(_GAME), option.fontMetrics
        tile, picture = self._games.tiles[game], self._games.picture_of(game)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        if selected:  # Some styles only tint a selection, and its text would not show.
            painter.fillRect(option.rect.adjusted(1, 1, -1, -1), option.palette.highlight())
        room = option.rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        frame = QRect(room.topLeft(), picture.deviceIndependentSize().toSize())
        painter.drawPixmap(frame, picture)

        def write(text: str, within: QRect) -> None:
            fitted = metrics.elidedText(text, Qt.TextElideMode.ElideRight, within.width())
            centred = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
            painter.drawText(within, centred, fitted)

        if tile.record:
            band = frame.adjusted(0, frame.height() - metrics.height(), 0, 0)
            painter.fillRect(band, QColor(0, 0, 0, 175))
            painter.setPen(QColor("white"))
            write(tile.record, band)
        role = QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.Text
        painter.setPen(option.palette.color(role))
        name = f"{_STAR} {index.data()}" if tile.is_favourite else index.data()
        write(name, room.adjusted(-_MARGIN, 0, _MARGIN, 0))
