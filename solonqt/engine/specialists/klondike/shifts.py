"""Klondike's rules, for a whole set of cards at a time, and the word that holds a play."""

from solonqt.engine.specialists.klondike.card_sets import (
    ACES,
    BOTH,
    FIRST_LADDER,
    KINDS,
    NOT_KINGS,
    SECOND_LADDER,
)
from solonqt.engine.toolkit import bits


def twins(cards: int) -> int:
    return (cards & KINDS) << 26 | cards >> 26


def parents(cards: int) -> int:
    """What `cards` can be built on."""
    cards &= NOT_KINGS
    return ((cards | cards >> 26) & KINDS) * BOTH << 1


def children(cards: int) -> int:
    """What can be built on `cards`."""
    return ((cards | cards >> 26) & KINDS) * BOTH >> 1 & NOT_KINGS


def next_in_suit(cards: int) -> int:
    """One rank higher in the same colour is one step up on the other ladder."""
    return (cards & FIRST_LADDER) << 14 | (cards & SECOND_LADDER) >> 12


def previous_in_suit(cards: int) -> int:
    return cards >> 14 & FIRST_LADDER | cards << 12 & SECOND_LADDER


def foundation_tops(up: int) -> int:
    return up & ~previous_in_suit(up)


def ready_for(up: int) -> int:
    """The cards that the foundations take next, when they hold `up`."""
    return (ACES | next_in_suit(up)) & ~up


def free_kinds(face_up: int, built: int) -> int:
    """Both twins of each kind that has more cards face up than there are cards built on it."""
    covers = (built & NOT_KINGS) << 1
    one, other = face_up & KINDS, face_up >> 26
    cover, other_cover = covers & KINDS, covers >> 26
    # There are never more covers than cards, so the counts differ just where the kind is free.
    return (one ^ other ^ cover ^ other_cover | one & other ^ cover & other_cover) * BOTH


def safe_cards(up: int, take_back: bool) -> int:
    """The ready cards that can go up at once, with no need to try anything else.

    A card is of use below only as a parent. It is safe if whatever would be built on it can go up
    instead: its children and their children are up or ready, and all that those could carry is up.
    With its children up it is safe too, unless they can be taken back.
    """
    ready = ready_for(up)
    stuck = ~(up | ready)
    with_children = parents(~up)
    needed = parents(stuck | parents(stuck | with_children))
    return ready & ~(needed if take_back else needed & with_children)


def play_of(card: int, rises: bool, chain: int) -> int:
    """A play is one word: the talon cards that come down first, the card's index, and 1 for up."""
    return chain | bits.shifted(bits.lowest(card) + (64 if rises else 0), 52)


def card_of(play: int) -> int:
    return bits.bit(play >> 52 & 63)


def goes_up(play: int) -> bool:
    return play >> 58 != 0
