"""Golf, searched a whole set of layouts at a time.

A *layout* is the seven column heights, read as the digits of one number; 0 is the cleared table.
A *set of layouts* is an integer with bit n on if layout n is in it. Playing one card from every
layout of a set is then two operations: a mask keeps the layouts that have the card on top, and
a right shift by its column's place value lowers that column in all of them.

The stock is turned one card at a time, so the line found has the fewest draws: the best score.
"""

from typing import NamedTuple

from solonqt.core.cards import ACE, KING
from solonqt.core.moves import DRAW, Move
from solonqt.core.state import State
from solonqt.games.golf import Golf
from solonqt.solver.budget import Budget

_RANKS = range(ACE, KING + 1)
_CLEARED = 1  # The set that holds layout 0 alone.

_ByRank = list[int]  # For each rank of the discard, a set of layouts.


class _ColumnCard(NamedTuple):
    column: str
    place_value: int
    on_top: int  # The set of layouts in which this card can be played.


def search(rules: Golf, state: State, budget: Budget) -> list[Move] | None:
    return _Search(rules, state).run(budget)


class _Search:
    def __init__(self, rules: Golf, state: State) -> None:
        turned = (state.piles[rules.discard].top, *reversed(state.piles[rules.stock].cards))
        self._turned = [card.rank for card in turned]  # The discard after 0, 1, 2... draws.
        gaps = (1, KING - ACE) if rules.wrap else (1,)
        self._neighbours = {r: [n for n in _RANKS if abs(n - r) in gaps] for r in _RANKS}
        self._cards: dict[int, list[_ColumnCard]] = {rank: [] for rank in _RANKS}
        self._layouts = 1
        for index in rules.columns:
            self._layouts *= len(state.piles[index].cards) + 1
        place_value = 1
        for index in rules.columns:
            cards = state.piles[index].cards
            period = place_value * (len(cards) + 1)
            empty = _repeated((1 << place_value) - 1, period, self._layouts)
            for height, card in enumerate(cards, 1):
                on_top = empty << height * place_value
                self._cards[card.rank].append(
                    _ColumnCard(rules.places[index].key, place_value, on_top)
                )
            place_value = period

    def run(self, budget: Budget) -> list[Move] | None:
        reached: _ByRank = [0] * (KING + 1)
        anywhere = 1 << self._layouts - 1
        stages: list[_ByRank] = []  # What was reached with at most 0, 1, 2... draws.
        for rank in self._turned:
            anywhere |= self._play_on(rank, anywhere, reached, budget)
            stages.append(reached.copy())
            if anywhere & _CLEARED:
                return self._line(stages)
        return None

    def _play_on(self, turned: int, layouts: int, reached: _ByRank, budget: Budget) -> int:
        """Add all that follows from turning a card in any of `layouts`; return its layouts.

        A layout and discard that were reached with fewer draws are not followed again: the same
        cards could be played then, and the draws made up afterwards.
        """
        known = reached[turned]
        reached[turned] |= layouts
        fresh = reached[turned] ^ known
        waiting = dict.fromkeys(self._neighbours[turned], fresh)  # Layouts that take each rank.
        rank, step = turned, 1
        while waiting:
            # Sweeping up and down the ranks merges many sets before each is worked on.
            rank += step
            if not ACE <= rank <= KING:
                step = -step
                budget.check()
            if rank not in waiting:
                continue
            takers = waiting.pop(rank)
            played = known = reached[rank]
            for card in self._cards[rank]:
                played |= (takers & card.on_top) >> card.place_value
            if fresh := played ^ known:
                reached[rank] = played
                layouts |= fresh
                for other in self._neighbours[rank]:
                    waiting[other] = waiting[other] | fresh if other in waiting else fresh
                if fresh & _CLEARED:
                    break
        return layouts

    def _line(self, stages: list[_ByRank]) -> list[Move]:
        """Walk back from the cleared table, undoing a draw as soon as one can be."""
        moves: list[Move] = []
        layout, draws = 0, len(stages) - 1
        ranks = list(_RANKS)  # What the discard may be.
        while True:
            here = 1 << layout
            if self._turned[draws] in ranks:
                if layout == self._layouts - 1:
                    return [DRAW] * draws + moves[::-1]
                earlier = (d for d in range(draws) if any(here & sets for sets in stages[d]))
                if (before := next(earlier, None)) is not None:
                    moves += [DRAW] * (draws - before)
                    draws, ranks = before, list(_RANKS)
                    continue
            rank, card = next(
                (rank, card)
                for rank in ranks
                for card in self._cards[rank]
                if (above := here << card.place_value) & card.on_top
                and any(above & stages[draws][other] for other in self._neighbours[rank])
            )
            moves.append(Move(card.column, "F"))
            layout += card.place_value
            ranks = self._neighbours[rank]


def _repeated(pattern: int, period: int, length: int) -> int:
    """`pattern` every `period` bits, for `length` bits."""
    while period < length:
        pattern |= pattern << period
        period *= 2
    return pattern & (1 << length) - 1
