"""Plays Golf and TriPeaks without seeing the hidden cards, as docs/specialists.md describes."""

from collections.abc import Sequence
from math import fsum

from solonqt import kernels
from solonqt.core.cards import ACE, KING
from solonqt.core.moves import DRAW, Move
from solonqt.core.rules import Rules
from solonqt.engine.fair.chances import trial_terms
from solonqt.engine.fair.player import FairPlayer, Line, Terms
from solonqt.engine.fair.race import Runner
from solonqt.engine.fair.racing_player import LineTrials, RacingPlayer
from solonqt.engine.specialists.streaks.playouts import StreakPlayouts
from solonqt.engine.toolkit import fitted
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.random_numbers import RandomNumbers
from solonqt.play.seen import Seen

_MOST_WAYS = 48
_BATCH = 500 if kernels.are_compiled() else 5  # Playouts between two checks of the budget.
_DRAWN = 0  # In place of the discard's rank.
_WIN = 1000
_MOST_FACE_DOWN = 18
_LONGEST_STOCK = 23


class StreakPlayer(RacingPlayer):
    trial_count = 3000

    def line_trials(self, seen: Seen, budget: Budget) -> LineTrials:
        return StreakTrials(seen, budget)


def player(rules: Rules) -> FairPlayer:
    return StreakPlayer(rules)


def near_misses(ends: Sequence[int]) -> float:
    """What the lost playouts count for, in wins: each card that was left halves it."""
    return fsum([0.5**left for left in ends if left])


class StreakTrials(LineTrials):
    """Here a *place* is one card's, also in a column, and a set of them has a bit for each."""

    def __init__(self, seen: Seen, budget: Budget) -> None:
        self._seed, self._budget = seen.seed, budget
        rules, piles, wraps = seen.rules, seen.state.piles, seen.rules.form.neighbours_wrap
        places = [(pile, n) for pile in rules.columns for n in range(len(piles[pile].cards))]
        bit = {place: 1 << index for index, place in enumerate(places)}
        self._moves = [Move(rules.places[pile].key, "F") for pile, _ in places]
        self._ranks = [piles[pile].cards[n].rank for pile, n in places]
        self._covers = [
            sum(bit.get(over, 0) for over in ((pile, n + 1), *((c, 0) for c in rules.covers[pile])))
            for pile, n in places
        ]
        self._gaps = (1, KING - ACE) if wraps else (1,)
        self._discard = piles[rules.discard].top.rank
        self._stock = len(seen.unseen) - self._ranks.count(0)
        self._runners: dict[Line, Runner[Line]] = {}
        worth = fitted.tables("costs", rules.name)["playouts"]
        worths = [
            worth["card"]
            + worth["card_under"] * under.bit_count()
            + (worth["king_or_ace"] if rank in (ACE, KING) and not wraps else 0)
            for rank, under in zip(self._ranks, self._under_each(), strict=True)
        ]
        unseen = [card.rank for card in seen.unseen]
        self._playouts = StreakPlayouts(
            self._ranks, self._covers, worths, worth["fitting_rank"], unseen, wraps
        )

    def continuations(self, line: Line) -> list[Runner[Line]]:
        self._runners = {way: Runner(way) for way in self._ways_on(line)}
        return list(self._runners.values())

    def scores(self, line: Line, series: int, samples: int) -> list[int]:
        ends = self.cards_left(line, series, samples)
        # Near misses tell lines apart where wins are rare, but must not raise the chance told.
        self._runners[line].fading_handicap -= _WIN * near_misses(ends)
        return [0 if left else _WIN for left in ends]

    def terms(self, score: float) -> Terms:
        face_down = self._ranks.count(0) / _MOST_FACE_DOWN
        return trial_terms(score, face_down, self._stock / _LONGEST_STOCK)

    def cards_left(self, line: Line, series: int, samples: int) -> list[int]:
        """At the end of each playout after `line`."""
        (cards, discard), random = self._end_of(line), RandomNumbers(self._seed ^ series)
        ends = []
        for done in range(0, samples, _BATCH):
            self._budget.check()
            ends += self._playouts.play(cards, discard, random, min(_BATCH, samples - done))
        return ends

    def _ways_on(self, line: Line) -> list[Line]:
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
            if self._stock:
                ends[cards, _DRAWN] = DRAW
            waiting += [(end, (*moves, move)) for end, move in ends.items() if end not in met]
            met.update(ends)
        return sorted(ways, key=len, reverse=True)[:_MOST_WAYS]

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
