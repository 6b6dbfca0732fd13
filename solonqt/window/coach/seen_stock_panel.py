"""The panel of the stock's seen cards, with the key to their marks."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QMainWindow,
    QVBoxLayout,
    QWidget,
)

from solonqt.play.seen_stock import StockCard
from solonqt.table.scene.art import blank_pixmap
from solonqt.table.table import Table
from solonqt.text.translation import translated
from solonqt.text.words import card_name, listed
from solonqt.window.coach.side_panel import SidePanel
from solonqt.window.coach.stock_tiles import (
    PAPER,
    StockTiles,
    draw_tile,
    next_pass_text,
    this_pass_text,
)
from solonqt.window.coach.wording import titled

_WIDTH = 8  # In heights of the text.
_BLANK = StockCard(None, False, False, False, False)


class SeenStockPanel(SidePanel):
    whole: QVBoxLayout

    def __init__(self, table: Table, window: QMainWindow) -> None:
        super().__init__("seen_stock", table, window, Qt.DockWidgetArea.LeftDockWidgetArea, _WIDTH)
        self.tiles = StockTiles(table.view)
        self.tiles.setAccessibleName(self.windowTitle())
        self.whole.addWidget(self.tiles, 1)
        #: These three are the key to the marks on the seen stock's cards. Keep them short.
        self._add_key(_BLANK._replace(is_on_top=True), self.tr("On top now"))
        self._this_pass = self._add_key(_BLANK._replace(up_in_this_pass=True), this_pass_text())
        self._next_pass = self._add_key(_BLANK._replace(up_in_next_pass=True), next_pass_text())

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
            draw_tile(painter, QRectF(0, 0, size.width(), height), sample, PAPER)
        key = QWidget()
        row = QHBoxLayout(key)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(QLabel(pixmap=picture))
        row.addWidget(QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText), 1)
        self.whole.addWidget(key)
        return key


def _summary(tiles: list[StockCard]) -> str:
    lists = {
        this_pass_text(): [each.card for each in tiles if each.up_in_this_pass],
        next_pass_text(): [each.card for each in tiles if each.up_in_next_pass],
    }
    return ". ".join(
        titled(title, translated(listed([card_name(card) for card in cards if card])))
        for title, cards in lists.items()
        if any(cards)
    )
