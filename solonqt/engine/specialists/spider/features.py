"""Finds the features that a position has, by the numbers that `feature_kinds` gives them."""

from solonqt.core.cards import KING
from solonqt.engine.specialists.spider.codes import EMPTY, FACE_DOWN, RANK_BITS, UNSEEN, WIDE
from solonqt.engine.specialists.spider.columns import ColumnStore
from solonqt.engine.specialists.spider.feature_kinds import (
    FACE_DOWN_CARDS,
    FITS,
    IN_RUN,
    JOINS,
    KING_RUN,
    NEWS,
    OPEN_COLUMNS,
    RANKS_MISSING,
    RUN_HEAD,
    RUN_LENGTH,
    RUN_TAIL,
    RUNS,
    SHAPE,
    SPACES,
    SUITS_DONE,
    SUITS_IN_PLAY,
    SURPLUS,
    TIDY_COLUMNS,
    TOP_RANKS,
    TOP_SEQUENCE,
    UNDER_KING,
    WANTED,
)
from solonqt.engine.toolkit import arrays, bits

SLOTS = 1024  # For the columns whose summaries are remembered.
ONE_SUIT = 0x3FFE  # The ace to the king, in a set of cards.
PACK = 104

# What the highest card of a run lies on.
FLOOR, HIDDEN_CARD, OTHER_SUIT, HIGHER_CARD, LOWER_CARD = range(5)


