"""Rules for games of eighteen open fans, built in suit, with two redeals."""

from abc import abstractmethod

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Refusal, Step, Transfer, transfers_from
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.shuffle import reshuffled
from solonqt.core.state import Pile, State
from solonqt.games.families.building import BuildingRules

FAN_COUNT = 18
FAN_SIZE = 3


class FanRules(BuildingRules):
    stock: int
    redeals = 2
    pass_limit = 3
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
        after = self.deal_to(state, pack, order)
        dealt = transfers_from(self.stock, state, after, Event.DEALT)
        return Step(DRAW, after, (Transfer(self.stock, self.stock, (), Event.REDEALT), *dealt))

    def caption(self, state: State, pile: int) -> Phrase | None:
        #: Under the stock. Keep it short.
        left = QT_TRANSLATE_NOOP("Table", "Redeals left: {count}")
        return Phrase(left, count=self.redeals - state.passes_used) if pile == self.stock else None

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

    def bare_table(self) -> State:
        return State((Pile(),) * len(self.places))
