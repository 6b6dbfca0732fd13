"""Klondike's columns as two sets of cards.

A *root* is a column's lowest face-up card, and the other face-up cards are *built*. A king at the
very bottom has nowhere to go but up, so it counts as built. The roots tell which cards are hidden.

Which twin a built card lies on is forgotten, since its run can always move over to the other twin
when that is bare. What counts is whether a kind is *free*: whether more of its cards are face up
than there are built cards lying on them. A free kind takes a child, and either twin can go up.
"""

from solonqt.core.cards import ACE
from solonqt.core.state import State
from solonqt.games.klondike import Klondike
from solonqt.solver.stock_games.bits import BOTH, HIGHEST, KINDS, PACK, RING, bit_of, set_of

COLUMNS = 7
KINGS = HIGHEST
NOT_KINGS = PACK ^ KINGS


def free_kinds(face_up: int, built: int) -> int:
    """Both twins of each free kind. One step right turns these into the cards that fit on them."""
    covers = (built & NOT_KINGS) << 1
    one, other = face_up & KINDS, face_up >> RING
    cover, other_cover = covers & KINDS, covers >> RING
    # There are never more covers than cards, so the counts differ just where the kind is free.
    return (one ^ other ^ cover ^ other_cover | one & other ^ cover & other_cover) * BOTH


class Columns:
    """The position that a search starts from, and what is hidden in it."""

    def __init__(self, rules: Klondike, state: State) -> None:
        self.under: dict[int, int] = {}  # The card that a root hides, or 0.
        self.depth: dict[int, int] = {}  # How many cards it hides.
        self.bottoms = roots = built = 0
        for index in rules.columns:
            pile = state.piles[index]
            cards = [bit_of(card, ACE) for card in pile.cards]
            for depth, card in enumerate(cards[: pile.face_down + 1]):
                self.under[card] = cards[depth - 1] if depth else 0
                self.depth[card] = depth
            if cards:
                self.bottoms |= cards[0]
                roots |= cards[pile.face_down]
                built |= sum(cards[pile.face_down + 1 :])
        self.settled = self.bottoms & KINGS
        self.roots = roots & ~self.settled
        self.built = built | roots & self.settled
        self.up = sum(set_of(state.piles[index].cards, ACE) for index in rules.foundations)

    def lift(self, root: int, roots: int, built: int) -> tuple[int, int]:
        """The roots and the built cards, once `root` has left."""
        under = self.under[root]
        if under & self.settled:
            return roots ^ root, built | under
        return roots ^ root | under, built
