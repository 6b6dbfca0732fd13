"""TriPeaks."""

from solonqt.core import places
from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Refusal, Step, Transfer
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.scoring import ScoredRules, Scoring
from solonqt.core.state import Pile, State
from solonqt.games.families.discard import DiscardRules

_ROWS = ((1.5, 4.5, 7.5), (1, 2, 4, 5, 7, 8), [i + 0.5 for i in range(9)], range(10))
_PEAK_POINTS = (500, 1000, 5000)
_HAND_ROW = 2.85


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


class TriPeaks(DiscardRules):
    name = "tripeaks"
    title = QT_TRANSLATE_NOOP("Games", "TriPeaks")
    summary = QT_TRANSLATE_NOOP("Games", "Clear three peaks, one up or one down, in long streaks.")
    places = (
        places.STOCK._replace(x=3, y=_HAND_ROW),
        places.discard(4.5, _HAND_ROW, span=2.5),
        *places.overlapping(_ROWS),
    )
    cards_to_clear = 28
    empty_column = Refusal.EMPTY_PLACE
    scoring = _StreakScore()

    def lay_out(self, pack: list[Card]) -> State:
        peaks = [Pile((pack.pop(),), 1 if self.covers[index] else 0) for index in self.columns]
        discard = Pile((pack.pop(),))
        return State((Pile.hidden(tuple(pack)), discard, *peaks))

    def follow_up(self, step: Step) -> Step:
        """The streak grows, and uncovered cards turn up."""
        state = step.state._replace(streak=step.state.streak + 1)
        turned = tuple(
            Transfer(index, index, state.piles[index].cards, Event.TURNED_UP)
            for index in self.columns
            if state.piles[index].face_down and not self.is_covered(state, index)
        )
        state = state.with_piles({each.source: Pile(each.cards) for each in turned})
        return Step(step.move, state, step.transfers + turned)

    def caption(self, state: State, pile: int) -> Phrase | None:
        #: Cards played since the last draw. Keep it short.
        streak = Phrase(QT_TRANSLATE_NOOP("Table", "Streak: {count}"), count=state.streak)
        return streak if pile == self.discard else None
