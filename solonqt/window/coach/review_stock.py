"""The seen stock beside the review's table, since many marks rest on remembering it."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QCoreApplication

from solonqt.core.cards import Card
from solonqt.core.moves import Step
from solonqt.play.history import History
from solonqt.play.seen import Seen, Watcher
from solonqt.play.seen_stock import has_waste, seen_stock
from solonqt.table.scene.view import TableView
from solonqt.window.coach.stock_tiles import StockTiles

_WIDTH = 5  # In heights of the text.


class ReviewStock(StockTiles):
    def __init__(self, view: TableView, game: History, trail: Sequence[Seen]) -> None:
        super().__init__(view)
        self._game, self._trail = game, trail
        self._comes_round = has_waste(game.rules) and game.rules.pass_limit != 1
        title = QCoreApplication.translate("SeenStock", "Seen Stock")
        self.setAccessibleName(title)
        self.setToolTip(title)
        self.setFixedWidth(_WIDTH * self.fontMetrics().height())
        if not self._comes_round:
            self.hide()

    def show_after(self, steps: Sequence[Step], named: Collection[Card]) -> None:
        """`steps` lead from the deal, and need not be the game's own."""
        if not self._comes_round:
            return
        self.named = named
        self.fill(seen_stock(self._seen_after(steps)), self._game.rules.draw)

    def _seen_after(self, steps: Sequence[Step]) -> Seen:
        game = self._game
        if steps == [entry.step for entry in game.entries[: len(steps)]]:
            return self._trail[len(steps)]
        watcher = Watcher(game.rules, game.opening)
        for step in steps:
            watcher.watch(step)
        return watcher.seen
