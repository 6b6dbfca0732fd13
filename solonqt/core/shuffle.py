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


def shuffled_pack(number: int, packs: int = 1) -> list[Card]:
    small = number < _FIRST_MERSENNE_DEAL
    if small and packs == 1:
        cards = [Card(rank, suit) for rank in _RANKS for suit in "CDHS"]
    else:
        cards = [
            Card(r, suit, pack) for pack in range(packs) for suit in _SUIT_ORDER for r in _RANKS
        ]
    return _shuffle(cards, _congruential(number) if small else _mersenne(number))


def reshuffled(cards: Iterable[Card], number: int, redeal: int) -> list[Card]:
    """The order for redeal 1 or 2. Sorting first means that undo buys no new shuffle."""
    ordered = sorted(cards, key=lambda card: (_SUIT_ORDER.index(card.suit), card.rank, card.pack))
    return _shuffle(ordered, _mersenne(number * 10 + redeal))


def _shuffle(cards: list[Card], choose: _Chooser) -> list[Card]:
    for last in range(len(cards) - 1, 0, -1):
        other = choose(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def _congruential(seed: int) -> _Chooser:
    def choose(size: int) -> int:
        nonlocal seed
        seed = (seed * 214013 + 2531011) % 2**32
        return ((seed >> 16) & 0x7FFF) % size

    return choose


def _mersenne(seed: int) -> _Chooser:
    # Only random() is promised to stay the same across Python versions.
    fraction = random.Random(seed).random
    return lambda size: int(fraction() * size)
