"""Pyramid."""

from collections.abc import Mapping

from solonqt.core import places
from solonqt.core.cards import KING, Card
from solonqt.core.moves import DRAW, Event, Refusal, Step, Transfer
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.places import Kind, Place, Spread
from solonqt.core.scoring import ScoredRules, Scoring
from solonqt.core.state import Pile, State
from solonqt.games.families.pairs import PairRules
from solonqt.games.families.passes import pass_caption, turn_waste_over

NOT_THIRTEEN = Refusal(QT_TRANSLATE_NOOP("Refusals", "Those two cards do not add up to 13."))
ONLY_A_KING = Refusal(
    QT_TRANSLATE_NOOP(
        "Refusals", "Only a king leaves alone. Pair this card with one that makes 13."
    )
)
_ROWS = 7
_ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)  # From the apex.
#: A pile: the face-up card on the stock.
_STOCK_TOP_NAME = Phrase(QT_TRANSLATE_NOOP("Piles", "top of the stock"))


class _PyramidScore(Scoring):
    def opening(self, rules: ScoredRules, state: State) -> int:
        removed = state.piles[rules.foundations[0]].cards
        score = 5 * sum(card.rank > KING / 2 for card in removed)  # One in each pair, and kings.
        for row, points in enumerate(_ROW_POINTS):
            first = row * (row + 1) // 2
            if not any(state.piles[i].cards for i in rules.columns[first : first + row + 1]):
                score += points
        return score


class Pyramid(PairRules):
    """The stock's top card has its own place, so a click can tell drawing from picking up."""

    name = "pyramid"
    title = QT_TRANSLATE_NOOP("Games", "Pyramid")
    summary = QT_TRANSLATE_NOOP("Games", "Take the pyramid apart in pairs that add up to 13.")
    places = (
        places.STOCK,
        places.WASTE._replace(
            target_key="S", x=2, spread=Spread.FLAT, span=1, labelled=True, outlined=True
        ),
        Place(Kind.STOCK, "T", "T", _STOCK_TOP_NAME, 1, 0, labelled=True),
        places.discard(8, 0),
        *places.overlapping([[4 - row / 2 + i for i in range(row + 1)] for row in range(_ROWS)]),
    )
    pass_limit = 3
    scoring = _PyramidScore()
    stock: int

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        super().__init__(values)
        self.waste, self.stock_top = self.sources["S"], self.sources["T"]

    def lay_out(self, pack: list[Card]) -> State:
        pyramid = [Pile((pack.pop(),)) for _ in self.columns]
        top = Pile((pack.pop(),))
        return State((Pile.hidden(tuple(pack)), Pile(), top, Pile(), *pyramid))

    def check_group(self, cards: tuple[Card, ...]) -> Refusal | None:
        if sum(card.rank for card in cards) == KING:
            return None
        return ONLY_A_KING if len(cards) == 1 else NOT_THIRTEEN

    def check_lift(self, state: State, pile: int, count: int) -> Refusal | None:
        if pile in (self.waste, self.stock_top) and not state.piles[pile].cards:
            return Refusal.EMPTY_WASTE if state.piles[self.stock_top].cards else Refusal.EMPTY_STOCK
        return super().check_lift(state, pile, count)

    def turn_stock(self, state: State) -> Step | Refusal:
        top = state.piles[self.stock_top].cards
        if not top:
            turned = turn_waste_over(state, self.waste, self.stock, self.pass_limit)
            return turned if isinstance(turned, Refusal) else self.follow_up(turned)
        piles = {self.stock_top: Pile(), self.waste: state.piles[self.waste].plus(top)}
        drawn = Transfer(self.stock_top, self.waste, top, Event.DREW)
        return self.follow_up(Step(DRAW, state.with_piles(piles), (drawn,)))

    def follow_up(self, step: Step) -> Step:
        """The stock's next card shows."""
        stock = step.state.piles[self.stock].cards
        if step.state.piles[self.stock_top].cards or not stock:
            return step
        piles = {self.stock: Pile.hidden(stock[:-1]), self.stock_top: Pile(stock[-1:])}
        shown = Transfer(self.stock, self.stock_top, stock[-1:])
        return Step(step.move, step.state.with_piles(piles), (*step.transfers, shown))

    def caption(self, state: State, pile: int) -> Phrase | None:
        return pass_caption(state, self.pass_limit) if pile == self.stock else None
