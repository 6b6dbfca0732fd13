"""Deal numbers. They match PySolFC's game numbers and must never change.

Every list here is dealt from its end.
"""

import random
from collections.abc import Callable, Iterable

from solonqt.core.cards import ACE, KING, Card

LAST_DEAL = 10**20 - 1
_FIRST_MERSENNE_DEAL = 32000
_SUIT_ORDER = "CSHD"
_RANKS = range(ACE, KING + 1)

_Chooser = Callable[[int], int]


def random_deal() -> int:
    return random.SystemRandom().randrange(1, 10**9)


def shuffled_pack(number: int, packs: int = 1, suits: str = _SUIT_ORDER) -> list[Card]:
    """A suit may stand in `suits` more than once, in place of another."""
    small = number < _FIRST_MERSENNE_DEAL
    if small and packs == 1:
        return microsoft_pack(number)
    cards = with_twins_apart(Card(rank, suit) for suit in suits * packs for rank in _RANKS)
    return _shuffle(cards, _congruential(number) if small else _mersenne(number))


def microsoft_pack(number: int) -> list[Card]:
    """The deals of Microsoft's FreeCell, which end below 2**33."""
    if number >= 2**33:
        return shuffled_pack(number)
    return _shuffle([Card(rank, suit) for rank in _RANKS for suit in "CDHS"], _congruential(number))


def with_twins_apart(cards: Iterable[Card]) -> list[Card]:
    """Each card with a `pack` that tells it from the earlier ones of its rank and suit."""
    earlier: dict[tuple[int, str], int] = {}
    numbered = []
    for rank, suit, _ in cards:
        earlier[rank, suit] = earlier.get((rank, suit), -1) + 1
        numbered.append(Card(rank, suit, earlier[rank, suit]))
    return numbered


def reshuffled(cards: Iterable[Card], number: int, redeal: int) -> list[Card]:
    """The order for redeal 1 or 2. Sorting first means that undo buys no new shuffle."""
    ordered = sorted(cards, key=lambda card: (_SUIT_ORDER.index(card.suit), card.rank, card.pack))
    return _shuffle(ordered, _mersenne(number * 10 + redeal))


def _shuffle(cards: list[Card], choose: _Chooser) -> list[Card]:
    for last in range(len(cards) - 1, 0, -1):
        other = choose(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def _congruential(number: int) -> _Chooser:
    seed = number

    def choose(size: int) -> int:
        nonlocal seed
        seed = (seed * 214013 + 2531011) % 2**32
        if number >= 2**32:
            return ((seed >> 16) + 1) % size
        return ((seed >> 16) & 0x7FFF | (0x8000 if number >= 2**31 else 0)) % size

    return choose


def _mersenne(seed: int) -> _Chooser:
    # Only random() is promised to stay the same across Python versions.
    fraction = random.Random(seed).random
    return lambda size: int(fraction() * size)
