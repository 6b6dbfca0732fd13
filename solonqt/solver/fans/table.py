"""Fan positions as bytes.

A card is one byte: its suit in the high four bits and its rank in the low four. Neighbours in
suit differ by one, no card is 0, and sorting gives the order that a redeal starts from. Twins are
the same byte, since no rule tells them apart.
"""

from typing import NamedTuple

from solonqt.core.cards import ACE, KING, Card
from solonqt.core.moves import Move
from solonqt.core.shuffle import reshuffled
from solonqt.core.state import State
from solonqt.games.families.fans import FAN_COUNT, FAN_SIZE, FanRules

RANK = 0x0F  # Masks a card's rank.
UP = FAN_COUNT  # The target of a move to a foundation.
_SUITS = "CSHD"

FanMove = tuple[int, int]  # The source fan, and the target fan or UP.


class FanTable(NamedTuple):
    fans: list[bytes]  # Each from its bottom card.
    wanted: bytes  # The card that each foundation takes next, sorted; past the king if it is full.
    stock: bytes  # Next card first.


def encode(card: Card) -> int:
    return _SUITS.index(card.suit) << 4 | card.rank


def read_table(rules: FanRules, state: State) -> FanTable:
    fans = [bytes(map(encode, state.piles[index].cards)) for index in rules.columns]
    wanted = sorted(
        encode(Card(len(state.piles[index].cards) + 1, rules.places[index].suit))
        for index in rules.foundations
    )
    return FanTable(fans, bytes(wanted), bytes(map(encode, state.piles[rules.stock].cards))[::-1])


def plain_moves(rules: FanRules, moves: list[FanMove]) -> list[Move]:
    keys = [rules.places[index].key for index in rules.columns] + ["F"]
    return [Move(keys[source], keys[target]) for source, target in moves]


def raised(wanted: bytes, card: int) -> bytes:
    """The foundations after `card` goes up. Raising the last of two alike keeps them sorted."""
    at = wanted.rindex(card)
    return b"%b%c%b" % (wanted[:at], card + 1, wanted[at + 1 :])


def cards_left(wanted: bytes) -> int:
    return sum(KING + 1 - (card & RANK) for card in wanted)


def deal_fan(wanted: bytes, stock: bytes) -> tuple[bytes, bytes, bytes]:
    """A fan from the stock, with aces going up; then the foundations and the stock after it."""
    fan = bytearray()
    for dealt, card in enumerate(stock, 1):
        if card & RANK == ACE:
            wanted = raised(wanted, card)
        else:
            fan.append(card)
            if len(fan) == FAN_SIZE:
                return bytes(fan), wanted, stock[dealt:]
    return bytes(fan), wanted, b""


class Redealer:
    """The redeals of one game. The shuffle depends only on how many cards there are."""

    def __init__(self, deal: int, aces_go_up: bool) -> None:
        self._deal = deal
        self._aces_go_up = aces_go_up
        self._orders: dict[tuple[int, int], list[int]] = {}

    def redeal(self, wanted: bytes, number: int) -> FanTable:
        cards = sorted(card for low in wanted for card in range(low, (low & ~RANK) + KING + 1))
        stock = bytes(cards[place] for place in self._order(len(cards), number))
        fans = []
        for _ in range(FAN_COUNT):
            if self._aces_go_up:
                fan, wanted, stock = deal_fan(wanted, stock)
            else:
                fan, stock = stock[:FAN_SIZE], stock[FAN_SIZE:]
            fans.append(fan)
        return FanTable(fans, wanted, stock)

    def _order(self, count: int, number: int) -> list[int]:
        if (count, number) not in self._orders:
            # Stand-ins, whose ranks say where the real shuffle takes each place from.
            pack = reshuffled((Card(place, "C") for place in range(count)), self._deal, number)
            self._orders[count, number] = [card.rank for card in reversed(pack)]
        return self._orders[count, number]


def play(table: FanTable, source: int, target: int) -> FanTable:
    """The table after a legal move."""
    fans, wanted, stock = table
    fans = fans.copy()
    fan = fans[source]
    fans[source] = fan[:-1]
    if target == UP:
        wanted = raised(wanted, fan[-1])
    else:
        fans[target] += fan[-1:]
    if stock and len(fan) == 1:
        fans[source], wanted, stock = deal_fan(wanted, stock)
    return FanTable(fans, wanted, stock)
