"""A position in the search's own codes."""

from typing import NamedTuple

from solonqt import kernels
from solonqt.core.state import Pile, State
from solonqt.engine.specialists.spider.beam import SpiderBeam
from solonqt.engine.specialists.spider.board import SpiderBoard
from solonqt.engine.specialists.spider.codes import FACE_DOWN, UNSEEN, card_code
from solonqt.engine.specialists.spider.columns import ColumnStore
from solonqt.engine.specialists.spider.costs import SpiderCosts
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.spider import Spider

SPARE_COLUMNS = 8000  # For the first position, and for every way to fill the spaces.
LAYERS = 60  # Full ones that a stage has room for.
WORK_A_CHECK = 50 if kernels.are_compiled() else 4000


class SpiderLayout(NamedTuple):
    columns: list[list[int]]  # Bottom card first.
    stock: list[int]  # Next card first.

    @classmethod
    def of(cls, rules: Spider, state: State) -> "SpiderLayout":
        stock = [card_code(card) for card in reversed(state.piles[rules.stock].cards)]
        return cls([_codes(state.piles[index]) for index in rules.columns], stock)

    @classmethod
    def visible(cls, rules: Spider, state: State) -> "SpiderLayout":
        """The columns as a player sees them, and no stock."""
        piles = (state.piles[index] for index in rules.columns)
        hidden = [UNSEEN + FACE_DOWN]
        return cls(
            [hidden * pile.face_down + [*map(card_code, pile.face_up)] for pile in piles], []
        )

    def board(self, costs: SpiderCosts, room: int = 0) -> SpiderBoard:
        return SpiderBoard(ColumnStore(room + SPARE_COLUMNS, costs), self.columns, self.stock)


def new_beam(layout: SpiderLayout, costs: SpiderCosts, width: int, budget: Budget) -> SpiderBeam:
    """Sets up one pass of the search."""
    budget.check(WORK_A_CHECK)
    room = LAYERS * width + 100
    board = layout.board(costs, 2 * room)
    return SpiderBeam(board, costs, width, room, lambda: budget.check(WORK_A_CHECK))


def _codes(pile: Pile) -> list[int]:
    return [
        card_code(card) + (FACE_DOWN if index < pile.face_down else 0)
        for index, card in enumerate(pile.cards)
    ]
