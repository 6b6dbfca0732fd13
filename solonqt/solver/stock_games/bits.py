"""Sets of cards as integers, laid out so that the rules become shifts.

A card's *height* is its place on a foundation, 0 to 12. *Twins* have the same rank and colour, and
make one *kind*. The 26 kinds form a ring in which each is built on the next: red 0, black 1, ...,
red 12, black 0, red 1, ..., black 12. Bit k is one twin of kind k and bit k + 26 is the other.
So a set of kinds is 26 bits, and one step left turns kinds into their parents.
"""

from collections.abc import Iterable, Iterator

from solonqt.core.cards import Card

RING = 26
KINDS = (1 << RING) - 1
BOTH = 1 | 1 << RING  # Multiplying a set of kinds by this gives both twins of each.
PACK = KINDS * BOTH
LOWEST = (1 | 1 << 13) * BOTH  # The cards that start the foundations.
HIGHEST = LOWEST << 12  # The cards that end them.
_FIRST_HALF = ((1 << 12) - 1) * BOTH  # With _SECOND_HALF, every card but the highest.
_SECOND_HALF = _FIRST_HALF << 13


def bit_of(card: Card, base_rank: int) -> int:
    height = (card.rank - base_rank) % 13
    kind = height if card.red == (height % 2 == 0) else height + 13
    return 1 << (kind + RING * (card.suit in "HS"))


def set_of(cards: Iterable[Card], base_rank: int) -> int:
    return sum(bit_of(card, base_rank) for card in cards)


def each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards  # The lowest bit.
        yield card
        cards ^= card


def next_in_suit(cards: int) -> int:
    """One higher in the same colour is halfway round the ring and one step on."""
    return (cards & _FIRST_HALF) << 14 | (cards & _SECOND_HALF) >> 12


def previous_in_suit(cards: int) -> int:
    return cards >> 14 & _FIRST_HALF | cards << 12 & _SECOND_HALF


def foundation_tops(up: int) -> int:
    return up & ~previous_in_suit(up)


def ready_for(up: int) -> int:
    """The cards that the foundations take next, when they hold `up`."""
    return (LOWEST | next_in_suit(up)) & ~up


def twins(cards: int) -> int:
    return (cards & KINDS) << RING | cards >> RING


def parents(cards: int) -> int:
    """What `cards` can be built on, with the lowest rank taking the highest."""
    kinds = (cards | cards >> RING) & KINDS
    return ((kinds << 1 | kinds >> RING - 1) & KINDS) * BOTH


def children(cards: int) -> int:
    kinds = (cards | cards >> RING) & KINDS
    return ((kinds >> 1 | kinds << RING - 1) & KINDS) * BOTH


def _all_lower_in_suit(card: int) -> int:
    lower = previous_in_suit(card)
    return lower and lower | _all_lower_in_suit(lower)


NEXT = {card: next_in_suit(card) for card in each(PACK)}
BEFORE = {card: _all_lower_in_suit(card) for card in each(PACK)}  # What must go up before it.
HEIGHT = {card: BEFORE[card].bit_count() for card in each(PACK)}
TWIN = {card: twins(card) for card in each(PACK)}
PARENTS = {card: parents(card) for card in each(PACK)}
CHILDREN = {card: children(card) for card in each(PACK)}
