"""A position in the search's own codes."""

from typing import NamedTuple

from solonqt.core.state import Pile, State
from solonqt.games.spider import Spider
from solonqt.solver.spider.board import SpiderBoard
from solonqt.solver.spider.codes import FACE_DOWN, UNSEEN, card_code
from solonqt.solver.spider.columns import ColumnStore
from solonqt.solver.spider.costs import SpiderCosts

SPARE_COLUMNS = 8000  # For the first position, and for every way to fill the spaces.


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


def _codes(pile: Pile) -> list[int]:
    return [
        card_code(card) + (FACE_DOWN if index < pile.face_down else 0)
        for index, card in enumerate(pile.cards)
    ]
