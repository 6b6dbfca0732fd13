"""Sets of cards as integers, laid out so that the rules become the shifts of `shifts.py`.

*Twins* have the same rank and colour, and make one *kind*. The 26 kinds form two ladders in which
each is built on the next: red ace, black two, ..., red king; then black ace, ..., black king.
Bit k is one twin of kind k, and bit k + 26 is the other. A single card is a set of one.
"""

from collections.abc import Iterable

from solonqt.core.cards import KING, SUITS, Card

HALF = 26
KINDS = (1 << HALF) - 1
BOTH = 1 | 1 << HALF  # Multiplying a set of kinds by this gives both twins of each.
PACK = KINDS * BOTH
ACES = (1 | 1 << 13) * BOTH
KINGS = ACES << 12
NOT_KINGS = PACK ^ KINGS
FIRST_LADDER = ((1 << 12) - 1) * BOTH  # Without its kings.
SECOND_LADDER = FIRST_LADDER << 13
EVERY_THIRD = sum(1 << place for place in range(0, 52, 3))  # Of the places in a talon.


def bit_of(card: Card) -> int:
    ladder = 0 if card.red == (card.rank % 2 == 1) else 13
    return 1 << (ladder + card.rank - 1 + HALF * (card.suit in "HS"))


def set_of(cards: Iterable[Card]) -> int:
    return sum(map(bit_of, cards))


CARD_OF = {
    bit_of(card): card
    for card in (Card(rank, suit) for suit in SUITS for rank in range(1, KING + 1))
}
