"""Rules for games where cards go on one discard pile, a rank up or down, until none is left."""

from collections.abc import Mapping
from typing import ClassVar

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Move, Refusal, Step, Transfer
from solonqt.core.options import AutoPlace
from solonqt.core.state import Pile, State
from solonqt.games.families.building import BuildingRules


class DiscardRules(BuildingRules):
    auto_place_modes = (AutoPlace.OFF,)
    plays_on_click = True
    cards_to_clear: ClassVar[int]
    stock: int
    wrap = True  # King and ace are neighbours.

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        super().__init__(values)
        self.discard = self.foundations[0]

    def turn_stock(self, state: State) -> Step | Refusal:
        stock = state.piles[self.stock].cards
        if not stock:
            return Refusal.EMPTY_STOCK
        discard = state.piles[self.discard].plus(stock[-1:])
        after = state.with_piles({self.stock: Pile.hidden(stock[:-1]), self.discard: discard})
        drawn = Transfer(self.stock, self.discard, stock[-1:], Event.DREW)
        return Step(DRAW, after._replace(streak=0), (drawn,))

    def check_column(self, card: Card, column: Pile) -> Refusal | None:
        return Refusal.NO_BUILDING

    def find_foundation(self, state: State, card: Card) -> int | Refusal:
        gap = abs(card.rank - state.piles[self.discard].top.rank)
        return self.discard if gap == 1 or (self.wrap and gap == 12) else Refusal.NOT_NEIGHBOUR

    def progress(self, state: State) -> tuple[int, int]:
        left = sum(len(state.piles[index].cards) for index in self.columns)
        return self.cards_to_clear - left, self.cards_to_clear

    def is_won(self, state: State) -> bool:
        return not any(state.piles[index].cards for index in self.columns)

    def finishing_moves(self, state: State) -> list[Move] | None:
        return None

    def click_move(self, state: State, pile: int) -> Move | None:
        if pile in self.columns:
            return Move(self.places[pile].key, "F")
        return super().click_move(state, pile)
