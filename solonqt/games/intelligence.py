"""Intelligence."""

from solonqt.core import places
from solonqt.core.cards import ACE, Card
from solonqt.core.options import AutoPlace
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.state import Pile, State
from solonqt.games.families.fans import FAN_COUNT, FAN_SIZE, FanRules


class Intelligence(FanRules):
    name = "intelligence"
    #: The name of a game.
    title = QT_TRANSLATE_NOOP("Games", "Intelligence")
    summary = QT_TRANSLATE_NOOP("Games", "Two packs, with fans that build up or down and refill.")
    packs = 2
    places = (places.STOCK, *places.foundations(3, packs), *places.fans(FAN_COUNT, per_row=6))
    auto_place_modes = (AutoPlace.OFF, AutoPlace.ALL)

    def lay_out(self, pack: list[Card]) -> State:
        return self.deal_to(self.bare_table(), pack, list(self.columns) * FAN_SIZE)

    def follows(self, rank: int, under: int) -> bool:
        return abs(rank - under) == 1

    def dealt_card_goes_to(self, piles: list[Pile], card: Card, fan: int) -> int:
        if card.rank != ACE:
            return fan
        return next(
            index
            for index in self.foundations
            if self.places[index].suit == card.suit and not piles[index].cards
        )

    def refill(self, state: State, column: int) -> State:
        return self.deal_to(state, list(state.piles[self.stock].cards), [column] * FAN_SIZE)
