"""The panel of the stock's seen cards, in rows of one draw each."""

from math import ceil

from PySide6.QtCore import QCoreApplication, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QMainWindow,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from solonqt.core.cards import RANKS
from solonqt.play.seen_stock import StockCard
from solonqt.table.scene.art import blank_pixmap, drawing
from solonqt.table.table import Table
from solonqt.text.translation import translated
from solonqt.text.words import card_name, listed
from solonqt.window.coach.side_panel import SidePanel
from solonqt.window.coach.wording import titled

translate = QCoreApplication.translate
# The tiles are cards, which are as light in a dark window as in a light one.
_PAPER, _NEXT_PASS, _BACK = QColor("#ffffff"), QColor("#ffe27a"), QColor("#7d8ba1")
_EDGE, _ON_TOP, _THIS_PASS = QColor("#6f6f6f"), QColor("#1f8fff"), QColor("#1d7a3a")
_WIDTH = 8  # In heights of the text.
_FLATTEST, _TALLEST = 0.55, 0.85  # A tile's height, by its width.
_BLANK = StockCard(None, False, False, False, False)


class SeenStockPanel(SidePanel):
    whole: QVBoxLayout

    def __init__(self, table: Table, window: QMainWindow) -> None:
        super().__init__("seen_stock", table, window, Qt.DockWidgetArea.LeftDockWidgetArea, _WIDTH)
        self.tiles = _Tiles(table)
        self.tiles.setAccessibleName(self.windowTitle())
        self.whole.addWidget(self.tiles, 1)
        #: These three are the key to the marks on the seen stock's cards. Keep them short.
        self._add_key(_BLANK._replace(is_on_top=True), self.tr("On top now"))
        self._this_pass = self._add_key(_BLANK._replace(up_in_this_pass=True), _this_pass_text())
        self._next_pass = self._add_key(_BLANK._replace(up_in_next_pass=True), _next_pass_text())

    def show_cards(self, cards: list[StockCard], draw: int) -> None:
        if draw == 1:  # Every card of the stock comes up, so the mark would say nothing.
            cards = [each._replace(up_in_this_pass=False) for each in cards]
        self._this_pass.setVisible(draw > 1)
        self._next_pass.setEnabled(any(each.up_in_next_pass for each in cards))
        self.tiles.fill(cards, draw)
        self.tiles.setAccessibleDescription(_summary(cards))

    def _add_key(self, sample: StockCard, text: str) -> QWidget:
        height = self.fontMetrics().height()
        size = QSize(round(1.3 * height), height)
        picture: QPixmap = blank_pixmap(size.toSizeF(), self.devicePixelRatioF())
        with QPainter(picture) as painter:
            _draw_tile(painter, QRectF(0, 0, size.width(), height), sample, _PAPER)
        key = QWidget()
        row = QHBoxLayout(key)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(QLabel(pixmap=picture))
        row.addWidget(QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText), 1)
        self.whole.addWidget(key)
        return key


class _Tiles(QListWidget):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.cards: list[StockCard] = []
        self._draw = 1
        self.setItemDelegate(_TilePainter(self, table))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fill(self, cards: list[StockCard], draw: int) -> None:
        self.cards, self._draw = cards, draw
        self.clear()
        for card in cards:
            item = QListWidgetItem(self)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, _spoken(card))
        self._fit()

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
    def __init__(self, tiles: _Tiles, table: Table) -> None:
        super().__init__(tiles)
        self._tiles, self._view = tiles, table.view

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
        painter.save()
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(rect, option.palette.text())
        _draw_tile(painter, rect.adjusted(1, 1, -1, -1), tile, _PAPER if tile.card else _BACK)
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


def _draw_tile(painter: QPainter, rect: QRectF, tile: StockCard, paper: QColor) -> None:
    """No mark rests on its colour alone."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    line = 2.5 if tile.is_on_top else 1.0
    rect = rect.adjusted(line / 2, line / 2, -line / 2, -line / 2)
    painter.setPen(QPen(_ON_TOP if tile.is_on_top else _EDGE, line))
    painter.setBrush(_NEXT_PASS if tile.up_in_next_pass and paper is _PAPER else paper)
    painter.drawRoundedRect(rect, 3, 3)
    painter.setPen(Qt.PenStyle.NoPen)
    size = max(2.5, rect.height() / 9)
    if tile.up_in_next_pass:
        painter.setBrush(_NEXT_PASS.darker(140))
        painter.drawRoundedRect(QRectF(rect.left(), rect.bottom() - size, rect.width(), size), 1, 1)
    if tile.up_in_this_pass:
        painter.setBrush(_THIS_PASS)
        painter.drawEllipse(QRectF(rect.right() - 2.2 * size, rect.top() + 1, 2 * size, 2 * size))


def _this_pass_text() -> str:
    #: Marks the cards that the rest of this pass through the stock will turn up. Keep it short.
    return translate("SeenStock", "Up this pass")


def _next_pass_text() -> str:
    #: Marks the cards that the next pass through the stock will turn up. Keep it short.
    return translate("SeenStock", "Up next pass")


def _spoken(tile: StockCard) -> str:
    name = translated(card_name(tile.card)) if tile.card else translate("SeenStock", "Not yet seen")
    notes = {
        translate("SeenStock", "In the waste"): tile.in_waste,
        translate("SeenStockPanel", "On top now"): tile.is_on_top,
        _this_pass_text(): tile.up_in_this_pass,
        _next_pass_text(): tile.up_in_next_pass,
    }
    return ". ".join([name, *(note for note, holds in notes.items() if holds)])


def _summary(tiles: list[StockCard]) -> str:
    lists = {
        _this_pass_text(): [each.card for each in tiles if each.up_in_this_pass],
        _next_pass_text(): [each.card for each in tiles if each.up_in_next_pass],
    }
    return ". ".join(
        titled(title, translated(listed([card_name(card) for card in cards if card])))
        for title, cards in lists.items()
        if any(cards)
    )
