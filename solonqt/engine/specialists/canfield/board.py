"""The position that a Canfield search works on, and its plays.

The *talon* is the waste and the stock as one row. Drawing changes nothing on the table, so it can
always wait until a waste card is played: a play takes any card that draws alone would bring to
the top. A play is a number: its card, plus 64 times its target, which is a column or `UP`, plus
`THEN_UP` if the card that it uncovers goes up next.
"""

from solonqt.engine.specialists.canfield import cards
from solonqt.engine.specialists.canfield.layout import (
    DRAW_PLAY,
    FOUNDATION,
    RESERVE,
    TALON,
    CanfieldLayout,
    Carried,
)
from solonqt.engine.toolkit import bits

UP = FOUNDATION
_TALON, _RESERVE = TALON, RESERVE
THEN_UP = 512
DRAW = DRAW_PLAY
NO_PLAY = 63
WORDS = 6  # The size of a saved position.
_LONGEST_ROW = 42
_LARGEST_RESERVE = 15


class CanfieldBoard:
    def __init__(self, layout: CanfieldLayout) -> None:
        if len(layout.row) > _LONGEST_ROW or len(layout.reserve) > _LARGEST_RESERVE:
            raise ValueError("No game of Canfield has so large a stock or reserve.")
        self.draw = layout.draw
        self.partial_runs = layout.partial_runs
        self.limited = layout.turns_left is not None
        self.saves_draws = False  # Whether draws count as a loss even where passes are unlimited.
        self.forgets_links = False  # See `column_key`.
        self.met_ring = False  # Whether a run was kept from a parent only by lying under it.
        self.log: list[Carried] | None = None

        # The cards as they were at the start. The reserve's top card is `reserve[left]`.
        self.row = layout.row + [0] * (52 - len(layout.row))
        self.reserve = [0, *layout.reserve] + [0] * (15 - len(layout.reserve))
        self.in_row = bits.below(len(layout.row))  # The indices whose cards are still there.
        self.size = len(layout.row)
        self.turned = layout.turned
        self.turns_left = 1 if layout.turns_left is None else layout.turns_left
        self.left = len(layout.reserve)
        self.index = [0] * 52
        self.reserve_top = [0] * 16  # As sets, by how many cards are left.
        self.reserve_cards = [0] * 16
        self.talon = self.this_pass = self.reach = 0
        self.index_cards()

        self.up = self.heights = 0
        for card in layout.up:
            self._raise(card)
        self.top = [0] * 4
        self.bottom = [0] * 4
        self.length = [0] * 4
        self.tops = self.bottoms = 0
        self.links = 0  # The cards that lie on the other twin than their own: see `parent_of`.
        for column, pile in enumerate(layout.columns):
            for card in pile:
                self._put(column, card, card, 1)
        self.moves = 0  # Those of the plain rules since the start, with the draws.

    def index_cards(self) -> None:
        """Call this after changing the cards of `row` or `reserve`."""
        self.talon = 0
        rest = self.in_row
        while rest:
            index = bits.lowest(rest)
            rest &= rest - 1
            self.index[self.row[index]] = index
            self.talon |= bits.bit(self.row[index])
        for left in range(1, self.left + 1):
            self.reserve_top[left] = bits.bit(self.reserve[left])
            self.reserve_cards[left] = self.reserve_cards[left - 1] | self.reserve_top[left]

    # What can be read off the position.

    def is_won(self) -> bool:
        return self.up == cards.PACK

    def in_columns(self) -> int:
        return cards.PACK ^ self.up ^ self.talon ^ self.reserve_cards[self.left]

    def parent_of(self, card: int) -> int:
        """The card that `card` lies on."""
        second = (card >= 26) != (self.links >> card & 1 != 0)
        return cards.FIRST_PARENT[card] + (26 if second else 0)

    def column_of(self, card: int) -> int:
        while not self.bottoms >> card & 1:
            card = self.parent_of(card)
        column = 0
        while not self.length[column] or self.bottom[column] != card:
            column += 1
        return column

    def cards_from(self, column: int, card: int) -> int:
        """The length of the run that `card` leads."""
        if card == self.bottom[column]:
            return self.length[column]
        count, above = 1, self.top[column]
        while above != card:
            count, above = count + 1, self.parent_of(above)
        return count

    def place_of(self, card: int) -> int:
        """How many cards come before this one in the talon."""
        return bits.count(self.in_row & bits.below(self.index[card]))

    def stock(self) -> int:
        """The indices in the row of the cards that this pass has yet to draw."""
        stock = self.in_row
        for _ in range(self.turned):
            stock &= stock - 1
        return stock

    def waste_top(self) -> int:
        """As a set."""
        return bits.bit(self.row[bits.highest(self.in_row ^ self.stock())]) if self.turned else 0

    def comes_this_pass(self, place: int) -> bool:
        gap = place + 1 - self.turned
        return gap >= 0 and (self.draw == 1 or gap % 3 == 0 or place + 1 == self.size)

    def draws_to(self, place: int) -> int:
        """How often `S-S` is played to bring a card within reach to the top of the waste."""
        if self.comes_this_pass(place):
            return self._draws(place + 1 - self.turned)
        return self._draws(self.size - self.turned) + 1 + self._draws(place + 1)

    def _draws(self, count: int) -> int:
        return count if self.draw == 1 else (count + 2) // 3

    def find_reach(self) -> None:
        """Sets `this_pass` and `reach`: the talon's cards that can be taken now, and at all."""
        this_pass = next_pass = card = 0
        place = 0
        now = self.turned or self.draw
        later = self.draw
        rest = self.in_row
        while rest:
            card = bits.bit(self.row[bits.lowest(rest)])
            rest &= rest - 1
            place += 1
            if place == now:
                this_pass |= card
                now += self.draw
            if place == later:
                next_pass |= card
                later += self.draw
        self.this_pass = this_pass | card
        self.reach = self.this_pass | next_pass if self.turns_left else self.this_pass

    # Plays.

    def play(self, play: int) -> None:
        """Makes the play, and all that are then forced."""
        self.make(play)
        while forced := self.forced():
            self.carry(bits.lowest(forced), UP)

    def make(self, play: int) -> None:
        """Makes the play alone."""
        if play & THEN_UP:
            uncovered = self.parent_of(play & 63)
            self.carry(play & 63, play >> 6 & 7)
            self.carry(uncovered, UP)
        elif play == DRAW:
            self.turned = min(self.size, self.turned + self.draw)
        elif play != NO_PLAY:
            self.carry(play & 63, play >> 6)

    def forced(self) -> int:
        """The cards that can go up at no loss."""
        safe = cards.safe_for(self.up)
        if on_board := safe & (self.tops | self.reserve_top[self.left]):
            return on_board
        safe &= self.talon
        rest = safe
        while rest:
            if not self._is_spare(self.place_of(bits.lowest(rest))):
                safe ^= bits.bit(bits.lowest(rest))
            rest &= rest - 1
        return safe

    def _is_spare(self, place: int) -> bool:
        """Whether taking this talon card leaves every other as easy to reach, for good."""
        if self.limited or self.saves_draws:
            # The waste's top costs no draws. Taking it shifts only later passes of draw 3.
            return place + 1 == self.turned and (self.draw == 1 or not self.turns_left)
        if self.draw == 1:
            return True
        # No card lies behind the last one, and a waste in step has nothing that a new pass lacks.
        return place + 1 == self.size and (self.turned % 3 == 0 or self.turned == self.size)

    def carry(self, card: int, target: int) -> None:
        """Moves `card` with all that lie on it."""
        top, count, draws = card, 1, 0
        if self.talon >> card & 1:
            source = _TALON
            draws = self._take(card)
        elif self.reserve_top[self.left] >> card & 1:
            source = _RESERVE
            self.left -= 1
        else:
            source = self.column_of(card)
            top, count = self.top[source], self.cards_from(source, card)
            if count < self.length[source] and not self.partial_runs:
                self.moves += 2 * count - 2  # It is ferried, card by card.
            self._lift(source, card, count)
        if target == UP:
            self._raise(card)
        else:
            self._put(target, card, top, count)
        self.moves += draws + 1
        if self.log is not None:
            self.log.append((card, source, target, count, draws))

    def _take(self, card: int) -> int:
        """At the first chance, since waiting a pass leaves the same talon. Returns the draws."""
        place = self.place_of(card)
        draws = self.draws_to(place)
        if self.limited and not self.comes_this_pass(place):
            self.turns_left -= 1
        self.talon ^= bits.bit(card)
        self.in_row ^= bits.bit(self.index[card])
        self.size -= 1
        self.turned = place
        return draws

    def _lift(self, column: int, card: int, count: int) -> None:
        self.tops ^= bits.bit(self.top[column])
        self.length[column] -= count
        if self.length[column]:
            self.top[column] = self.parent_of(card)
            self.tops |= bits.bit(self.top[column])
            self.links &= ~bits.bit(card)
            return
        self.bottoms ^= bits.bit(card)
        if self.left:
            self._put(column, self.reserve[self.left], self.reserve[self.left], 1)
            self.left -= 1

    def _put(self, column: int, card: int, top: int, count: int) -> None:
        if self.length[column]:
            self.tops ^= bits.bit(self.top[column])
            if (card >= 26) != (self.top[column] >= 26):
                self.links |= bits.bit(card)
        else:
            self.bottom[column] = card
            self.bottoms |= bits.bit(card)
        self.top[column] = top
        self.tops |= bits.bit(top)
        self.length[column] += count

    def _raise(self, card: int) -> None:
        self.up |= bits.bit(card)
        self.heights += bits.bit(4 * cards.SUIT[card])

    # Keys and copies.

    def stock_key(self) -> int:
        """Which cards are in the talon, in the reserve and up; and so which are in the columns."""
        return self.in_row << 20 | self.heights << 4 | self.left

    def column_key(self) -> int:
        """50 bits that tell how those cards lie, whatever the order of the columns.

        Twins that both lie on cards have the same link, since they cannot share a parent.

        With partial runs, it hardly matters which twin a run lies on: the run can move over
        whenever the other is bare. The one exception is a column so long that a run's parent lies
        on the run itself. So a search that forgets links proves a loss unless it `met_ring`.
        """
        key = 0
        rest = self.bottoms
        while rest:
            key = key << 6 | bits.lowest(rest) + 1
            rest &= rest - 1
        return key << 26 | (0 if self.forgets_links else cards.kinds_of(self.links))

    def save(self, words: memoryview, at: int) -> None:
        ends = lengths = 0
        for column in range(4):
            ends = ends << 12 | self.top[column] << 6 | self.bottom[column]
            lengths = lengths << 6 | self.length[column]
        words[at] = self.stock_key()
        words[at + 1] = self.talon << 12 | self.size << 6 | self.turned
        words[at + 2] = self.up << 2 | self.turns_left
        words[at + 3] = self.links
        words[at + 4] = ends
        words[at + 5] = bits.shifted(self.moves, 24) | lengths

    def load(self, words: memoryview, at: int) -> None:
        word = words[at]
        self.in_row, self.heights, self.left = word >> 20, word >> 4 & 0xFFFF, word & 15
        word = words[at + 1]
        self.talon, self.size, self.turned = word >> 12, word >> 6 & 63, word & 63
        self.up, self.turns_left = words[at + 2] >> 2, words[at + 2] & 3
        self.links = words[at + 3]
        ends, word = words[at + 4], words[at + 5]
        self.tops = self.bottoms = 0
        for column in range(3, -1, -1):
            self.top[column], self.bottom[column] = ends >> 6 & 63, ends & 63
            self.length[column] = word & 63
            if word & 63:
                self.tops |= bits.bit(ends >> 6 & 63)
                self.bottoms |= bits.bit(ends & 63)
            ends >>= 12
            word >>= 6
        self.moves = word
