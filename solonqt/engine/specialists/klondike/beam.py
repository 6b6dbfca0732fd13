"""A beam search for short wins. It proves nothing.

Positions are sorted into layers by progress: each card counts 1 when it is built and 2 when it is
up. Every card goes up once, so lines differ only in their *extra* moves: draws, and moves to a
column. Each layer keeps the positions with the fewest extra moves made and foreseen.
"""

from solonqt.engine.specialists.klondike import shifts
from solonqt.engine.specialists.klondike.board import Board
from solonqt.engine.specialists.klondike.card_sets import PACK
from solonqt.engine.specialists.klondike.costs import Costs
from solonqt.engine.specialists.klondike.deadlock import DeadlockTest
from solonqt.engine.specialists.klondike.layout import CardMove, Layout
from solonqt.engine.specialists.klondike.plays import PlayStack
from solonqt.engine.toolkit import arrays, bits
from solonqt.engine.toolkit.position_table import PositionTable
from solonqt.engine.toolkit.priority_queue import PriorityQueue

_LAYERS = 105
_GUIDED_FIRST = 10_000


class Beam:
    """Keeps `width` positions in each layer, and all those of `guide`, which is a win or empty.

    So where the beam finds nothing better, it still has the rest of the guide to follow.
    """

    def __init__(self, layout: Layout, width: int, guide: list[CardMove]) -> None:
        self.positions = 0
        self._board = Board(layout, False)
        self._board.counts_draws = True
        self._board.find_reach()
        self._width = width
        self._plays = PlayStack(self._board, Costs(layout))
        self._deadlock = DeadlockTest(self._board)
        self._queues = [PriorityQueue() for _ in range(_LAYERS)]
        self._layer = self._kept = 0
        self._winner = -1
        # A node is a slot of the board. Each has a parent, a play, and a count of extra moves.
        self._room = _LAYERS * (width + 8) + len(guide) + 2
        self._board.make_room(self._room)
        self._memory = [bytearray(4 * self._room) for _ in range(3)]
        self._parents = arrays.of_ints(self._memory[0])
        self._made = arrays.of_ints(self._memory[1])
        self._extras = arrays.of_ints(self._memory[2])
        self._nodes = 0
        self._seen = PositionTable(1 << 30)
        self._guided = PositionTable(1 << 30)
        self._blockers = _blockers(layout)
        self._add_node(-1, 0, 0)
        self._guide_nodes = len(guide) + 1
        self._follow(guide)

    def run(self, positions: int) -> bool:
        """Looks at about so many more positions, and says whether it has finished."""
        last = self.positions + positions
        while self._layer < _LAYERS and self._winner < 0:
            queue = self._queues[self._layer]
            if self.positions >= last:
                return False
            entry = queue.pop()
            if entry < 0 or self._kept >= self._width or self._nodes == self._room:
                self._layer += 1
                self._kept = 0
                queue.clear()
            else:
                self._take(entry >> 7, entry & 127)
        return True

    def line(self) -> list[CardMove] | None:
        if self._winner < 0:
            return None
        way = []
        node = self._winner
        while node:
            way.append(node)
            node = self._parents[node]
        board = self._board
        moves: list[CardMove] = []
        board.restore(0)
        board.log = moves
        for node in reversed(way):
            play = bits.shifted(self._made[node], 52)
            board.move(shifts.card_of(play), shifts.goes_up(play))
            if node >= self._guide_nodes:
                board.settle()
        board.log = None
        return moves

    def _follow(self, guide: list[CardMove]) -> None:
        board = self._board
        for card, rises in guide:
            extra = self._extras[self._nodes - 1] + self._extra_for(card, rises)
            board.move(card, rises)
            self._add_node(self._nodes - 1, shifts.play_of(card, rises, 0) >> 52, extra)
            self._guided.put(self._key(), 0, 0)
        for node in range(self._nodes):
            board.restore(node)
            self._expand(node)

    def _take(self, parent: int, made: int) -> int:
        board = self._board
        play = bits.shifted(made, 52)
        board.restore(parent)
        extra = self._extras[parent] + self._extra_for(shifts.card_of(play), shifts.goes_up(play))
        board.play(play)
        self.positions += 1
        known = self._seen.get(self._key(), 0)
        if 0 <= known <= extra:
            return 0
        self._seen.put(self._key(), 0, extra)
        if self._deadlock.is_stuck():
            return 0
        self._kept += 1
        node = self._add_node(parent, made, extra)
        if board.up == PACK:
            self._winner = node
        return self._expand(node)

    def _expand(self, node: int) -> int:
        board, plays = self._board, self._plays
        plays.count = 0
        forced = board.forced()  # Only the start and the guide's positions have any.
        for at in range(1 if forced else plays.add_all()):
            play = shifts.play_of(forced, True, 0) if forced else plays.plays[at]
            board.restore(node)
            extra = self._extras[node] + self._extra_for(shifts.card_of(play), shifts.goes_up(play))
            board.play(play)
            self.positions += 1
            cost = 2 * extra + self._foreseen()
            if self._guided.count and self._guided.get(self._key(), 0) >= 0:
                cost -= _GUIDED_FIRST
            layer = max(2 * bits.count(board.up) + bits.count(board.built), self._layer)
            queue = self._queues[layer]
            queue.push(cost, node << 7 | play >> 52)
        return 0

    def _extra_for(self, card: int, rises: bool) -> int:
        board = self._board
        if card & board.up:
            return 2
        return (board.draws_to(card) if card & board.talon else 0) + (0 if rises else 1)

    def _foreseen(self) -> int:
        """The extra moves still to come, in halves. Finer guesses were tried, and did no better."""
        board = self._board
        unplaced = board.hidden() | board.roots
        halves = 2 * (board.size + bits.count(unplaced)) - bits.count(board.roots)
        return halves + bits.count(unplaced & self._blockers)

    def _key(self) -> int:
        board = self._board
        return board.key() | bits.shifted(board.turned << 2 | board.turns_left, 56)

    def _add_node(self, parent: int, made: int, extra: int) -> int:
        node = self._nodes
        self._nodes += 1
        self._board.save(node)
        self._parents[node] = parent
        self._made[node] = made
        self._extras[node] = extra
        return node


def _blockers(layout: Layout) -> int:
    """The cards that hide a lower one of their suit, and so cannot go straight up."""
    cards = 0
    for column in layout.columns:
        later = 0
        for card in column:
            cards |= card & later
            higher = shifts.next_in_suit(card)
            while higher:
                later |= higher
                higher = shifts.next_in_suit(higher)
    return cards
