"""Cards as numbers and sets of cards as 52 bits, laid out so that Canfield's rules are shifts.

A card's *height* is its place on a foundation, 0 to 12. *Twins* have the same rank and colour, and
make one *kind*. The 26 kinds form a ring in which each is built on the next: red 0, black 1, ...,
red 12, black 0, red 1, ..., black 12. Card k is one twin of kind k, and card k + 26 is the other.
"""

from solonqt.engine.toolkit import bits

KINDS = 0x3FFFFFF  # The first twin of each kind.
PACK = 0xFFFFFFFFFFFFF
LOWEST = 0x0008004002001  # The cards that start the foundations.
HIGHEST = LOWEST << 12  # The cards that end them.
_FIRST_HALF = 0x3FFC000FFF  # With _SECOND_HALF, every card but the highest.
_SECOND_HALF = _FIRST_HALF << 13


def kinds_of(cards: int) -> int:
    return (cards | cards >> 26) & KINDS


def both_twins(kinds: int) -> int:
    return kinds | kinds << 26


def twins(cards: int) -> int:
    return (cards & KINDS) << 26 | cards >> 26


def parents(cards: int) -> int:
    """What `cards` can be built on."""
    kinds = kinds_of(cards)
    return both_twins((kinds << 1 | kinds >> 25) & KINDS)


def children(cards: int) -> int:
    kinds = kinds_of(cards)
    return both_twins((kinds >> 1 | kinds << 25) & KINDS)


def next_in_suit(cards: int) -> int:
    """One higher in the same colour is halfway round the ring and one step on."""
    return (cards & _FIRST_HALF) << 14 | (cards & _SECOND_HALF) >> 12


def ready_for(up: int) -> int:
    """The cards that the foundations take next, when they hold `up`."""
    return (LOWEST | next_in_suit(up)) & ~up


def safe_for(up: int) -> int:
    """The ready cards that can go up at once, with no need to try anything else.

    A card is of use below only as a parent. It is safe if its children are up, or if whatever
    would be built on it can go up instead: its children and their children are up or ready, and
    all that those could carry is up.
    """
    ready = ready_for(up)
    down = PACK ^ up
    stuck = down ^ ready
    needed = parents(down)
    return ready & ~(needed & parents(stuck | parents(stuck | needed)))


def _suit(card: int) -> int:
    return 2 * (card // 26) + (card % 26 // 13 + card % 13) % 2


def _lower_in_suit(card: int) -> int:
    lower = [each for each in range(52) if _suit(each) == _suit(card) and each % 13 < card % 13]
    return sum([bits.bit(each) for each in lower])


HEIGHT = [card % 13 for card in range(52)]
SUIT = [_suit(card) for card in range(52)]
FIRST_PARENT = [(card + 1) % 26 for card in range(52)]
CHILDREN = [children(bits.bit(card)) for card in range(52)]
BEFORE = [_lower_in_suit(card) for card in range(52)]  # What must go up before a card.
OF_SUIT = [sum([bits.bit(card) for card in range(52) if _suit(card) == suit]) for suit in range(4)]