class SpiderFeatures:
    """`list_column` and `list_table` write to `found`, and return how many they wrote."""

    def __init__(self) -> None:
        self._memory: list[bytearray] = []
        self.found = arrays.new_ints(self._memory, 5 * PACK)
        # By slot. Sets of cards have a bit for each card's code.
        self.ranks = arrays.new_words(self._memory, SLOTS)  # Four bits count each rank.
        self.cards = arrays.new_words(self._memory, SLOTS)
        self.near_cards = arrays.new_words(self._memory, SLOTS)  # Under one break at most.
        self.heads = arrays.new_words(self._memory, SLOTS)
        self.tails = arrays.new_words(self._memory, SLOTS)
        self.covered = arrays.new_words(self._memory, SLOTS)  # 16 bits of ranks for each break.
        self.breaks = arrays.new_ints(self._memory, SLOTS)
        self.hidden = arrays.new_ints(self._memory, SLOTS)
        self.sequence_head = arrays.new_ints(self._memory, SLOTS)  # The top sequence's, as a rank.
        self.clear_table()

    def list_column(self, columns: ColumnStore, column: int, slot: int) -> int:
        """Also keeps in the slot what `add_to_table` needs of the column."""
        found = self.found
        ranks = cards = near_cards = heads = tails = covered = 0
        count = breaks = runs = top_runs = sequence_head = has_king = 0
        is_unseen = 1 if columns.top[column] == UNSEEN else 0
        if is_unseen:
            column = columns.below[column]
        while columns.run[column]:
            tail = columns.top[column]
            length = columns.run[column]
            head = tail + length - 1
            rank = head & RANK_BITS
            for card in range(tail, head + 1):
                column = columns.below[column]
                ranks += bits.bit(4 * (card & RANK_BITS))
                cards |= bits.bit(card)
                if card != head:
                    found[count] = IN_RUN + (card & RANK_BITS) - 1
                    count += 1
            ground = self._ground(columns, column, rank)
            depth = min(breaks + 1, 4) if runs else 0
            found[count] = RUN_HEAD + 13 * (3 * ground + min(breaks, 2)) + rank - 1
            found[count + 1] = RUN_TAIL + 13 * depth + (tail & RANK_BITS) - 1
            found[count + 2] = RUN_LENGTH + 13 * min(breaks, 1) + length - 1
            count += 3
            heads |= bits.bit(head)
            tails |= bits.bit(tail)
            runs += 1
            if rank == KING:
                has_king = 1
                found[count] = KING_RUN + length - 1
                count += 1
            if breaks <= 1:
                near_cards = cards
            if not breaks:
                top_runs, sequence_head = runs, rank
            if ground >= HIGHER_CARD:
                if breaks < 2:
                    covered |= bits.bit(16 * breaks + (columns.top[column] & RANK_BITS))
                breaks += 1
        hidden = columns.height[column]
        found[count] = SHAPE + 36 * is_unseen + 6 * min(hidden, 5) + min(breaks, 5)
        found[count + 1] = RUNS + 20 * min(hidden, 1) + 10 * min(breaks, 1) + min(runs, 9)
        found[count + 2] = TOP_SEQUENCE + min(top_runs, 5)
        found[count + 3] = UNDER_KING + min(hidden, 5)
        self.ranks[slot] = ranks
        self.cards[slot] = cards
        self.near_cards[slot] = near_cards
        self.heads[slot] = heads
        self.tails[slot] = tails
        self.covered[slot] = covered
        self.breaks[slot] = breaks
        self.hidden[slot] = hidden
        self.sequence_head[slot] = sequence_head
        return count + 3 + has_king

    def clear_table(self) -> None:
        self.all_ranks = self.all_cards = self.all_near_cards = 0
        self.all_heads = self.all_tails = self.near_heads = self.near_tails = 0
        self.top_ranks = self.wanted_ranks = self.all_covered = 0
        self.tidy_open = self.tidy_hiding = 0
        self.height = self.face_down = self.open_columns = self.spaces = self.news = 0

    def add_to_table(self, columns: ColumnStore, column: int, slot: int) -> None:
        self.all_ranks += self.ranks[slot]
        self.all_cards |= self.cards[slot]
        self.all_near_cards |= self.near_cards[slot]
        self.all_heads |= self.heads[slot]
        self.all_tails |= self.tails[slot]
        self.near_heads |= self.heads[slot] & self.near_cards[slot]
        self.near_tails |= self.tails[slot] & self.near_cards[slot]
        self.all_covered |= self.covered[slot]
        self.height += columns.height[column]
        self.face_down += self.hidden[slot]
        if not self.hidden[slot]:
            self.open_columns += 1
        if not self.breaks[slot]:
            if self.hidden[slot]:
                self.tidy_hiding += 1
            else:
                self.tidy_open += 1
        if column == EMPTY:
            self.spaces += 1
        elif columns.top[column] == UNSEEN:
            self.news += 1
        else:
            self.top_ranks |= bits.bit(columns.top[column] & RANK_BITS)
            self.wanted_ranks |= bits.bit(self.sequence_head[slot] + 1)

    def list_table(self, rows: int, suits: int) -> int:
        """For the columns added since `clear_table`, with so many rows left to deal."""
        found = self.found
        done = min(max(PACK - self.height - WIDE * rows, 0) // KING, 7)
        surplus = wanted = 0
        for rank in range(1, KING):
            children = self.all_ranks >> 4 * rank & 15
            parents = self.all_ranks >> 4 * rank + 4 & 15
            surplus += max(children - parents, 0)
            if self.wanted_ranks >> rank + 1 & 1:
                wanted += max(8 - done - parents, 0)
        unseen = self.face_down + self.news + WIDE * rows
        found[0] = NEWS + 4 * rows + min(self.news, 3)
        found[1] = SPACES + 10 * min(rows, 1) + 5 * min(self.news, 1) + min(self.spaces, 4)
        found[2] = SUITS_DONE + done
        found[3] = FACE_DOWN_CARDS + min((self.face_down + 2) // 3, 15)
        found[4] = OPEN_COLUMNS + self.open_columns
        found[5] = SURPLUS + min(surplus // 2, 9)
        found[6] = JOINS + min(bits.count(self.all_heads & self.all_tails >> 1) // 2, 9)
        found[7] = JOINS + 10 + min(bits.count(self.near_heads & self.near_tails >> 1), 9)
        found[8] = TOP_RANKS + bits.count(self.top_ranks >> 2)
        found[9] = WANTED + min(8 * wanted // max(unseen, 1), 8)
        found[10] = SUITS_IN_PLAY + suits // 2
        found[11] = TIDY_COLUMNS + min(self.tidy_open, 6)
        found[12] = TIDY_COLUMNS + 7 + min(self.tidy_hiding, 6)
        found[13] = FITS + min(bits.count(self.wanted_ranks & self.all_covered), 7)
        found[14] = FITS + 8 + min(bits.count(self.wanted_ranks & self.all_covered >> 16), 7)
        count = 15
        for start in range(0, FACE_DOWN, 16):
            if cards := self.all_cards >> start & ONE_SUIT:
                near_cards = self.all_near_cards >> start & ONE_SUIT
                found[count] = RANKS_MISSING + min(KING - bits.count(cards), 4)
                found[count + 1] = RANKS_MISSING + 5 + min(KING - bits.count(near_cards), 4)
                count += 2
        return count

    def _ground(self, columns: ColumnStore, column: int, rank: int) -> int:
        """What a run with a head of that rank lies on, if it lies on this column."""
        under = columns.top[column]
        if column == EMPTY:
            return FLOOR
        if under & FACE_DOWN:
            return HIDDEN_CARD
        if under & RANK_BITS == rank + 1:
            return OTHER_SUIT
        return HIGHER_CARD if under & RANK_BITS > rank else LOWER_CARD
