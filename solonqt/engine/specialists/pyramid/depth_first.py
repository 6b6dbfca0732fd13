"""Pyramid's search, which goes from pair to pair and leaves the draws and the kings implied.

A king can leave whenever it is in the way, and is of no use where it is. So kings are left out.

The other cards form six *families* of the two ranks that make 13. A card is `8 * family + n`,
with n below 4 for the lower rank, and a set of cards is a word with a bit for each.

The *talon* is the waste and the stock in the order in which they are drawn. A *time* is
`32 * pass + the slot of the stock's top card`. Drawing leads to any later time and changes nothing
else. So each pair is taken at the earliest time that it can be, and cards that are lost at one
time are lost at every later one.
"""

from solonqt.engine.toolkit import bits
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.position_table import PositionTable

_PASS = 32
_CHECK_EVERY = 256  # Positions.


class PyramidSearch:
    def __init__(
        self, covers: dict[int, int], talon: list[int], room: int, budget: Budget, work: int
    ) -> None:
        """`covers` gives, for each card of the pyramid, all that must leave before it can.

        It stores at most `room` positions, and counts `work` for every 256 that it visits.
        """
        self.visited = 0
        self.finish = 0  # The time at which the last win took its last talon card.
        self._budget = budget
        self._work = work
        self._lost = PositionTable(room)  # For a set of cards, the earliest time known to lose.
        self._deadline = 0
        self._stop = 0
        self._pairs = [0] * 24  # Those of the last win, last first.
        self._pair_count = 0
        self._covers = [0] * 48
        self._pyramid = 0
        for card, cover in covers.items():
            self._covers[card] = cover
            self._pyramid |= bits.bit(card)
        self._talon = [0] * 32
        self._talon_size = len(talon)
        self.cards = self._pyramid
        for slot in range(self._talon_size):
            self._talon[slot] = talon[slot]
            self.cards |= bits.bit(talon[slot])
        self._pairable = [False] * 1536  # For each family and each set of its cards.
        for family in range(6):
            for members in range(256):
                self._pairable[256 * family + members] = self._could_leave(family, members)

    def run(self, cards: int, time: int, deadline: int, most: int) -> bool:
        """Whether the pyramid can be cleared with no draw to `deadline` or later.

        What is known to lose is kept from run to run, so the deadline must not grow.
        After `most` positions it says False, which proves nothing.
        """
        self._deadline = deadline
        self._stop = self.visited + most
        self._pair_count = 0
        self.finish = 0
        return self._can_pair(cards) and self._wins(cards, time)

    def _can_pair(self, cards: int) -> bool:
        """False proves a loss, whatever the order of the talon."""
        for family in range(6):
            if not self._pairable[256 * family + (cards >> 8 * family & 255)]:
                return False
        return True

    def pairs(self) -> list[tuple[int, int]]:
        """The last win."""
        pairs = []
        for index in range(self._pair_count - 1, -1, -1):
            pairs.append((self._pairs[index] >> 6, self._pairs[index] & 63))
        return pairs

    def _uncovered(self, cards: int) -> int:
        free = 0
        rest = cards & self._pyramid
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            if not self._covers[card] & cards:
                free |= bits.bit(card)
        return free

    def _could_leave(self, family: int, members: int) -> bool:
        """Whether these could leave the pyramid if no other family were in their way.

        If not, the game is lost: other cards and the order of the talon can only hinder.
        """
        cards = bits.shifted(members, 8 * family)
        if not cards & self._pyramid:
            return True
        free = (self._uncovered(cards) | cards & ~self._pyramid) >> 8 * family
        for low in range(4):
            for high in range(4, 8):
                pair = 1 << low | 1 << high
                if free & pair == pair and self._pairable[256 * family + members - pair]:
                    return True
        return False

    def _wins(self, cards: int, time: int) -> bool:
        if not cards & self._pyramid:
            return True
        # Times that differ only by empty slots are one.
        while time % _PASS and not cards >> self._talon[time % _PASS - 1] & 1:
            time -= 1
        if 0 <= self._lost.get(cards, 0) <= time or self.visited >= self._stop:
            return False
        if self.visited % _CHECK_EVERY == 0:
            self._budget.check(self._work)
        self.visited += 1
        if self._any_pair_wins(cards, time):
            return True
        if self.visited < self._stop:
            self._lost.put(cards, 0, time)
        return False

    def _any_pair_wins(self, cards: int, time: int) -> bool:
        free = self._uncovered(cards)
        rest = free
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            # A card with one partner left must leave with it. With both in the pyramid, taking
            # them now only uncovers cards sooner.
            partners = cards & _partners(card)
            if partners & free and not partners & (partners - 1):
                return self._takes(cards, card, partners, time)
        rest = free
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            if self._takes(cards, card, rest, time):
                return True
        now = time % _PASS
        waste_top = 0
        if now:
            waste_top = bits.bit(self._talon[now - 1])
            if self._takes(cards, self._talon[now - 1], free, time):
                return True
        # Once round the talon brings up every pair that there is.
        for step in range(now, now + self._talon_size):
            slot = step
            later = time - now + slot
            if step >= self._talon_size:
                slot -= self._talon_size
                later += _PASS - self._talon_size
            if later >= self._deadline:
                break
            if slot == 0:
                waste_top = 0
            card = self._talon[slot]
            if cards >> card & 1:
                if self._takes(cards, card, free | waste_top, later):
                    self.finish = max(self.finish, later)
                    return True
                waste_top = bits.bit(card)
        return False

    def _takes(self, cards: int, card: int, others: int, time: int) -> bool:
        """Whether pairing `card` with one of `others` wins."""
        others &= _partners(card)
        family = card >> 3
        while others:
            other = bits.highest(others)
            others ^= bits.bit(other)
            left = cards ^ bits.bit(card) ^ bits.bit(other)
            if self._pairable[256 * family + (left >> 8 * family & 255)] and self._wins(left, time):
                self._pairs[self._pair_count] = card << 6 | other
                self._pair_count += 1
                return True
        return False


def _partners(card: int) -> int:
    return bits.shifted(15, card & ~3 ^ 4)
