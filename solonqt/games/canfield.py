"""Canfield."""

from collections.abc import Mapping

from solonqt.core import places
from solonqt.core.cards import RANKS, SUITS, Card, rank_above
from solonqt.core.moves import Refusal
from solonqt.core.options import DRAW_OPTION, SCORING_OPTION, house_rule, passes_option
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.state import Pile, State
from solonqt.games.families.stock import StockRules

_RESERVE_SIZE = 13


class Canfield(StockRules):
    name = "canfield"
    title = QT_TRANSLATE_NOOP("Games", "Canfield")
    summary = QT_TRANSLATE_NOOP("Games", "The casino game: work off a reserve of thirteen.")
    places = (
        places.STOCK,
        places.WASTE,
        *places.foundations(3),
        places.reserve(1, 1),
        *places.columns(4, x=3),
    )
    always_in_key = ("draw", "passes", "scoring", "partial-runs")
    options = (
        DRAW_OPTION,
        passes_option(
            QT_TRANSLATE_NOOP("Options", "&Limited to 3"),
            QT_TRANSLATE_NOOP("Options", "Three passes through the stock, as in the casino"),
        ),
        SCORING_OPTION,
        house_rule(
            "partial-runs",
            QT_TRANSLATE_NOOP("Options", "Let Part of a &Run Move"),
            QT_TRANSLATE_NOOP("Options", "Let any part of a column move to another"),
            QT_TRANSLATE_NOOP("Options", "Part of a run may move"),
        ),
    )

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        super().__init__(values)
        self.partial_runs = self.values["partial-runs"] == "yes"
        self.reserve = self.sources["R"]

    def lay_out(self, pack: list[Card]) -> State:
        base = pack.pop()
        foundations = [Pile((base,) if suit == base.suit else ()) for suit in SUITS]
        reserve = Pile(tuple(pack.pop() for _ in range(_RESERVE_SIZE)), _RESERVE_SIZE - 1)
        columns = [Pile((pack.pop(),)) for _ in self.columns][::-1]
        piles = (Pile.hidden(tuple(pack)), Pile(), *foundations, reserve, *columns)
        return State(piles, base_rank=base.rank)

    def check_run(self, column: Pile, count: int) -> Refusal | None:
        return None if self.partial_runs or count in (1, len(column.cards)) else Refusal.PART_OF_RUN

    def check_column(self, card: Card, column: Pile) -> Refusal | None:
        if not column.cards:
            return None
        if card.red == column.top.red:
            return Refusal.SAME_COLOUR
        return None if rank_above(card.rank) == column.top.rank else Refusal.OUT_OF_SEQUENCE

    def caption(self, state: State, pile: int) -> Phrase | None:
        if pile == self.foundations[0]:
            rank = RANKS[state.base_rank - 1].replace("T", "10")
            #: The rank that the foundations start with, as a card shows it: 7 or Q.
            return Phrase(QT_TRANSLATE_NOOP("Table", "Base rank: {symbol}"), symbol=rank)
        return super().caption(state, pile)

    def refill(self, state: State, column: int) -> State:
        reserve = state.piles[self.reserve]
        if not reserve.cards:
            return state
        return state.with_piles({column: Pile((reserve.top,)), self.reserve: reserve.minus(1)})
