"""Rules for games that turn a stock onto a waste and build columns in alternating colours."""

from collections.abc import Mapping
from typing import Self

from solonqt.core.cards import Card, rank_below
from solonqt.core.moves import DRAW, Event, Move, Refusal, Step
from solonqt.core.rules import Rules
from solonqt.core.scoring import Scoring, Standard, Vegas
from solonqt.core.state import Pile, State
from solonqt.games.families.finishing import finishing_moves

_SCORING = {"standard": Standard(), "vegas": Vegas(), "none": Scoring()}


class StockRules(Rules):
    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        super().__init__(values)
        passes = self.values["passes"]
        self.draw = int(self.values["draw"])
        self.pass_limit = None if passes == "unlimited" else int(passes)
        self.can_peek = self.draw == 1
        self.scoring = _SCORING[self.values["scoring"]]
        self.waste = self.sources["S"]

    def limited_passes(self, draw: str) -> str:
        """The passes that the menus mean by "limited"."""
        return "3"

    def chosen(self, key: str) -> str:
        return "limited" if key == "passes" and self.pass_limit else self.values[key]

    def choose(self, key: str, choice: str) -> Self:
        values = {**self.values, key: choice}
        if choice in ("limited", "vegas") or (key == "draw" and self.pass_limit):
            values["passes"] = self.limited_passes(values["draw"])
        return type(self)(values)

    def turn_stock(self, state: State) -> Step | Refusal:
        stock, waste = state.piles[self.stock].cards, state.piles[self.waste].cards
        if stock:
            drawn = stock[-self.draw :][::-1]
            piles = {self.stock: Pile.hidden(stock[: -self.draw]), self.waste: Pile(waste + drawn)}
            return Step(DRAW, state.with_piles(piles), self.stock, self.waste, drawn, (Event.DREW,))
        if not waste:
            return Refusal.EMPTY_STOCK
        if self.pass_limit and state.passes_used + 1 >= self.pass_limit:
            return Refusal.NO_PASSES
        turned = state.with_piles({self.stock: Pile.hidden(waste[::-1]), self.waste: Pile()})
        return Step(
            DRAW, turned.next_pass(), self.waste, self.stock, (), (Event.TURNED_WASTE_OVER,)
        )

    def is_safe(self, state: State, source: int) -> bool:
        # In draw 3, taking a waste card changes what later passes turn up.
        if source == self.waste and self.draw != 1:
            return False
        return self.is_no_longer_a_parent(state, state.piles[source].top)

    def is_no_longer_a_parent(self, state: State, card: Card) -> bool:
        """Whether both cards that could be built on `card` are on foundations."""
        height = (rank_below(card.rank) - state.base_rank) % 13 + 1
        return all(
            len(state.piles[index].cards) >= height
            for index in self.foundations
            if (self.places[index].suit in "DH") != card.red
        )

    def finishing_moves(self, state: State) -> list[Move] | None:
        return finishing_moves(self, state)
