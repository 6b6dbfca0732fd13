"""Golf, searched a whole set of layouts at a time.

A *layout* is the count of cards played from each column but the first, read as the digits of one
number. A *set of layouts* is an integer with bit n on if layout n is in it. Playing one card from
every layout of a set is then two operations: a mask keeps the layouts that have the card on top,
and a left shift by its column's place value counts it as played in all of them.

The first column's count is the *depth*, and each depth has its own sets. That is three times as
fast as a seventh digit: the integers are shorter, and depths where nothing is new cost nothing.

The stock is turned one card at a time, so the line found has the fewest draws: the best score.
"""

from math import prod
from typing import NamedTuple

from solonqt.core.cards import ACE, KING
from solonqt.core.moves import DRAW, Move
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.rules.stock import STOCK

_RANKS = range(ACE, KING + 1)
_START = 1  # The set that holds layout 0 alone.
_ANY = 0  # In place of a rank: whatever the discard is.

_Reached = list[list[int]]  # For each depth and each rank of the discard, a set of layouts.


class _Play(NamedTuple):
    """The cards of one rank in one column. They share a shift, which is the costly operation."""

    column: str
    place_value: int
    on_top: int  # The set of layouts in which one of them can be played.


def search(rules: Rules, state: State, budget: Budget) -> list[Move] | None:
    return _Search(rules, state).run(budget)


class _Search:
    def __init__(self, rules: Rules, state: State) -> None:
        turned = (state.piles[rules.discard].top, *reversed(state.piles[STOCK].cards))
        self._turned = [card.rank for card in turned]  # The discard after 0, 1, 2... draws.
        gaps = (1, KING - ACE) if rules.form.neighbours_wrap else (1,)
        self._neighbours = {r: [n for n in _RANKS if abs(n - r) in gaps] for r in _RANKS}
        (self._first_key, self._first_column), *columns = (
            (rules.places[index].key, [card.rank for card in reversed(state.piles[index].cards)])
            for index in rules.columns
        )
        self._layouts = prod(len(ranks) + 1 for _, ranks in columns)
        self._plays: dict[int, list[_Play]] = {rank: [] for rank in _RANKS}
        place_value = 1
        for key, ranks in columns:
            period = place_value * (len(ranks) + 1)
            untouched = _repeated((1 << place_value) - 1, period, self._layouts)
            on_top = dict.fromkeys(ranks, 0)
            for played, rank in enumerate(ranks):
                on_top[rank] |= untouched << played * place_value
            for rank, layouts in on_top.items():
                self._plays[rank].append(_Play(key, place_value, layouts))
            place_value = period

    def run(self, budget: Budget) -> list[Move] | None:
        reached: _Reached = [[0] * (KING + 1) for _ in range(len(self._first_column) + 1)]
        reached[0][_ANY] = _START
        stages: list[_Reached] = []  # What was reached with at most 0, 1, 2... draws.
        for turned in self._turned:
            budget.check()
            self._play_on(reached[0], turned, reached[0][_ANY])
            for rank, above, sets in zip(self._first_column, reached, reached[1:], strict=False):
                self._play_on(sets, turned, sets[_ANY])
                self._play_on(sets, rank, self._takers(above, rank))
            stages.append([sets.copy() for sets in reached])
            if reached[-1][_ANY].bit_length() == self._layouts:  # The highest layout is the win.
                return self._line(stages)
        return None

    def _takers(self, sets: list[int], rank: int) -> int:
        """The layouts that were reached with a discard that `rank` can go on."""
        takers = 0
        for neighbour in self._neighbours[rank]:
            takers |= sets[neighbour]
        return takers

    def _play_on(self, sets: list[int], rank: int, layouts: int) -> None:
        """Add to one depth's `sets` all that follows from `layouts` with `rank` as the discard.

        A layout and discard that were reached with fewer draws are not followed again: the same
        cards could be played then, and the draws made up afterwards.
        """
        waiting: dict[int, int] = {}  # For a rank, new layouts that take it.
        layouts |= sets[rank]
        step = 1
        while True:
            if fresh := layouts ^ sets[rank]:
                sets[rank] = layouts
                sets[_ANY] |= fresh
                for other in self._neighbours[rank]:
                    waiting[other] = waiting[other] | fresh if other in waiting else fresh
            if not waiting:
                return
            # Sweeping up and down the ranks merges many sets before each is worked on.
            while rank not in waiting:
                rank += step
                if not ACE <= rank <= KING:
                    step = -step
            takers, layouts = waiting.pop(rank), sets[rank]
            for _, place_value, on_top in self._plays[rank]:
                layouts |= (takers & on_top) << place_value

    def _line(self, stages: list[_Reached]) -> list[Move]:
        """Walk back from the cleared table, undoing a draw as soon as one can be."""
        moves: list[Move] = []
        draws, depth, layout = len(stages) - 1, len(self._first_column), self._layouts - 1
        ranks = list(_RANKS)  # What the discard may be.
        while True:
            if self._turned[draws] in ranks:
                if not (depth or layout):
                    return [DRAW] * draws + moves[::-1]
                earlier = (d for d in range(draws) if stages[d][depth][_ANY] >> layout & 1)
                if (before := next(earlier, None)) is not None:
                    moves += [DRAW] * (draws - before)
                    draws, ranks = before, list(_RANKS)
                    continue
            column, rank, depth, layout = self._undo(stages[draws], ranks, depth, layout)
            moves.append(Move(column, "F"))
            ranks = self._neighbours[rank]

    def _undo(
        self, reached: _Reached, ranks: list[int], depth: int, layout: int
    ) -> tuple[str, int, int, int]:
        """A card of `ranks` that led here: its column and rank, and the depth and layout before."""
        for rank in ranks:
            takers = self._takers(reached[depth], rank)
            for column, place_value, on_top in self._plays[rank]:
                if layout >= place_value and (takers & on_top) >> layout - place_value & 1:
                    return column, rank, depth, layout - place_value
        return self._first_key, self._first_column[depth - 1], depth - 1, layout


def _repeated(pattern: int, period: int, length: int) -> int:
    """`pattern` every `period` bits, for `length` bits."""
    while period < length:
        pattern |= pattern << period
        period *= 2
    return pattern & (1 << length) - 1
