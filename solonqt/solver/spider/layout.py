"""A position in the search's own codes."""

from typing import NamedTuple

from solonqt.core.state import Pile, State
from solonqt.games.spider import Spider
from solonqt.solver.spider.board import Board
from solonqt.solver.spider.codes import FACE_DOWN, card_code
from solonqt.solver.spider.columns import Columns
from solonqt.solver.spider.costs import Costs

SPARE_COLUMNS = 8000  # For the first position, and for writing out and shortening a line.


class Layout(NamedTuple):
    columns: list[list[int]]  # Bottom card first.
    stock: list[int]  # Next card first.

    @classmethod
    def of(cls, rules: Spider, state: State) -> "Layout":
        stock = [card_code(card) for card in reversed(state.piles[rules.stock].cards)]
        return cls([_codes(state.piles[index]) for index in rules.columns], stock)

    def board(self, costs: Costs, room: int = 0) -> Board:
        return Board(Columns(room + SPARE_COLUMNS, costs), self.columns, self.stock)


def _codes(pile: Pile) -> list[int]:
    return [
        card_code(card) + (FACE_DOWN if index < pile.face_down else 0)
        for index, card in enumerate(pile.cards)
    ]
