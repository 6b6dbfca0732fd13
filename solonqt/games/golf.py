"""Golf."""

from collections.abc import Mapping

from solonqt.core import places
from solonqt.core.cards import Card
from solonqt.core.options import house_rule
from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.core.scoring import ScoredRules, Scoring
from solonqt.core.state import Pile, State
from solonqt.games.families.discard import DiscardRules

_ROWS = 5
_STOCK = 0  # Its index among the places.


class _Strokes(Scoring):
    lower_is_better = True

    def opening(self, rules: ScoredRules, state: State) -> int:
        left = sum(len(state.piles[index].cards) for index in rules.columns)
        return left or -len(state.piles[_STOCK].cards)


class Golf(DiscardRules):
    name = "golf"
    title = QT_TRANSLATE_NOOP("Games", "Golf")
    summary = QT_TRANSLATE_NOOP("Games", "Quick and light: clear the columns, one up or one down.")
    places = (
        places.STOCK,
        places.discard(1, 0, span=6),
        *places.columns(7),
    )
    options = (
        house_rule(
            "wrap",
            QT_TRANSLATE_NOOP("Options", "King and Ace Are &Neighbours"),
            QT_TRANSLATE_NOOP("Options", "Let kings and aces be played on each other"),
            QT_TRANSLATE_NOOP("Options", "King and ace are neighbours"),
        ),
    )
    always_in_key = ("wrap",)
    cards_to_clear = 35
    scorecard_holes = 9
    par = 5
    scoring = _Strokes()

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        super().__init__(values)
        self.wrap = self.values["wrap"] == "yes"

    def lay_out(self, pack: list[Card]) -> State:
        rows = [[pack.pop() for _ in self.columns] for _ in range(_ROWS)]
        discard = Pile((pack.pop(),))
        return State((Pile.hidden(tuple(pack)), discard, *map(Pile, zip(*rows, strict=True))))
