"""Rules for games of eighteen open fans, built in suit, with two redeals."""

from abc import abstractmethod

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Refusal, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.rules import Rules
from solonqt.core.shuffle import reshuffled
from solonqt.core.state import Pile, State

FAN_COUNT = 18
FAN_SIZE = 3


class FanRules(Rules):
    redeals = 2
    pass_limit = 3
    column_name = QT_TRANSLATE_NOOP("Rules", "fan {number}")
    empty_column = Refusal.EMPTY_FAN

    @abstractmethod
    def follows(self, rank: int, under: int) -> bool:
        """Whether `rank` may be built on `under`."""

    def check_column(self, card: Card, column: Pile) -> Refusal | None:
        if not column.cards:
            return Refusal.STAYS_EMPTY
        if card.suit != column.top.suit:
            return Refusal.OTHER_SUIT
        return None if self.follows(card.rank, column.top.rank) else Refusal.OUT_OF_SEQUENCE

    def turn_stock(self, state: State) -> Step | Refusal:
        if state.passes_used >= self.redeals:
            return Refusal.NO_REDEALS
        gathered = (self.stock, *self.columns)
        cards = [card for index in gathered for card in state.piles[index].cards]
        state = state.with_piles(dict.fromkeys(gathered, Pile())).next_pass()
        pack = reshuffled(cards, state.deal, state.passes_used)
        order = [fan for fan in self.columns for _ in range(FAN_SIZE)]
        state = self.deal_to(state, pack, order)
        return Step(DRAW, state, self.stock, self.stock, (), (Event.REDEALT,))

    def deal_to(self, state: State, pack: list[Card], fans: list[int]) -> State:
        """Deal one card to each of `fans` in turn while cards last. The rest is the stock."""
        piles = list(state.piles)
        for fan in fans:
            while pack:
                card = pack.pop()
                target = self.dealt_card_goes_to(piles, card, fan)
                piles[target] = piles[target].plus((card,))
                if target == fan:
                    break
        piles[self.stock] = Pile.hidden(tuple(pack))
        return state._replace(piles=tuple(piles))

    def dealt_card_goes_to(self, piles: list[Pile], card: Card, fan: int) -> int:
        return fan

    def bare_table(self, number: int) -> State:
        return State((Pile(),) * len(self.places), number)
