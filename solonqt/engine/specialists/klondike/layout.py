"""The position that a search starts from, in sets of cards."""

from typing import NamedTuple

from solonqt.core.state import State
from solonqt.engine.specialists.klondike.card_sets import bit_of, set_of
from solonqt.games.klondike import Klondike

# One card's move, with no draws and no choice of column: the card, and whether it goes up.
CardMove = tuple[int, bool]


class Layout(NamedTuple):
    columns: tuple[tuple[int, ...], ...]  # Each from its bottom card to its root. None is empty.
    built: int  # The cards that lie on the roots.
    up: int
    row: tuple[int, ...]  # The talon, in the order of drawing.
    turned: int  # How many of those are in the waste.
    draw: int
    turns_left: int | None  # How often the waste may still be turned over; None for no limit.
    take_back: bool

    @classmethod
    def of(cls, rules: Klondike, state: State) -> "Layout":
        piles = [state.piles[index] for index in rules.columns if state.piles[index].cards]
        waste, stock = state.piles[rules.waste].cards, state.piles[rules.stock].cards
        return cls(
            tuple(tuple(map(bit_of, pile.cards[: pile.face_down + 1])) for pile in piles),
            sum(set_of(pile.cards[pile.face_down + 1 :]) for pile in piles),
            sum(set_of(state.piles[index].cards) for index in rules.foundations),
            tuple(map(bit_of, waste + stock[::-1])),
            len(waste),
            rules.draw,
            rules.pass_limit - 1 - state.passes_used if rules.pass_limit else None,
            rules.take_back,
        )

    @property
    def is_open(self) -> bool:
        """Whether every talon card stays within reach, whatever is taken."""
        return self.draw == 1 and self.turns_left is None
