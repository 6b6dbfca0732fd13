"""Tries ways on samples of the unseen cards, each followed by a short search."""

from solonqt.coach.fair.klondike.view import DRAW_PLAY
from solonqt.solver.klondike.board import Board
from solonqt.solver.klondike.costs import Costs
from solonqt.solver.klondike.depth_first import DepthFirst
from solonqt.solver.klondike.layout import Layout
from solonqt.solver.toolkit import bits
from solonqt.solver.toolkit.random_numbers import RandomNumbers


class Trials:
    """The same seed gives the same samples wherever the same places are unseen."""

    def __init__(self, layout: Layout, unseen: int, seed: int) -> None:
        self.limit = 120
        self.patience = 100
        self.consolation = 0
        self.costs = Costs(layout)
        self._board = Board(layout._replace(take_back=False), layout.is_open)
        self.search = DepthFirst(self._board, self.costs, 1 << 20)
        self.search.tests_losses = False
        self.search.is_won_when_all_shows = layout.turns_left is None
        self._random = RandomNumbers(seed)
        self._start = 127  # The board's slot for the position before any way.
        self._board.save(self._start)
        self._cards = [0] * 52
        self._count = self._shift = 0
        while unseen:
            self._cards[self._count] = bits.bit(bits.lowest(unseen))
            unseen ^= self._cards[self._count]
            self._count += 1
        self._roots = [0] * 7
        self._depths = [0] * 7
        self._columns = len(layout.columns)
        self._hidden = 0
        for number, column in enumerate(layout.columns):
            self._roots[number] = column[-1]
            self._depths[number] = len(column) - 1
            self._hidden += len(column) - 1

    def run(self, ways: list[tuple[int, ...]], scores: list[list[int]], samples: int) -> None:
        """Adds to each way's list of scores those on so many new samples."""
        for _ in range(samples):
            self._deal()
            for number in range(len(ways)):
                scores[number].append(self._score(ways[number]))

    def _deal(self) -> None:
        """Each shuffle is used in all its rotations, so every card comes to every place alike."""
        board, count = self._board, self._count
        if not count:
            return
        if not self._shift:
            for last in range(1, count):
                other = self._random.below(last + 1)
                self._cards[last], self._cards[other] = self._cards[other], self._cards[last]
        self._shift = (self._shift + 1) % count
        at = self._shift
        for number in range(self._columns):
            card = self._roots[number]
            for depth in range(self._depths[number], 0, -1):
                under = self._cards[at % count]
                at += 1
                board.stack(card, under, depth)
                card = under
            board.stack(card, 0, 0)
        if count > self._hidden:  # The rest are the stock.
            board.restore(self._start)
            for place in range(board.row_size - (count - self._hidden), board.row_size):
                board.row[place] = self._cards[at % count]
                at += 1
            board.read_row()
            board.save(self._start)

    def _score(self, way: tuple[int, ...]) -> int:
        board, search = self._board, self.search
        board.restore(self._start)
        for play in way:
            if play == DRAW_PLAY:
                board.draw_once()
            else:
                board.make(play)
        before = search.positions
        search.forget()
        search.begin()
        search.run(self.limit)
        if not search.is_won:
            return self.consolation * (21 - search.fewest_hidden) // 21
        wasted = search.positions - before - search.depth - 1
        return 1000 * self.patience // (self.patience + wasted)
