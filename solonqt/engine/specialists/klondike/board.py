"""A position that a search changes in place. docs/solver.md explains its terms.

Which twin a built card lies on is forgotten, since its run can always move over to the other twin
when that is bare. A free kind takes a child, and either of its twins can go up.

Drawing is no play. It changes nothing on the table, so it can always wait until a waste card is
played, and a play takes any card that draws alone would bring to the top.
"""

from solonqt.engine.specialists.klondike import shifts
from solonqt.engine.specialists.klondike.card_sets import ACES, KINGS, NOT_KINGS, PACK
from solonqt.engine.specialists.klondike.layout import CardMove, Layout
from solonqt.engine.toolkit import arrays, bits

_SAVED_WORDS = 9


class Board:
    """With `is_open`, every talon card is at hand, whatever the layout's draw and passes."""

    def __init__(self, layout: Layout, is_open: bool) -> None:
        self.is_open = is_open
        self.take_back = layout.take_back
        self.draw = layout.draw
        self.is_limited = layout.turns_left is not None and not is_open
        self.counts_draws = False  # If so, no card is forced up that has to be drawn first.
        self.hides_stock = False  # If so, only the top of the waste is in reach.
        self.log: list[CardMove] | None = None
        # By a card's index: the card that it hides or 0, and how many it hides.
        self.under = [0] * 52
        self.depth = [0] * 52
        # The talon as it was at the start, and by a card's index all that were before it.
        self.row = [0] * 52
        self.ahead = [0] * 52
        self._left = [0] * 53
        self._slots = 0
        self._memory = bytearray()
        self.make_room(128)
        self.load(layout)

    def load(self, layout: Layout) -> None:
        self.roots = self.bottoms = self.talon = 0
        self.built = layout.built
        self.up = layout.up
        for column in layout.columns:
            for depth, card in enumerate(column):
                self.stack(card, column[depth - 1] if depth else 0, depth)
            self._turn_up(column[-1])
        self.row_size = len(layout.row)
        for place, card in enumerate(layout.row):
            self.row[place] = card
        self.turned = layout.turned
        self.turns_left = (layout.turns_left or 0) if self.is_limited else 1
        self.read_row()
        self.find_free()

    def stack(self, card: int, under: int, depth: int) -> None:
        """Says where a card lies in a column at the start."""
        self.under[bits.lowest(card)] = under
        self.depth[bits.lowest(card)] = depth
        self.bottoms = self.bottoms & ~card if under else self.bottoms | card

    def read_row(self) -> None:
        """Makes the talon all of `row`."""
        self.talon = 0
        for place in range(self.row_size):
            self.ahead[bits.lowest(self.row[place])] = self.talon
            self.talon |= self.row[place]
        self.first_talon = self.talon
        self.find_reach()

    def make_room(self, slots: int) -> None:
        if slots > self._slots:
            self._memory = arrays.enlarged(self._memory, 8 * _SAVED_WORDS * slots)
            self._saved = arrays.of_words(self._memory)
            self._slots = slots

    def save(self, slot: int) -> None:
        saved, at = self._saved, slot * _SAVED_WORDS
        saved[at] = self.roots
        saved[at + 1] = self.built
        saved[at + 2] = self.up
        saved[at + 3] = self.talon
        saved[at + 4] = self.free
        saved[at + 5] = self.this_pass
        saved[at + 6] = self.reach
        saved[at + 7] = self.spare
        saved[at + 8] = self.turns_left << 16 | self.size << 8 | self.turned

    def restore(self, slot: int) -> None:
        saved, at = self._saved, slot * _SAVED_WORDS
        self.roots = saved[at]
        self.built = saved[at + 1]
        self.up = saved[at + 2]
        self.talon = saved[at + 3]
        self.free = saved[at + 4]
        self.this_pass = saved[at + 5]
        self.reach = saved[at + 6]
        self.spare = saved[at + 7]
        self.turns_left = saved[at + 8] >> 16
        self.size = saved[at + 8] >> 8 & 255
        self.turned = saved[at + 8] & 255

    def key(self) -> int:
        """56 bits that tell where every card is, but not how far the talon is turned.

        The roots tell which cards are hidden. In a suit whose ace is up, the lowest card in the
        key is the top of the foundation. The cards that are left over are built.
        """
        aces = self.up & ACES
        started = (aces | aces >> 12 | aces >> 24 | aces >> 36) & 15
        return started << 52 | self.roots | self.talon | shifts.foundation_tops(self.up)

    def hidden(self) -> int:
        return PACK ^ (self.roots | self.built | self.up | self.talon)

    def fits(self) -> int:
        """The cards for which a column has a place."""
        if bits.count(self.roots | self.built & KINGS) < 7:
            return self.free >> 1 & NOT_KINGS | KINGS
        return self.free >> 1 & NOT_KINGS

    def place_of(self, card: int) -> int:
        """How many talon cards are before this one."""
        return bits.count(self.talon & self.ahead[bits.lowest(card)])

    def places_of(self, cards: int) -> int:
        """A bit for the place of each of those that are in the talon."""
        cards &= self.talon
        places = 0
        while cards:
            places |= bits.bit(self.place_of(cards & ~(cards - 1)))
            cards &= cards - 1
        return places

    def draws_to(self, card: int) -> int:
        """How many times `S-S` brings `card`, which is within reach, to the top of the waste."""
        place, draw = self.place_of(card), self.draw
        if card & self.this_pass:
            return (place + draw - self.turned) // draw
        return (self.size + draw - 1 - self.turned) // draw + 1 + (place + draw) // draw

    def play(self, play: int) -> None:
        """Makes the play, and all that are then forced."""
        self.make(play)
        self.settle()

    def make(self, play: int) -> None:
        card, rises = shifts.card_of(play), shifts.goes_up(play)
        if self.is_open:
            self._prepare(card, rises, play & PACK)
        self.move(card, rises)

    def draw_once(self) -> None:
        """`S-S`, for a caller that follows the waste card by card."""
        if self.turned < self.size:
            self.turned = min(self.turned + self.draw, self.size)
        else:
            self.turned = 0
            self.turns_left -= self.is_limited
        self.find_reach()

    def settle(self) -> None:
        card = self.forced()
        while card:
            self.move(card, True)
            card = self.forced()

    def forced(self) -> int:
        """A safe card that can go up at no cost to any other, or 0."""
        at_hand = (self.roots | self.built) & self.free | self.spare
        cards = self.safe_cards() & at_hand
        return cards & ~(cards - 1)

    def safe_cards(self) -> int:
        return shifts.safe_cards(self.up, self.take_back)

    def move(self, card: int, rises: bool) -> None:
        if self.log is not None:
            self._note(card, rises)
        if card & self.talon:
            if self.is_limited and not card & self.this_pass:
                self.turns_left -= 1
            self.turned = self.place_of(card)
            self.talon ^= card
            self.find_reach()
        elif card & self.roots:
            self.roots ^= card
            self._turn_up(self.under[bits.lowest(card)])
        elif card & self.built:
            self.built ^= card
        else:
            self.up ^= card
        if rises:
            self.up |= card
        else:
            self.built |= card
        self.find_free()

    def find_free(self) -> None:
        self.free = shifts.free_kinds(self.roots | self.built, self.built)

    def find_reach(self) -> None:
        """Works out the talon cards that can be taken next, and the spare ones among them.

        Taking a spare card leaves every other card as easy to reach as before, for good.
        """
        if self.is_open:
            self.this_pass = self.reach = self.talon
            self.spare = 0 if self.counts_draws else self.talon
            self.size = self.turned = 0
            return
        size = 0
        for place in range(self.row_size):
            self._left[size] = self.row[place]
            size += self.row[place] & self.talon != 0
        self.size = size
        last = self._left[size - 1] if size else 0
        next_pass = self._drawn_from(self.draw - 1) | last
        self.this_pass = self._drawn_from(self.turned - 1) | last if self.turned else next_pass
        self.reach = self.this_pass | next_pass if self.turns_left else self.this_pass
        top = self._left[self.turned - 1] if self.turned else 0
        if self.hides_stock:
            self.this_pass = self.reach = top
        self.spare = 0
        if self.draw == 1:
            self.spare = top  # It costs no draws, and draw 1 has no rhythm to upset.
        elif not (self.is_limited or self.counts_draws) and self.reach == next_pass:
            # No card lies behind the last one, and this pass has nothing that a new one lacks.
            self.spare = last

    def _drawn_from(self, place: int) -> int:
        cards = 0
        while place < self.size:
            cards |= self._left[place]
            place += self.draw
        return cards

    def _turn_up(self, card: int) -> None:
        # A king at the very bottom has nowhere to go but up, so it counts as built.
        if card & self.bottoms & KINGS:
            self.built |= card
        else:
            self.roots |= card

    def _prepare(self, card: int, rises: bool, chain: int) -> None:
        """Brings down the chain from its highest card, and sends up what must go before `card`."""
        while chain:
            link = bits.bit(bits.highest(chain | shifts.twins(chain)))
            link = chain & (link | shifts.twins(link))
            chain ^= link
            self.move(link, False)
        if rises:
            first = card
            while shifts.previous_in_suit(first) & self.talon:
                first = shifts.previous_in_suit(first)
            while first != card:
                self.move(first, True)
                first = shifts.next_in_suit(first)

    def _note(self, card: int, rises: bool) -> None:
        if self.log is not None:
            self.log.append((card, rises))
