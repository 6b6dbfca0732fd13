"""Golf."""

from collections.abc import Mapping

from solonqt.core import places
from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Move, Refusal, Step
from solonqt.core.options import AutoPlace, house_rule
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.places import Kind, Place, Spread
from solonqt.core.rules import Rules
from solonqt.core.scoring import Scoring
from solonqt.core.shuffle import shuffled_pack
from solonqt.core.state import Pile, State

_ROWS = 5


class _Strokes(Scoring):
    lower_is_better = True

    def opening(self, rules: Rules, state: State) -> int:
        left = sum(len(state.piles[index].cards) for index in rules.columns)
        return left or -len(state.piles[rules.stock].cards)


class Golf(Rules):
    name = "golf"
    title = QT_TRANSLATE_NOOP("Rules", "Golf")
    summary = QT_TRANSLATE_NOOP("Rules", "Quick and light: clear the columns, one up or one down.")
    places = (
        places.STOCK,
        Place(Kind.FOUNDATION, "F", 1, 0, Spread.SIDEWAYS, 6),
        *places.columns(7),
    )
    options = (
        house_rule(
            "wrap",
            QT_TRANSLATE_NOOP("Rules", "&Wrap King and Ace"),
            QT_TRANSLATE_NOOP("Rules", "Let kings and aces be played on each other"),
        ),
    )
    auto_place_modes = (AutoPlace.OFF,)
    plays_on_click = True
    scorecard_holes = 9
    foundation_name = QT_TRANSLATE_NOOP("Rules", "discard pile")
    scoring = _Strokes()

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        super().__init__(values)
        self.wrap = self.values["wrap"] == "yes"
        self.discard = self.foundations[0]

    def deal(self, number: int) -> State:
        pack = shuffled_pack(number)
        rows = [[pack.pop() for _ in self.columns] for _ in range(_ROWS)]
        discard = Pile((pack.pop(),))
        return State(
            (Pile.hidden(tuple(pack)), discard, *map(Pile, zip(*rows, strict=True))), number
        )

    def turn_stock(self, state: State) -> Step | Refusal:
        stock = state.piles[self.stock].cards
        if not stock:
            return Refusal.EMPTY_STOCK
        discard = state.piles[self.discard].plus(stock[-1:])
        after = state.with_piles({self.stock: Pile.hidden(stock[:-1]), self.discard: discard})
        return Step(DRAW, after, self.stock, self.discard, stock[-1:], (Event.DREW,))

    def check_column(self, card: Card, column: Pile) -> Refusal | None:
        return Refusal.NO_BUILDING

    def find_foundation(self, state: State, card: Card) -> int | Refusal:
        gap = abs(card.rank - state.piles[self.discard].top.rank)
        return self.discard if gap == 1 or (self.wrap and gap == 12) else Refusal.NOT_NEIGHBOUR

    def is_won(self, state: State) -> bool:
        return not any(state.piles[index].cards for index in self.columns)

    def finishing_moves(self, state: State) -> list[Move] | None:
        return None
