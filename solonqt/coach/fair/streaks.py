"""The fair player of Golf and TriPeaks, where cards leave in streaks, a rank up or down.

It lists the streaks that lead to a new card, and scores each by playing the game out.
"""

from collections.abc import Sequence
from typing import NamedTuple

from solonqt import kernels
from solonqt.coach.fair.racing import Contest, RacingPlayer, Score
from solonqt.coach.fair.streak_playouts import Playouts
from solonqt.core.cards import ACE, KING
from solonqt.core.moves import DRAW, Move
from solonqt.engine.fair.player import Line
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.random_numbers import RandomNumbers
from solonqt.games.families.discard import DiscardRules
from solonqt.play.seen import Seen

_MOST_WAYS = 48
_NEAR_MISS = 0.5  # What a game counts for, to the power of the cards left.
_BATCH = 500 if kernels.are_compiled() else 5  # Playouts between two checks of the budget.
_DRAWN = 0  # In place of the discard's rank.


class Worths(NamedTuple):
    """What the playouts go by."""

    card: int  # Removed.
    under: int  # And for each card that lay under it, however far.
    end_rank: int  # And if it is a king or an ace with only one neighbour.
    fit: int  # Each rank that would fit an uncovered card after the streak.


class StreakPlayer(RacingPlayer):
    rules: DiscardRules
    worths: Worths

    def contest(self, seen: Seen, budget: Budget) -> Contest:
        return StreakContest(self.rules, seen, self.worths, budget)


class StreakContest(Contest):
    """Here a *place* is one card's, also in a column, and a set of them has a bit for each."""

    def __init__(self, rules: DiscardRules, seen: Seen, worths: Worths, budget: Budget) -> None:
        self._seed, self._budget = seen.seed, budget
        piles = seen.state.piles
        places = [(pile, n) for pile in rules.columns for n in range(len(piles[pile].cards))]
        bit = {place: 1 << index for index, place in enumerate(places)}
        self._moves = [Move(rules.places[pile].key, "F") for pile, _ in places]
        self._ranks = [piles[pile].cards[n].rank for pile, n in places]
        self._covers = [
            sum(bit.get(over, 0) for over in ((pile, n + 1), *((c, 0) for c in rules.covers[pile])))
            for pile, n in places
        ]
        self._gaps = (1, KING - ACE) if rules.wrap else (1,)
        self._discard = piles[rules.discard].top.rank
        self._can_draw = bool(piles[rules.stock].cards)
        values = [
            worths.card
            + worths.under * under.bit_count()
            + worths.end_rank * (rank in (ACE, KING) and not rules.wrap)
            for rank, under in zip(self._ranks, self._under_each(), strict=True)
        ]
        unseen = [card.rank for card in seen.unseen]
        self._playouts = Playouts(self._ranks, self._covers, values, worths.fit, unseen, rules.wrap)

    def ways_on(self, line: Line) -> list[Line]:
        ways = []
        met = {self._end_of(line)}
        waiting = [(self._end_of(line), line)]
        while waiting:
            (cards, discard), moves = waiting.pop()
            if not cards:
                return [moves]
            free = self._uncovered(cards)
            if discard == _DRAWN or not all(self._ranks[place] for place in free):
                ways.append(moves)
                continue
            ends = {
                (cards ^ 1 << place, self._ranks[place]): self._moves[place]
                for place in free
                if abs(self._ranks[place] - discard) in self._gaps
            }
            if self._can_draw:
                ends[cards, _DRAWN] = DRAW
            waiting += [(end, (*moves, move)) for end, move in ends.items() if end not in met]
            met.update(ends)
        return sorted(ways, key=len, reverse=True)[:_MOST_WAYS]

    def scores(self, lines: Sequence[Line], series: int, samples: int) -> list[Score]:
        starts = [self._end_of(line) for line in lines]
        random = RandomNumbers(self._seed ^ series)
        scores = [Score(0, 0, 0)] * len(lines)
        batch = _BATCH // (len(lines) or 1) + 1
        for done in range(0, samples, batch):
            self._budget.check()
            tallies = self._playouts.tally(starts, random, min(batch, samples - done))
            for index, games in enumerate(tallies):
                merit = sum(count * _NEAR_MISS**left for left, count in enumerate(games) if count)
                scores[index] = scores[index].plus(Score(merit, games[0], sum(games)))
        return scores

    def _under_each(self) -> list[int]:
        under = [0] * len(self._covers)
        for place, covers in enumerate(self._covers):  # A place comes before those that cover it.
            for cover in range(place, len(under)):
                if covers >> cover & 1:
                    under[cover] |= under[place] | 1 << place
        return under

    def _uncovered(self, cards: int) -> list[int]:
        places = enumerate(self._covers)
        return [place for place, covers in places if cards >> place & 1 and not covers & cards]

    def _end_of(self, line: Line) -> tuple[int, int]:
        """The cards left after it, and the rank of the discard."""
        cards, discard = (1 << len(self._ranks)) - 1, self._discard
        for move in line:
            if move == DRAW:
                return cards, _DRAWN
            place = next(p for p in self._uncovered(cards) if self._moves[p].source == move.source)
            cards, discard = cards ^ 1 << place, self._ranks[place]
        return cards, discard
