"""The stock's seen cards as small tiles, in rows of one draw each."""

from collections.abc import Collection
from math import ceil

from PySide6.QtCore import QCoreApplication, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from solonqt.core.cards import RANKS, Card
from solonqt.play.seen_stock import StockCard
from solonqt.table.scene.art import drawing
from solonqt.table.scene.view import TableView
from solonqt.text.translation import translated
from solonqt.text.words import card_name

translate = QCoreApplication.translate
# The tiles are cards, which are as light in a dark window as in a light one.
PAPER, _NEXT_PASS, _BACK = QColor("#ffffff"), QColor("#ffe27a"), QColor("#7d8ba1")
_EDGE, _ON_TOP, _THIS_PASS = QColor("#6f6f6f"), QColor("#1f8fff"), QColor("#1d7a3a")
_FLATTEST, _TALLEST = 0.55, 0.85  # A tile's height, by its width.


class StockTiles(QListWidget):
    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.cards: list[StockCard] = []
        self.named: Collection[Card] | None = None  # If given, only these are marked in yellow.
        self._draw = 1
        self.setItemDelegate(_TilePainter(self, view))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fill(self, cards: list[StockCard], draw: int) -> None:
        self.cards, self._draw = cards, draw
        while self.count() > len(cards):  # The rest are kept, so that a reader keeps its place.
            self.takeItem(len(cards))
        for row, card in enumerate(cards):
            item = self.item(row) or QListWidgetItem(self)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, _spoken(card))
        self.setCurrentRow(max(0, self.currentRow()))  # Or the first card would not be spoken.
        self._fit()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            event.ignore()  # It is a typed move.
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        """All the cards show at once, and no draw is split between two rows."""
        room, count, across = self.viewport().size(), max(1, len(self.cards)), 3
        while ceil(count / across) * _FLATTEST * room.width() / across > room.height() > 0:
            across += self._draw
        width = max(1, (room.width() - 1) // across)
        height = min(round(_TALLEST * width), room.height() // ceil(count / across))
        self.setGridSize(QSize(width, max(1, height)))


class _TilePainter(QStyledItemDelegate):
    def __init__(self, tiles: StockTiles, view: TableView) -> None:
        super().__init__(tiles)
        self._tiles, self._view = tiles, view

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return self._tiles.gridSize()

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        tile, rect = self._tiles.cards[index.row()], QRectF(option.rect)
        if (named := self._tiles.named) is not None:
            tile = tile._replace(up_in_this_pass=False, up_in_next_pass=tile.card in named)
        painter.save()
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(rect, option.palette.text())
        draw_tile(painter, rect.adjusted(1, 1, -1, -1), tile, PAPER if tile.card else _BACK)
        if card := tile.card:
            side = min(0.66 * rect.height(), 0.42 * rect.width())
            rank = QRectF(rect.center().x() - 0.95 * side, rect.center().y() - side / 2, side, side)
            suit = rank.translated(0.95 * side, 0).adjusted(
                *(side * n for n in (0.1, 0.1, -0.1, -0.1))
            )
            for mark, box in ((RANKS[card.rank - 1], rank), (card.suit, suit)):
                picture = drawing(f"marks/{mark}", self._view.look.four_colour, card.suit)
                picture.render(painter, box)
        painter.restore()


def draw_tile(painter: QPainter, rect: QRectF, tile: StockCard, paper: QColor) -> None:
    """No mark rests on its colour alone."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    line = 2.5 if tile.is_on_top else 1.0
    rect = rect.adjusted(line / 2, line / 2, -line / 2, -line / 2)
    painter.setPen(QPen(_ON_TOP if tile.is_on_top else _EDGE, line))
    painter.setBrush(_NEXT_PASS if tile.up_in_next_pass and paper is PAPER else paper)
    painter.drawRoundedRect(rect, 3, 3)
    painter.setPen(Qt.PenStyle.NoPen)
    size = max(2.5, rect.height() / 9)
    if tile.up_in_next_pass:
        painter.setBrush(_NEXT_PASS.darker(140))
        painter.drawRoundedRect(QRectF(rect.left(), rect.bottom() - size, rect.width(), size), 1, 1)
    if tile.up_in_this_pass:
        painter.setBrush(_THIS_PASS)
        painter.drawEllipse(QRectF(rect.right() - 2.2 * size, rect.top() + 1, 2 * size, 2 * size))


def this_pass_text() -> str:
    #: Marks the cards that the rest of this pass through the stock will turn up. Keep it short.
    return translate("SeenStock", "Up this pass")


def next_pass_text() -> str:
    #: Marks the cards that the next pass through the stock will turn up. Keep it short.
    return translate("SeenStock", "Up next pass")


def _spoken(tile: StockCard) -> str:
    name = translated(card_name(tile.card)) if tile.card else translate("SeenStock", "Not yet seen")
    notes = {
        translate("SeenStock", "In the waste"): tile.in_waste,
        translate("SeenStockPanel", "On top now"): tile.is_on_top,
        this_pass_text(): tile.up_in_this_pass,
        next_pass_text(): tile.up_in_next_pass,
    }
    return ". ".join([name, *(note for note, holds in notes.items() if holds)])
