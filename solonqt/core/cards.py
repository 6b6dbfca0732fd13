"""Playing cards."""

from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE = 1
KING = 13

Face = tuple[int, str]  # A rank and a suit: what twins have in common.
FACES: tuple[Face, ...] = tuple((rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))


class Card(NamedTuple):
    rank: int  # 1 (ace) to 13 (king).
    suit: str  # One of SUITS.
    pack: int = 0  # Tells the twins of a two-pack game apart.

    @classmethod
    def parse(cls, text: str) -> "Card":
        return cls(RANKS.index(text[0]) + 1, text[1])

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


def rank_symbol(rank: int) -> str:
    """As the corner of a card shows it: 7, 10 or Q."""
    return RANKS[rank - 1].replace("T", "10")


def rank_above(rank: int) -> int:
    """The next rank up, wrapping from king to ace."""
    return rank % KING + 1


def rank_below(rank: int) -> int:
    """The next rank down, wrapping from ace to king."""
    return (rank - 2) % KING + 1
