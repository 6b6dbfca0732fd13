"""A game with cells and one with covered pairs, which the product has never heard of."""

from solonqt.core import places
from solonqt.core.moves import Refusal
from solonqt.core.state import Pile, State
from solonqt.games.families.building import BuildingRules
from solonqt.games.families.pairs import PairRules


class ManyCells(BuildingRules):
    name = "many-cells"
    title = "Many Cells"
    summary = "Nine cells, and columns built in suit."
    places = (*places.cells(9), *places.foundations(9), *places.columns(13))

    def lay_out(self, pack):
        return State((*(Pile(),) * 13, *(Pile(tuple(pack[i::13])) for i in range(13))))

    def check_column(self, card, column):
        fits = not column.cards or (card.rank + 1, card.suit) == column.top[:2]
        return None if fits else Refusal.OUT_OF_SEQUENCE

    def is_safe(self, state, source):
        return True


class Twins(PairRules):
    name = "twins"
    title = "Twins"
    summary = "Take down a wall in pairs of one rank."
    places = (
        places.discard(14, 0),
        *places.overlapping([[i + row % 2 / 2 for i in range(13)] for row in range(4)]),
    )

    def lay_out(self, pack):
        return State((Pile(), *(Pile((card,)) for card in pack)))

    def check_group(self, cards):
        alike = len(cards) == 2 and cards[0].rank == cards[1].rank
        return None if alike else Refusal.OUT_OF_SEQUENCE
