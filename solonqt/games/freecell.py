"""FreeCell."""

from itertools import pairwise

from solonqt.core import places
from solonqt.core.cards import Card
from solonqt.core.moves import Move, Refusal
from solonqt.core.options import AutoPlace
from solonqt.core.phrase import QT_TRANSLATE_NOOP, plural
from solonqt.core.shuffle import microsoft_pack
from solonqt.core.state import Pile, State
from solonqt.games.families.building import BuildingRules, check_alternating

NOT_A_RUN = Refusal(
    QT_TRANSLATE_NOOP(
        "Refusals", "Cards move together only if they run down in alternating colours."
    )
)


def too_long(most: int) -> Refusal:
    text = plural(
        "Refusals",
        "That run is too long for the free cells and columns: only %n can move there.",
        "",
        most,
    )
    return Refusal(text)


class FreeCell(BuildingRules):
    name = "freecell"
    title = QT_TRANSLATE_NOOP("Games", "FreeCell")
    summary = QT_TRANSLATE_NOOP("Games", "Every card in view and four free cells: pure skill.")
    places = (*places.cells(4), *places.foundations(4.4), *places.columns(8, x=0.2))
    default_auto_place = AutoPlace.SAFE

    def shuffled(self, number: int) -> list[Card]:
        return microsoft_pack(number)

    def lay_out(self, pack: list[Card]) -> State:
        dealt, width = pack[::-1], len(self.columns)
        columns = (Pile(tuple(dealt[first::width])) for first in range(width))
        return State((*(Pile(),) * (len(self.places) - width), *columns))

    def check_column(self, card: Card, column: Pile) -> Refusal | None:
        return check_alternating(card, column.top) if column.cards else None

    def check_run(self, column: Pile, count: int) -> Refusal | None:
        broken = (check_alternating(card, under) for under, card in pairwise(column.cards[-count:]))
        return NOT_A_RUN if any(broken) else None

    def check_room(self, state: State, target: int, count: int) -> Refusal | None:
        if count == 1:
            return None
        cells = sum(not state.piles[cell].cards for cell in self.cells)
        columns = sum(not state.piles[index].cards for index in self.columns if index != target)
        most = (cells + 1) << columns
        return None if count <= most else too_long(most)

    def is_safe(self, state: State, source: int) -> bool:
        card = state.piles[source].top
        return card.rank <= 2 or self.children_are_up(state, card)

    def double_click_move(self, state: State, pile: int, count: int) -> Move | None:
        stays_down = isinstance(self.find_foundation(state, state.piles[pile].top), Refusal)
        return Move(
            self.places[pile].key, "C" if stays_down and pile in self.columns else "F", count
        )
