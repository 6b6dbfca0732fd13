"""A position of any game, in one small block of bytes that is quick to copy."""

from solonqt.engine.board.facts import Facts
from solonqt.engine.toolkit import bits, blocks


class Pack:
    """What the boards of one deal share."""

    def __init__(self, faces: bytearray) -> None:
        self.faces = faces  # Of each card. Cards are numbered from 1, and 0 is no card.
        self.fractions = [0.0] * 416  # The random numbers of the redeals, 104 for each.


class Board:
    """Each card names the one under it, so a group of any size moves by changing one link."""

    def __init__(self, facts: Facts, pack: Pack) -> None:
        self.facts = facts
        self.pack = pack
        self.face = blocks.part(pack.faces, 0)
        start = facts.cards + 1
        self.size = start + 3 * facts.piles + 1  # The last byte keeps `passes` in a saved block.
        self.memory = bytearray(self.size)
        self.under = blocks.part(self.memory, 0)
        self.top = blocks.part(self.memory, start)
        self.height = blocks.part(self.memory, start + facts.piles)
        self.face_down = blocks.part(self.memory, start + 2 * facts.piles)
        self.passes = 0  # Those used, where they are limited.
        self.filled = 0  # The piles that hold a card.
        self.touched = 0  # The piles that have changed since the board was copied.
        self.has_news = False  # Whether an unseen card has come face up since then.
        # The faces that can go home now, after one other card, and with no risk.
        self.ready = self.soon = self.safe = 0

    def copy_from(self, other: "Board") -> None:
        blocks.copy(self.under, other.under, self.size)
        self.passes = other.passes
        self.filled = other.filled
        self.ready, self.soon, self.safe = other.ready, other.soon, other.safe
        self.touched = 0
        self.has_news = False

    def save(self, block: memoryview) -> None:
        blocks.copy(block, self.under, self.size)
        block[self.size - 1] = self.passes

    def load(self, block: memoryview) -> None:
        blocks.copy(self.under, block, self.size)
        self.passes = block[self.size - 1]
        self.filled = 0
        for pile in range(self.facts.piles):
            self.filled |= bits.shifted(self.height[pile] > 0, pile)
        self.has_news = False

    def top_face(self, pile: int) -> int:
        """0 for an empty pile."""
        return self.face[self.top[pile]]

    def put(self, card: int, pile: int, hidden: bool) -> None:
        self.under[card] = self.top[pile]
        self.top[pile] = card
        self.height[pile] += 1
        if hidden:
            self.face_down[pile] = self.height[pile]
        elif not self.face[card]:
            self.has_news = True
        self.filled |= bits.bit(pile)
        self.touched |= bits.bit(pile)

    def take(self, pile: int) -> int:
        """Lifts the top card, face down or not, and turns nothing up."""
        card = self.top[pile]
        self.top[pile] = self.under[card]
        self.height[pile] -= 1
        self.face_down[pile] = min(self.face_down[pile], self.height[pile])
        if not self.height[pile]:
            self.filled ^= bits.bit(pile)
        self.touched |= bits.bit(pile)
        return card

    def shift(self, source: int, target: int, count: int) -> None:
        """Moves face-up cards, and turns up the card that they uncover."""
        card = last = self.top[source]
        for _ in range(count - 1):
            last = self.under[last]
        self.top[source] = self.under[last]
        self.under[last] = self.top[target]
        self.top[target] = card
        self.height[source] -= count
        self.height[target] += count
        self.filled |= bits.bit(target)
        self.touched |= bits.bit(source) | bits.bit(target)
        if self.height[source]:
            self.turn_up(source)
        else:
            self.filled ^= bits.bit(source)

    def turn_up(self, pile: int) -> None:
        if self.height[pile] and self.face_down[pile] == self.height[pile]:
            self.face_down[pile] -= 1
            self.touched |= bits.bit(pile)
            if not self.face[self.top[pile]]:
                self.has_news = True

    def bottom(self, pile: int) -> int:
        card = self.top[pile]
        for _ in range(self.height[pile] - 1):
            card = self.under[card]
        return card

    def cards_in(self, pile: int) -> list[tuple[int, bool]]:
        """Each face, bottom first, and whether it lies face down."""
        cards = []
        card = self.top[pile]
        for index in range(self.height[pile] - 1, -1, -1):
            cards.append((self.face[card], index < self.face_down[pile]))
            card = self.under[card]
        return cards[::-1]
