"""A position: small, frozen and hashable."""

from typing import NamedTuple

from solonqt.core.cards import ACE, Card


class Pile(NamedTuple):
    cards: tuple[Card, ...] = ()  # Bottom card first, so a stock's next card is its last.
    face_down: int = 0

    @classmethod
    def hidden(cls, cards: tuple[Card, ...]) -> "Pile":
        return cls(cards, len(cards))

    @property
    def top(self) -> Card:
        return self.cards[-1]

    @property
    def face_up(self) -> tuple[Card, ...]:
        return self.cards[self.face_down :]

    def plus(self, cards: tuple[Card, ...]) -> "Pile":
        return Pile(self.cards + cards, self.face_down)

    def minus(self, count: int) -> "Pile":
        """Without its top `count` cards; an uncovered card turns up."""
        left = len(self.cards) - count
        return Pile(self.cards[:left], max(0, min(self.face_down, left - 1)))


class State(NamedTuple):
    """Score and time stay outside, so that equal positions hash alike."""

    piles: tuple[Pile, ...]  # In the order of the game's `places`.
    deal: int = 0  # Seeds the redeals. It is 0 in a game that was given by its cards.
    passes_used: int = 0  # Times that the waste was turned over or the cards were redealt.
    base_rank: int = ACE
    streak: int = 0  # Cards played since the last draw, in a game that scores them.

    def with_piles(self, changes: dict[int, Pile]) -> "State":
        piles = list(self.piles)
        for index, pile in changes.items():
            piles[index] = pile
        return State(tuple(piles), self.deal, self.passes_used, self.base_rank, self.streak)

    def next_pass(self) -> "State":
        return self._replace(passes_used=self.passes_used + 1)
