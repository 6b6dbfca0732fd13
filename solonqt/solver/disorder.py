"""A rough measure of how far a position is from a win, for any game, from its face-up cards.

The general search is guided by it, and so is the simple player in games that its tactics do not
fit. The grades of those games rest on these weights.
"""

from functools import cache, lru_cache
from itertools import pairwise

from solonqt.core.cards import KING
from solonqt.core.places import Kind
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.games.families.building import BuildingRules

_CARD_TO_GO = 12
_FACE_DOWN = 16
_OUT_OF_PLAY = 3  # A card in the stock, the waste or the reserve.
_IN_A_CELL = 9
_BREAK = 10  # A card lies on one that it could not have been built on.
_LOOSE = 5  # It could, but the two cannot move together.
_FILLS_A_COLUMN = 12
_BURIES_LOWER = 5  # A card lies on one that the foundations want first.
_OVER_NEXT = 4  # A card lies on one that a foundation wants now.
_COVERED = 2


class Disorder:
    """Call it on a position. Less is nearer to a win."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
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
        wanted = [
            ((state.base_rank + len(piles[index].cards) - 1) % KING + 1, rules.places[index].suit)
            for index in self._by_suit
        ]
        for index in rules.columns:
            cost, depths = self._of_column(piles[index], state.base_rank)
            total += cost
            for face in wanted:
                total += _OVER_NEXT * depths.get(face, 0)
        return total

    def _judge_column(self, pile: Pile, base_rank: int) -> tuple[int, dict[tuple[int, str], int]]:
        """Its own disorder, and how many cards lie on each of its face-up cards."""
        rules, cards = self._rules, pile.face_up
        cost = _FACE_DOWN * pile.face_down
        if isinstance(rules, BuildingRules) and pile.cards:
            cost += _FILLS_A_COLUMN + _BREAK * bool(pile.face_down)
            for under, card in pairwise(cards):
                if rules.check_column(card, Pile((under,))):
                    cost += _BREAK
                elif rules.check_run(Pile((under, card)), 2):
                    cost += _LOOSE
        if self._by_suit:
            lowest = KING
            for card in cards:
                rung = (card.rank - base_rank) % KING
                cost += _BURIES_LOWER * (rung > lowest)
                lowest = min(lowest, rung)
        return cost, {(c.rank, c.suit): len(cards) - 1 - at for at, c in enumerate(cards)}


@cache
def disorder_for(rules: Rules) -> Disorder:
    return Disorder(rules)
