"""The ten columns of one position, and the moves between them."""

from solonqt.engine.specialists.spider.codes import DEAL, EMPTY, FACE_DOWN, RANK_BITS, UNSEEN, WIDE
from solonqt.engine.specialists.spider.columns import ColumnStore
from solonqt.engine.toolkit import arrays

MOST_MOVES = 1080  # Twelve cards from each column to each other one.


class SpiderBoard:
    def __init__(self, columns: ColumnStore, cards: list[list[int]], stock: list[int]) -> None:
        """`cards` are those of the columns, bottom first. `stock` has the next card first."""
        self.columns = columns
        self.rows = len(stock) // WIDE
        self._memory: list[bytearray] = []
        self.piles = arrays.new_ints(self._memory, WIDE)
        self.moves = arrays.new_ints(self._memory, MOST_MOVES)
        self.stock = arrays.new_ints(self._memory, len(stock))
        for index in range(len(stock)):
            self.stock[index] = stock[index]
        for place in range(WIDE):
            for card in cards[place]:
                self.piles[place] = self.columns.put(self.piles[place], card)

    def position(self) -> list[int]:
        return [self.piles[place] for place in range(WIDE)]

    def set_position(self, position: list[int]) -> None:
        for place in range(WIDE):
            self.piles[place] = position[place]

    def visible_cards(self) -> list[list[int]]:
        """Those of each column, bottom first, as a player sees them."""
        found = []
        for place in range(WIDE):
            cards = []
            pile = self.piles[place]
            while pile != EMPTY:
                card = self.columns.top[pile]
                cards.append(UNSEEN + FACE_DOWN if card & FACE_DOWN else card)
                pile = self.columns.below[pile]
            found.append(cards[::-1])
        return found

    def list_moves(self, every: bool) -> int:
        """Write the moves between columns to `moves`, and return how many there are.

        Unless `every`, leave out those that seldom help: one to any space but the first, a whole
        column to a space, and part of a run that does not make a longer one.
        """
        columns = self.columns
        accepting = 0  # A bit for each rank that some column takes.
        spaces = 0
        for target in range(WIDE):
            if self.piles[target] != EMPTY:
                accepting |= 1 << (columns.top[self.piles[target]] & RANK_BITS)
            elif every or not spaces:
                spaces |= 1 << target
        found = 0
        for source in range(WIDE):
            pile = self.piles[source]
            run = columns.run[pile]
            top = columns.top[pile]
            rank = top & RANK_BITS
            if not (run and (spaces or accepting >> (rank + 1) & ((1 << run) - 1))):
                continue
            for target in range(WIDE):
                other = self.piles[target]
                if other != EMPTY:
                    count = (columns.top[other] & RANK_BITS) - rank
                    if not 0 < count <= run:
                        continue
                    joins = columns.top[other] == top + count
                    if every or count == run or (joins and columns.run[other] + count > run):
                        self.moves[found] = count << 8 | source << 4 | target
                        found += 1
                elif every:
                    for count in range(1, run + 1):
                        self.moves[found] = count << 8 | source << 4 | target
                        found += 1
                elif spaces >> target & 1 and run < columns.height[pile]:
                    self.moves[found] = run << 8 | source << 4 | target
                    found += 1
        return found

    def is_legal(self, move: int) -> bool:
        if move == DEAL:
            return self.can_deal()
        pile = self.piles[move >> 4 & 15]
        other = self.piles[move & 15]
        gap = (self.columns.top[other] & RANK_BITS) - (self.columns.top[pile] & RANK_BITS)
        return move >> 8 <= self.columns.run[pile] and (other == EMPTY or gap == move >> 8)

    def play(self, move: int) -> None:
        pile = self.piles[move >> 4 & 15]
        self.piles[move & 15] = self.columns.put_run(
            self.piles[move & 15], self.columns.top[pile], move >> 8
        )
        self.piles[move >> 4 & 15] = self.columns.take(pile, move >> 8)

    def can_deal(self) -> bool:
        """If a row is left."""
        cards = 0
        has_space = False
        for place in range(WIDE):
            cards += self.columns.height[self.piles[place]]
            has_space = has_space or self.piles[place] == EMPTY
        return cards < WIDE or not has_space

    def deal(self, row: int) -> None:
        for place in range(WIDE):
            card = self.stock[WIDE * row + place]
            self.piles[place] = self.columns.put_run(self.piles[place], card, 1)

    def filling_move(self, row: int) -> int:
        """The move into the first space that is cheapest once the row is dealt.

        Ask only while `can_deal` is false: then some column has a card to spare.
        """
        columns = self.columns
        target = 0
        while self.piles[target] != EMPTY:
            target += 1
        best = least = 0
        for source in range(WIDE):
            pile = self.piles[source]
            landing = self.stock[WIDE * row + source]
            for count in range(1, min(columns.run[pile], columns.height[pile] - 1) + 1):
                moved = columns.put_run(EMPTY, columns.top[pile], count)
                change = (
                    columns.cost_with_run(moved, self.stock[WIDE * row + target], 1)
                    + columns.cost_with_run(columns.take(pile, count), landing, 1)
                    - columns.cost_with_run(pile, landing, 1)
                )
                if not best or change < least:
                    best, least = count << 8 | source << 4 | target, change
        return best

    def cost(self) -> int:
        total = 0
        for place in range(WIDE):
            total += self.columns.cost[self.piles[place]]
        return total

    def cost_change(self, move: int) -> int:
        columns = self.columns
        pile = self.piles[move >> 4 & 15]
        other = self.piles[move & 15]
        return (
            columns.cost[columns.take(pile, move >> 8)]
            + columns.cost_with_run(other, columns.top[pile], move >> 8)
            - columns.cost[pile]
            - columns.cost[other]
        )

    def cost_once_dealt(self, row: int) -> int:
        """An estimate if there are spaces, which have to be filled first."""
        total = 0
        for place in range(WIDE):
            pile = self.piles[place]
            total += self.columns.cost_with_run(pile, self.stock[WIDE * row + place], 1)
            if pile == EMPTY:
                total += self.columns.filling
        return total

    def is_clear(self) -> bool:
        for place in range(WIDE):  # noqa: SIM110 - a generator is slow when compiled.
            if self.piles[place] != EMPTY:
                return False
        return True

    def shows_unseen(self) -> bool:
        for place in range(WIDE):  # noqa: SIM110
            if self.columns.top[self.piles[place]] == UNSEEN:
                return True
        return False

    def family(self) -> int:
        """A hash that positions share if they differ only in where their top sequences lie."""
        mixed = 0
        for place in range(WIDE):
            mixed = (mixed * 1000003 + self.columns.base[self.piles[place]]) & 0x7FFFFFFF
        return (mixed * 1540483477) >> 24 & 0x7FFFFFFF
