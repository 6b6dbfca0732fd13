"""Golf, and the other games in which cards are played one up or one down."""

from solonqt.core import places
from solonqt.core.moves import DRAW, Step
from solonqt.core.options import house_rule
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.places import DISCARD, STOCK, Shape, Spread
from solonqt.core.rules import Family
from solonqt.core.scoring import ScoredRules, Scoring
from solonqt.core.state import State
from solonqt.games.rules import stock
from solonqt.games.rules.columns import NO_SPACES, ONLY_DISCARDS
from solonqt.games.rules.dealing import FIRST_DISCARD, Rows, TakeOut, span
from solonqt.games.rules.discards import Neighbours
from solonqt.games.rules.patience import Patience
from solonqt.games.rules.stock import TO_DISCARD_PILE

_PEAKS = ((1.5, 4.5, 7.5), (1, 2, 4, 5, 7, 8), [i + 0.5 for i in range(9)], range(10))
_PEAK_POINTS = (500, 1000, 5000)
_HAND_ROW = 2.85
_FANNED_DISCARD = DISCARD._replace(spread=Spread.RECENT)


class _OneUpOrDown(Patience):
    family = Family.CLEARING
    build, space = ONLY_DISCARDS, NO_SPACES


class _Strokes(Scoring):
    lower_is_better = True

    def opening(self, rules: ScoredRules, state: State) -> int:
        left = sum(len(state.piles[index].cards) for index in rules.columns)
        return left or -len(state.piles[stock.STOCK].cards)


class Golf(_OneUpOrDown):
    name = "golf"
    title = QT_TRANSLATE_NOOP("Games", "Golf")
    summary = QT_TRANSLATE_NOOP("Games", "Quick and light: clear the columns, one up or one down.")
    places = (STOCK, _FANNED_DISCARD, *places.columns(7))
    dealing = (Rows(5), FIRST_DISCARD)
    turn, home = TO_DISCARD_PILE, Neighbours(35, wraps=False)
    options = (
        house_rule(
            "wrap",
            QT_TRANSLATE_NOOP("Options", "King and Ace Are &Neighbours"),
            QT_TRANSLATE_NOOP("Options", "Let kings and aces be played on each other"),
            QT_TRANSLATE_NOOP("Options", "King and ace are neighbours"),
        ),
    )
    always_in_key = ("wrap",)
    scorecard_holes, par, scoring = 9, 5, _Strokes()

    def apply_options(self) -> None:
        self.home = Neighbours(35, wraps=self.values["wrap"] == "yes")


class _StreakScore(Scoring):
    def opening(self, rules: ScoredRules, state: State) -> int:
        return 0

    def after(self, rules: ScoredRules, score: int, step: Step) -> int:
        if step.move == DRAW:
            return score
        peaks = rules.columns[: len(_PEAK_POINTS)]
        if step.source in peaks:
            score += _PEAK_POINTS[sum(not step.state.piles[peak].cards for peak in peaks) - 1]
        return score + 200 * step.state.streak - 100


class TriPeaks(_OneUpOrDown):
    name = "tripeaks"
    title = QT_TRANSLATE_NOOP("Games", "TriPeaks")
    summary = QT_TRANSLATE_NOOP("Games", "Clear three peaks, one up or one down, in long streaks.")
    other_names = ("Three Peaks",)
    shape = Shape.PEAKS
    places = (
        STOCK._replace(x=3, y=_HAND_ROW),
        _FANNED_DISCARD._replace(x=4.5, y=_HAND_ROW, span=2.5),
        *places.overlapping(_PEAKS),
    )
    dealing = (Rows(1, span(1, 18), face_down=True), Rows(1, span(19, 28)), FIRST_DISCARD)
    turn, home = TO_DISCARD_PILE, Neighbours(28, wraps=True)
    scoring = _StreakScore()

    def follow_up(self, step: Step) -> Step:
        streak = 0 if step.move == DRAW else step.state.streak + 1
        return super().follow_up(step._replace(state=step.state._replace(streak=streak)))

    def caption(self, state: State, pile: int) -> Phrase | None:
        #: Cards played since the last draw. Keep it short.
        streak = Phrase(QT_TRANSLATE_NOOP("Table", "Streak: {count}"), count=state.streak)
        return streak if pile == self.discard else None


_HOLE = TakeOut(
    "AS", QT_TRANSLATE_NOOP("Rules", "The ace of spades starts the discard pile, in the middle.")
)


class BlackHole(_OneUpOrDown):
    name = "black-hole"
    title = QT_TRANSLATE_NOOP("Games", "Black Hole")
    summary = QT_TRANSLATE_NOOP(
        "Games", "Play all seventeen fans into the hole, one up or one down."
    )
    shape = Shape.RING
    places = (DISCARD, *places.fans(17))
    dealing = (_HOLE, Rows(3))
    home = Neighbours(51, wraps=True)
