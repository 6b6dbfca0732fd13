"""Rules for games that turn a stock onto a waste and build columns in alternating colours."""

from collections.abc import Mapping
from typing import Self

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Move, Refusal, Step, Transfer
from solonqt.core.phrase import Phrase
from solonqt.core.scoring import Scoring, Standard, Vegas
from solonqt.core.state import Pile, State
from solonqt.games.families.building import BuildingRules
from solonqt.games.families.finishing import finishing_moves
from solonqt.games.families.passes import pass_caption, turn_waste_over

_SCORING = {"standard": Standard(), "vegas": Vegas(), "none": Scoring()}


class StockRules(BuildingRules):
    stock: int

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
            transfer = Transfer(self.stock, self.waste, drawn, Event.DREW)
            return Step(DRAW, state.with_piles(piles), (transfer,))
        return turn_waste_over(state, self.waste, self.stock, self.pass_limit)

    def caption(self, state: State, pile: int) -> Phrase | None:
        return pass_caption(state, self.pass_limit) if pile == self.stock else None

    def is_safe(self, state: State, source: int) -> bool:
        # In draw 3, taking a waste card changes what later passes turn up.
        if source == self.waste and self.draw != 1:
            return False
        return self.is_no_longer_a_parent(state, state.piles[source].top)

    def is_no_longer_a_parent(self, state: State, card: Card) -> bool:
        return self.children_are_up(state, card)

    def finishing_moves(self, state: State) -> list[Move] | None:
        return finishing_moves(self, self.stock, state)
