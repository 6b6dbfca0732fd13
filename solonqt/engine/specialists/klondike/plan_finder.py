"""Lists the *plans*: the lines of known cards that end as a new card shows, shortest first."""

from solonqt.engine.specialists.klondike import shifts
from solonqt.engine.specialists.klondike.board import Board
from solonqt.engine.specialists.klondike.costs import Costs
from solonqt.engine.specialists.klondike.layout import Layout
from solonqt.engine.specialists.klondike.plays import PlayStack
from solonqt.engine.specialists.klondike.seen_layout import DRAW_PLAY
from solonqt.engine.toolkit import arrays, bits
from solonqt.engine.toolkit.position_table import PositionTable

_WORDS = 4  # For a node: its parent, its play, and the roots that could have moved or gone up.


class PlanFinder:
    """A breadth-first search. It never looks at what `layout` has in place of the `unseen`."""

    def __init__(self, layout: Layout, unseen: int) -> None:
        self.plans: list[tuple[int, ...]] = []
        self.nodes = 0
        self.passed_over = 0  # Roots that are not to be played.
        hides_stock = bool(sum(layout.row) & unseen)
        self._board = Board(layout, layout.is_open and not hides_stock)
        self._board.hides_stock = hides_stock
        self._board.counts_draws = True
        self._board.find_reach()
        # With nothing left to show, a plan ends with any play that cannot be undone.
        self._all_shows = not (hides_stock or self._board.hidden())
        self._plays = PlayStack(self._board, Costs(layout))
        self._seen = PositionTable(1 << 30)
        self._next = self._room = 0
        self._memory = bytearray()
        self._is_new()
        self._add_node(0, 0, 0, 0)
        if hides_stock and not self._board.forced():
            self.plans.append((DRAW_PLAY,))

    def run(self, nodes: int, plans: int) -> bool:
        """Goes on until it has so many plans or has expanded so many more nodes; True if done."""
        for _ in range(nodes):
            if self._next == self.nodes or len(self.plans) >= plans:
                return True
            self._expand(self._next)
            self._next += 1
        return False

    def _expand(self, node: int) -> int:
        board, plays = self._board, self._plays
        board.restore(node)
        could_move = self._words[_WORDS * node + 2] | self.passed_over
        could_rise = self._words[_WORDS * node + 3] | self.passed_over
        ends = board.roots & ~board.bottoms
        if self._all_shows:
            ends = board.roots | board.talon or board.built
        forced = board.forced()
        if forced:
            return self._try(node, shifts.play_of(forced, True, 0), ends, could_move, could_rise)
        # Showing a card sooner never hurts. So a plan that only puts off another is left out.
        can_move = could_move | ends & board.fits()
        can_rise = could_rise | ends & board.free & shifts.ready_for(board.up)
        plays.count = 0
        for at in range(plays.add_all()):
            play = plays.take_best(at)
            if not shifts.card_of(play) & (could_rise if shifts.goes_up(play) else could_move):
                board.restore(node)
                self._try(node, play, ends, can_move, can_rise)
        return 0

    def _try(self, node: int, play: int, ends: int, can_move: int, can_rise: int) -> int:
        board, card = self._board, shifts.card_of(play)
        cannot_wait = board.hides_stock and card & (board.talon | board.forced()) != 0
        board.make(play)
        if not self._is_new():
            return 0
        if card & ends:
            self.plans.append((*self._plan_to(node), play))
            return 0
        self._add_node(node, play, can_move, can_rise)
        # Any other play could as well wait until the next cards are drawn.
        if cannot_wait and not board.forced():
            self.plans.append((*self._plan_to(node), play, DRAW_PLAY))
        return 0

    def _is_new(self) -> bool:
        board = self._board
        turned = board.turned
        is_free = not (board.is_limited or board.hides_stock)
        if is_free and (turned % board.draw == 0 or turned == board.size):
            turned = 0  # This pass has nothing that a new one lacks.
        key = board.key() | bits.shifted(turned << 2 | board.turns_left, 56)
        return self._seen.add(key, 0, 0) < 0

    def _add_node(self, parent: int, play: int, can_move: int, can_rise: int) -> int:
        if self.nodes == self._room:
            self._room = 2 * self._room + 128
            self._board.make_room(self._room)
            self._memory = arrays.enlarged(self._memory, 8 * _WORDS * self._room)
            self._words = arrays.of_words(self._memory)
        at = _WORDS * self.nodes
        self._words[at] = parent
        self._words[at + 1] = play
        self._words[at + 2] = can_move
        self._words[at + 3] = can_rise
        self._board.save(self.nodes)
        self.nodes += 1
        return 0

    def _plan_to(self, node: int) -> list[int]:
        plan = []
        while node:
            plan.append(self._words[_WORDS * node + 1])
            node = self._words[_WORDS * node]
        plan.reverse()
        return plan
