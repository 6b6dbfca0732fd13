"""La Belle Lucie."""

from solonqt.core import places
from solonqt.core.cards import Card
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.state import State
from solonqt.games.families.fans import FAN_COUNT, FanRules


class LaBelleLucie(FanRules):
    name = "la-belle-lucie"
    title = QT_TRANSLATE_NOOP("Games", "La Belle Lucie")
    summary = QT_TRANSLATE_NOOP("Games", "Eighteen open fans and two redeals: plan every move.")
    places = (places.STOCK, *places.foundations(4), *places.fans(FAN_COUNT, per_row=6))

    def lay_out(self, pack: list[Card]) -> State:
        order = [*self.columns[:-1], *self.columns[:-1], *self.columns]
        return self.deal_to(self.bare_table(), pack, order)

    def follows(self, rank: int, under: int) -> bool:
        return rank + 1 == under

    def is_safe(self, state: State, source: int) -> bool:
        # Before that, what is on the foundations decides the next shuffle.
        return state.passes_used == self.redeals
