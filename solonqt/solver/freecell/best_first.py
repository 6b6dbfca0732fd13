"""FreeCell's search: the position that looks nearest to a win is expanded first.

Every legal move is tried, with two exceptions. Of several empty cells or columns only one is
used, since they are alike. And safe cards go up at once: `safe_pile` has the argument.
A *detour* is a move that is not to a foundation. Wins differ in length only by their detours.
"""

from solonqt.engine.toolkit import arrays, bits
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.position_table import PositionTable
from solonqt.engine.toolkit.priority_queue import PriorityQueue
from solonqt.solver.freecell import board
from solonqt.solver.freecell.board import FreeCellBoard

_NODE_WORDS = 3  # The two of the key, then the parent, the detours so far, the card and its spot.
_CHECK_EVERY = 16  # Positions expanded.
_ONE_SUIT = 0x11111111111111


class FreeCellSearch:
    def __init__(self, spots: list[int], cells: int, room: int, budget: Budget, work: int) -> None:
        """It stores at most `room` positions, and counts `work` for each that it expands."""
        self.expanded = 0
        self.detours = -1  # Those of the best win, once there is one.
        self._budget = budget
        self._work = work
        self._board = FreeCellBoard(spots)
        self._piles = board.COLUMNS + cells
        self._met = PositionTable(room, True)
        self._waiting = PriorityQueue(True)
        self._memory = bytearray(8 * _NODE_WORDS * 1024)
        self._nodes = arrays.of_words(self._memory)
        self._room = 1024
        self._count = 0
        self._weights = [0] * 11
        self._path = [(0, 0)]  # That win, without the safe cards.
        self._needed = 0

    def find_win(self, weights: tuple[int, ...]) -> bool:
        """False proves that there is none."""
        self._begin(weights)
        while self.detours < 0 and self._waiting.count:
            self._expand(self._waiting.pop())
        return self.detours >= 0

    def shorten(self, weights: tuple[int, ...], most: int) -> None:
        """Search again for wins with fewer detours, expanding at most `most` positions."""
        if self.detours:
            self._begin(weights)
            while most and self.detours and self._waiting.count:
                most -= 1
                self._expand(self._waiting.pop())

    def _begin(self, weights: tuple[int, ...]) -> None:
        for index in range(len(weights)):
            self._weights[index] = weights[index]
        self._count = 0
        self._met.clear()
        self._waiting.clear()
        self._board.set_key(0, 0)
        self._add(0, 0, 0, 0)

    def line(self) -> list[tuple[int, int]]:
        """The best win, as each card that moves and the spot that it goes to."""
        table = self._board
        table.set_key(0, 0)
        moves = []
        for card, spot in self._path:
            if card:
                moves.append((card, spot))
                table.play(card, spot)
            while (pile := table.safe_pile()) >= 0:
                moves.append((table.tops[pile], board.FOUNDATION))
                table.send_up(pile)
        return moves

    def _path_to(self, node: int) -> list[tuple[int, int]]:
        path = []
        while node:
            word = self._nodes[_NODE_WORDS * node + 2]
            path.append((word >> 8 & 255, word & 255))
            node = word >> 32
        return [(0, 0), *path[::-1]]  # Safe cards may go up before the first move.

    def _expand(self, node: int) -> int:
        if self.expanded % _CHECK_EVERY == 0:
            self._budget.check(_CHECK_EVERY * self._work)
        self.expanded += 1
        table = self._board
        table.set_key(self._nodes[_NODE_WORDS * node], self._nodes[_NODE_WORDS * node + 1])
        table.keep()
        detours = self._nodes[_NODE_WORDS * node + 2] >> 16 & 0xFFFF
        # `set_key` leaves the empty cells and columns last.
        cells = self._piles
        while table.tops[cells - 1] == board.CELL:
            cells -= 1
        columns = board.COLUMNS
        while columns and table.tops[columns - 1] == board.TABLE:
            columns -= 1
        longest = (self._piles - cells + 1) << (board.COLUMNS - columns)
        for source in range(cells):
            card = table.tops[source]
            if card == board.TABLE:
                continue
            if table.can_go_up(source):
                table.send_up(source)
                self._add(node, detours, card, board.FOUNDATION)
                table.restore()
            if source < board.COLUMNS and cells < self._piles:
                self._try(node, detours, card, source, cells)
            for length in range(1, longest + 1):
                for target in range(columns):
                    if table.fits(card, table.tops[target]):
                        self._try(node, detours, card, source, target)
                if columns < board.COLUMNS and 2 * length <= longest:
                    self._try(node, detours, card, source, columns)
                if not table.fits(card, table.under[card]):
                    break
                card = table.under[card]
        return 0

    def _try(self, node: int, detours: int, card: int, source: int, target: int) -> int:
        spot = self._board.tops[target]
        self._board.move(card, source, target)
        self._add(node, detours + 1, card, spot)
        self._board.restore()
        return 0

    def _add(self, parent: int, detours: int, card: int, spot: int) -> int:
        """Send up the safe cards, and queue the position if it is new."""
        table = self._board
        while (pile := table.safe_pile()) >= 0:
            table.send_up(pile)
        known = self._met.add(table.key[0], table.key[1], detours)
        if known >= 0:
            # A shorter way to a position is followed only when the length is what matters.
            if known <= detours or self.detours < 0:
                return 0
            self._met.put(table.key[0], table.key[1], detours)
        cost = self._cost()
        if 0 <= self.detours <= detours + self._needed:
            return 0
        node = self._count
        self._count += 1
        if node == self._room:
            self._room *= 2
            self._memory = arrays.enlarged(self._memory, 8 * _NODE_WORDS * self._room)
            self._nodes = arrays.of_words(self._memory)
        self._nodes[_NODE_WORDS * node] = table.key[0]
        self._nodes[_NODE_WORDS * node + 1] = table.key[1]
        self._nodes[_NODE_WORDS * node + 2] = (
            bits.shifted(parent, 32) | bits.shifted(min(detours, 0xFFFF), 16) | card << 8 | spot
        )
        if table.heights[0] + table.heights[1] + table.heights[2] + table.heights[3] == 52:
            self.detours = detours
            self._path = self._path_to(node)
        self._waiting.push(cost + self._weights[0] * detours, node)
        return 0

    def _cost(self) -> int:
        """How far a win looks. Sets `_needed` to a number of detours that are sure to come."""
        table = self._board
        over_suit = 0  # Cards that lie over a lower card of their suit.
        over_lower = 0  # Over a lower card of any suit.
        loose = 0  # Not on a parent, nor at the bottom.
        cards = 0
        over_next = 0
        nearest = 8
        empty = 0
        for column in range(board.COLUMNS):
            card = table.tops[column]
            empty += card == board.TABLE
            above = 0
            depth = 0
            while card != board.TABLE:
                over_suit |= above & bits.shifted(_ONE_SUIT, card)
                over_lower |= above & ~bits.below((card | 3) + 1)
                if table.heights[card & 3] + 1 == card >> 2:
                    over_next += depth
                    nearest = min(nearest, depth)
                spot = table.under[card]
                if spot != board.TABLE and not table.fits(card, spot):
                    loose |= bits.bit(card)
                above |= bits.bit(card)
                depth += 1
                card = spot
            cards += depth
        held = 0
        for cell in range(board.COLUMNS, board.PILES):
            held += table.tops[cell] != board.CELL
        # Such a card cannot go up from where it is, and no run that starts lower can carry it.
        self._needed = bits.count(over_suit & loose)
        return (
            self._weights[1] * (cards + held)
            + self._weights[2] * bits.count(over_suit)
            + self._weights[3] * bits.count(over_lower & loose)
            + self._weights[4] * bits.count(over_lower)
            + self._weights[5] * bits.count(loose)
            + self._weights[6] * over_next
            + self._weights[7] * nearest
            + self._weights[8] * held
            + self._weights[9] * max(0, held - empty - 2)
            - self._weights[10] * empty
        )
