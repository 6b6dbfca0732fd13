"""Klondike."""

from collections.abc import Mapping

from solonqt.core import places
from solonqt.core.cards import KING, Card
from solonqt.core.moves import Refusal
from solonqt.core.options import DRAW_OPTION, SCORING_OPTION, house_rule, passes_option
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.state import Pile, State
from solonqt.games.families.building import check_alternating
from solonqt.games.families.stock import StockRules

STAYS_UNLESS_ALLOWED = Refusal(
    QT_TRANSLATE_NOOP(
        "Refusals", "Foundation cards stay where they are. The Options menu can let them come back."
    )
)


class Klondike(StockRules):
    name = "klondike"
    #: Name each game as players of your language know it.
    title = QT_TRANSLATE_NOOP("Games", "Klondike")
    summary = QT_TRANSLATE_NOOP("Games", "The classic: seven columns and a stock to turn.")
    places = (places.STOCK, places.WASTE, *places.foundations(3), *places.columns(7))
    foundation_stays = STAYS_UNLESS_ALLOWED
    always_in_key = ("draw", "passes", "scoring", "take-back")
    options = (
        DRAW_OPTION,
        passes_option(
            QT_TRANSLATE_NOOP("Options", "&Limited to 3 (1 with Draw 1)"),
            QT_TRANSLATE_NOOP("Options", "One pass with draw 1, three passes with draw 3"),
        ),
        SCORING_OPTION,
        house_rule(
            "take-back",
            QT_TRANSLATE_NOOP("Options", "Let Foundation Cards Come &Back"),
            QT_TRANSLATE_NOOP("Options", "Let a foundation card come back to a column"),
            QT_TRANSLATE_NOOP("Options", "Foundation cards come back"),
        ),
    )

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        super().__init__(values)
        self.take_back = self.values["take-back"] == "yes"

    def limited_passes(self, draw: str) -> str:
        return draw

    def lay_out(self, pack: list[Card]) -> State:
        columns: list[list[Card]] = [[] for _ in self.columns]
        for first in (1, 2, 3, 4, 5, 6, 0):
            for column in reversed(columns[first:]):
                column.append(pack.pop())
        dealt = (Pile(tuple(column), len(column) - 1) for column in columns)
        return State((Pile.hidden(tuple(pack)), *(Pile(),) * 5, *dealt))

    def check_run(self, column: Pile, count: int) -> Refusal | None:
        return None

    def check_column(self, card: Card, column: Pile) -> Refusal | None:
        if not column.cards:
            return None if card.rank == KING else Refusal.ONLY_KINGS
        return check_alternating(card, column.top)

    def is_no_longer_a_parent(self, state: State, card: Card) -> bool:
        # An ace never needs a two to lie on: it can always go up itself.
        if card.rank <= 2:
            return True
        # A child may be taken back to carry a grandchild, unless that can go up instead.
        lowest = min(len(state.piles[index].cards) for index in self.foundations)
        if self.take_back and lowest < card.rank - 3:
            return False
        return super().is_no_longer_a_parent(state, card)
