"""Cards as small numbers, and what a game's rules say of each as sets of those numbers.

A *face* is 16 times the suit plus the rank, so that a set of faces fits one 64-bit word. Face 0 is
a card that the player has not seen. It is in no set, and so fits nowhere.
"""

from collections.abc import Callable

from solonqt.core.cards import ACE, KING, Card, rank_above
from solonqt.core.form import Form, Grid, Home, Lift, Match

SUIT_ORDER = "CSHD"  # That in which a redeal sorts the cards.
_CARDS = [Card(rank, suit) for suit in SUIT_ORDER for rank in range(ACE, KING + 1)]


def face_of(card: Card) -> int:
    return 16 * SUIT_ORDER.index(card.suit) + card.rank if card.rank else 0


def faces_where(test: Callable[[Card], bool]) -> int:
    return sum(1 << face_of(card) for card in _CARDS if test(card))


class FaceTables:
    """Each list is indexed by a face."""

    def __init__(self, form: Form, first_ranks: tuple[tuple[int, ...], ...]) -> None:
        """`first_ranks` has, for each suit, the ranks that its foundations start with."""
        self._form = form
        self._first_ranks = first_ranks
        self.order = [0] * 64  # How many cards must go home before it.
        for card in _CARDS:
            self.order[face_of(card)] = self._order(card)
        self.children = self._sets(self._builds_on)  # The faces that may be put on it.
        self.followers = self._sets(self._moves_with)  # Those that are lifted with it.
        self.parents = self._sets(lambda other, card: self._is_freed_by(card, other))
        order = self.order
        self.earlier = self._sets(lambda other, card: order[face_of(other)] < order[face_of(card)])
        same_series = self._sets(self._same_series)
        self.forerunners = [a & b for a, b in zip(self.earlier, same_series, strict=True)]
        self.next_home = self._sets(self._goes_home_on)

    def _sets(self, related: Callable[[Card, Card], bool]) -> list[int]:
        sets = [0] * 64
        for card in _CARDS:
            sets[face_of(card)] = sum(1 << face_of(c) for c in _CARDS if related(c, card))
        return sets

    def _order(self, card: Card) -> int:
        if self._form.grid is Grid.SERIES_IN_THREES:
            return (card.rank + 1) // 3
        if self._form.home is Home.OUTRANKED:
            return (card.rank - 2) % KING
        first_ranks = self._first_ranks[SUIT_ORDER.index(card.suit)]
        return min((card.rank - first) % KING for first in first_ranks)

    def _builds_on(self, card: Card, under: Card) -> bool:
        form = self._form
        above = rank_above(card.rank) if form.columns_wrap else card.rank + 1
        if under.rank != above and not (form.builds_both_ways and under.rank == card.rank - 1):
            return False
        if form.match is Match.ALTERNATING_COLOURS:
            return card.red != under.red
        return form.match is Match.ANY_SUIT or (
            form.match is Match.SAME_SUIT and card.suit == under.suit
        )

    def _moves_with(self, card: Card, under: Card) -> bool:
        one_suit = self._form.lift is Lift.RUN_OF_ONE_SUIT or self._form.home is Home.WHOLE_SUITS
        return self._builds_on(card, under) and (card.suit == under.suit or not one_suit)

    def _is_freed_by(self, card: Card, other: Card) -> bool:
        if self._form.home is Home.OUTRANKED:
            return card.suit == other.suit and self._order(card) < self._order(other)
        return self._builds_on(card, other)

    def _same_series(self, one: Card, other: Card) -> bool:
        in_step = self._form.grid is not Grid.SERIES_IN_THREES or (one.rank - other.rank) % 3 == 0
        return one.suit == other.suit and in_step

    def _goes_home_on(self, card: Card, under: Card) -> bool:
        """On a foundation, or in a grid on a card that is where it belongs."""
        form = self._form
        if form.home is Home.NEIGHBOURS:
            gap = abs(card.rank - under.rank)
            return gap == 1 or (form.neighbours_wrap and gap == KING - 1)
        if form.grid is Grid.NONE:
            return card.suit == under.suit and card.rank == rank_above(under.rank)
        step = 3 if form.grid is Grid.SERIES_IN_THREES else 1
        return card.suit == under.suit and card.rank == under.rank + step
