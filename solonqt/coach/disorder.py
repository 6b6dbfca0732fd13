"""A rough measure of how far a position is from a win, for any game, from its face-up cards.

It holds what a casual player goes by, and is not fitted. The grades of deals rest on it.
"""

from functools import cache, lru_cache
from itertools import pairwise

from solonqt.core.cards import ACE, KING, Face, rank_above
from solonqt.core.form import Grid, Home, Match, Space
from solonqt.core.places import Kind
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State

_CARD_TO_GO = 12
_FACE_DOWN = 16
_OUT_OF_PLAY = 5  # A card in the stock, the waste or the reserve.
_IN_A_CELL = 9
_BREAK = 10  # A card lies on one that it could not have been built on.
_LOOSE = 5  # It could, but the two cannot move together.
_FILLS_A_PLACE = 12  # That would be of use if it were empty.
_BURIES = 5  # A card lies on one that can leave before it.
_OVER_NEXT = 4  # A card lies on one that a foundation wants now.
_COVERED = 2
_USELESS_GAP = 4


class Disorder:
    """Call it on a position. Less is nearer to a win."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._form = rules, rules.form
        self._aside = [
            i for kind in (Kind.STOCK, Kind.WASTE, Kind.RESERVE) for i in rules.piles_of(kind)
        ]
        self._covered = [index for index in rules.columns if rules.covers[index]]
        self._by_suit = [index for index in rules.foundations if rules.places[index].suit]
        self._of_column = lru_cache(maxsize=4096)(self._judge_column)

    def __call__(self, state: State) -> int:
        rules, piles = self._rules, state.piles
        done, needed = rules.progress(state)
        total = _CARD_TO_GO * (needed - done)
        for index in self._aside:
            total += _OUT_OF_PLAY * len(piles[index].cards)
        for index in rules.cells:
            total += _IN_A_CELL * len(piles[index].cards)
        for index in self._covered:
            total += _COVERED * rules.is_covered(state, index)
        if self._form.grid:
            return total + self._of_grid(state)
        wanted = {
            (rank_above(cards[-1].rank) if cards else state.base_rank, rules.places[index].suit)
            for index in self._by_suit
            for cards in [piles[index].cards]
        }
        for index in rules.columns:
            cost, depths = self._of_column(piles[index], state.base_rank)
            total += cost
            for face in wanted.intersection(depths):
                total += _OVER_NEXT * depths[face]
        return total

    def _judge_column(self, pile: Pile, base_rank: int) -> tuple[int, dict[Face, int]]:
        """Its own disorder, and how many cards lie on each of its face-up cards."""
        rules, form, cards = self._rules, self._form, pile.face_up
        rungs = [(card.rank - base_rank) % KING for card in cards]
        cost = _FACE_DOWN * pile.face_down
        if form.match is not Match.NO_BUILDING and cards:
            if pile.face_down:
                cost += _FILLS_A_PLACE + _BREAK
            elif form.space is Space.ANYTHING and rungs[0] != KING - 1:
                cost += _FILLS_A_PLACE
            for under, card in pairwise(cards):
                if rules.check_build(card, under):
                    cost += _BREAK
                elif rules.check_run(Pile((under, card)), 2):
                    cost += _LOOSE
        if form.home is Home.OUTRANKED:
            cost += sum(_BURIES * (2 if card.rank == ACE else 1) for card in cards[1:])
        elif self._by_suit and not form.last_ranks:
            cost += _BURIES * sum(rung > min(rungs[:at]) for at, rung in enumerate(rungs) if at)
        return cost, {card[:2]: len(cards) - 1 - at for at, card in enumerate(cards)}

    def _of_grid(self, state: State) -> int:
        rules, piles, cost = self._rules, state.piles, 0
        if self._form.grid is Grid.GAPS:
            left = None
            for index in rules.columns:
                cards = piles[index].cards
                if not cards:
                    cost += _USELESS_GAP * (not rules.takes(state, index))
                elif not left or left[0].rank + 1 != cards[0].rank or left[0].suit != cards[0].suit:
                    cost += _LOOSE
                left = cards
            return cost
        bottom_row = rules.places[rules.columns[-1]].y
        for index in rules.columns:
            if rules.places[index].y == bottom_row:
                cost += _COVERED * len(piles[index].cards[1:])
            elif piles[index].cards and not rules.is_settled(state, index):
                cost += _FILLS_A_PLACE
        return cost


@cache
def disorder_for(rules: Rules) -> Disorder:
    return Disorder(rules)
