"""Tries plans on samples of the unseen cards, and plays each sample on.

A score is in thousandths of a win.
"""

from solonqt.engine.specialists.klondike.board import Board
from solonqt.engine.specialists.klondike.costs import Costs
from solonqt.engine.specialists.klondike.depth_first import DepthFirst
from solonqt.engine.specialists.klondike.layout import Layout
from solonqt.engine.specialists.klondike.seen_layout import DRAW_PLAY
from solonqt.engine.toolkit import bits
from solonqt.engine.toolkit.random_numbers import RandomNumbers

_POSITIONS_A_CARD = 30  # In a play-out, to find the next new card.
_POSITIONS_TO_FINISH = 100
_HARMLESS_TALON = 2  # With so few cards, new passes reach them all in time.
_LIMITED_POSITIONS = 130
_PATIENCE = 150  # So many wasted positions halve a score.
_CONSOLATION = 100  # For turning up every card, so that plans differ even where wins are rare.


class Trials:
    """The same seed gives the same samples wherever the same places are unseen."""

    def __init__(self, layout: Layout, unseen: int, seed: int) -> None:
        self._board = Board(layout._replace(take_back=False), layout.is_open)
        self._search = DepthFirst(self._board, Costs(layout), 1 << 20)
        self._search.tests_losses = False
        self._random = RandomNumbers(seed)
        self._start = 127  # The board's slot for the position before any plan.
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

    def run(self, plans: list[tuple[int, ...]], scores: list[list[int]], samples: int) -> None:
        """Adds to each plan's list of scores those on so many new samples."""
        for _ in range(samples):
            self._deal()
            for number in range(len(plans)):
                scores[number].append(self._score(plans[number]))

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

    def _score(self, plan: tuple[int, ...]) -> int:
        board = self._board
        board.restore(self._start)
        for play in plan:
            if play == DRAW_PLAY:
                board.draw_once()
            else:
                board.make(play)
        return self._search_with_hindsight() if board.is_limited else self._play_out()

    def _play_out(self) -> int:
        """Searches from each new card to the next. Like a player, it cannot go back past one."""
        search = self._search
        search.goal_talon = 52
        while self._board.hidden():
            search.goal_hidden = bits.count(self._board.hidden()) - 1
            if not self._reaches_goal(_POSITIONS_A_CARD):
                return 0
        search.goal_hidden, search.goal_talon = 0, _HARMLESS_TALON
        return 1000 if self._reaches_goal(_POSITIONS_TO_FINISH) else 0

    def _search_with_hindsight(self) -> int:
        """With limited passes a play-out seldom wins. A win counts less for each step back."""
        search = self._search
        before = search.positions
        if not self._reaches_goal(_LIMITED_POSITIONS):
            return _CONSOLATION * max(21 - search.fewest_hidden, 0) // 21
        wasted = search.positions - before - search.depth - 1
        return 1000 * _PATIENCE // (_PATIENCE + wasted)

    def _reaches_goal(self, positions: int) -> bool:
        """If it does, the board is left there."""
        self._search.forget()
        self._search.begin()
        self._search.run(positions)
        return self._search.is_won
