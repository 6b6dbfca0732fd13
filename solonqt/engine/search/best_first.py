"""The one search. It finds wins, proves losses, and lists a fair player's ways to a new card.

A node is a move from another node, with any draws before it and the safe cards after it.
"""

from solonqt import kernels
from solonqt.core.form import Home, Lift, Turn
from solonqt.engine.board import moves, stock
from solonqt.engine.board.board import Board
from solonqt.engine.board.moves import MoveList
from solonqt.engine.search import shortcuts
from solonqt.engine.search.evaluation import Evaluation
from solonqt.engine.search.frontier import Frontier
from solonqt.engine.search.weights import Weights
from solonqt.engine.toolkit import arrays, bits, blocks
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.position_table import PositionTable
from solonqt.engine.toolkit.priority_queue import PriorityQueue

# Of a node. The slot keeps its board, and the reveal is the first on its way that shows a new card.
_PARENT, _MOVE, _LENGTH, _SLOT, _REVEAL, _FIELDS = range(6)
_DRAWS_AT = 19  # The bit of a node's move at which its count of draws starts.
_PLAIN_MOVE = (1 << _DRAWS_AT) - 1
_TO_WASTE = int(Turn.TO_WASTE)
_TO_DISCARD = int(Turn.TO_DISCARD)
_PAIRS = int(Home.PAIRS_OF_THIRTEEN)
_ONE_CARD = int(Lift.ONE_CARD)
# These take 96 MB in the table as it grows, 50 as nodes, about 25 in the queues and 32 as boards.
_MOST_POSITIONS = 2_500_000
_MOST_SHELF_BYTES = 32 << 20  # Each shelf holds 1,024 boards.
_FAMILIES = 1 << 14
_JUDGED_IN_A_MILLISECOND = 2500 if kernels.are_compiled() else 40


class Search:
    """For the boards of one pack. `start` it, and `run` it as often as need be."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self._budget = budget
        self._root = Board(board.facts, board.pack)
        self._parent = Board(board.facts, board.pack)
        self._ahead = Board(board.facts, board.pack)
        self._child = Board(board.facts, board.pack)
        self._list = MoveList()
        self._frontier = Frontier()
        self._met = PositionTable(_MOST_POSITIONS + 100_000)
        self._room = 1024
        self._node_memory = bytearray(4 * _FIELDS * self._room)
        self._nodes = arrays.of_ints(self._node_memory)
        self._shelves: list[bytearray] = []
        self._log: list[int] | None = None
        self._paid = 0
        self.evaluation = Evaluation(Weights({}))
        self.reveals = PriorityQueue()  # The nodes that show a new card, cheapest first.
        self.longest = 0  # Unless 0, only shorter lines are followed.
        self.seeks_progress = False  # Then any progress is a `win`.
        self.judged = 0  # Positions, since the search was made.

    def start(self, board: Board, weights: Weights, is_blind: bool) -> int:
        """A blind search plays no unseen card, and notes in `reveals` where it would meet one."""
        facts, judge = board.facts, self.evaluation
        self._is_blind = is_blind
        draws_singly = (facts.turn == _TO_WASTE and facts.draw == 1) or facts.turn == _TO_DISCARD
        is_known = not draws_singly or not self._hides_cards(board, facts.stock)
        self._draws_ahead = draws_singly and is_known and not (facts.builds and facts.passes)
        self._looks_first = not is_known and not facts.passes  # Which costs nothing.
        judge.use(weights)
        judge.ignores_time = self._draws_ahead
        self._frontier.clear()
        self._met.clear()
        self.reveals.clear()
        if weights.repeat:
            self._visit_memory = bytearray(4 * _FAMILIES)
            self._visits = arrays.of_ints(self._visit_memory)
        self._count = self._slots = self.furthest = 0
        self.win = -1
        self.is_full = self.is_exhausted = self.can_reveal = False
        self._root.copy_from(board)
        shortcuts.look_at_goals(self._root)
        judge.start_from(self._root)
        self._child.copy_from(self._root)
        self._left_at_start = self.fewest_left = judge.left
        self._settle(self._child, facts.sources)
        if shortcuts.last_row_blocks(board) and not self.seeks_progress:
            return 0
        self._consider(-1, 0, 0)
        if self.seeks_progress and self.fewest_left < self._left_at_start:
            self.win = 0
        return 0

    def run(self, expansions: int) -> int:
        """Stops early at a `win`, when nothing is left to try, or when memory is full."""
        judge = self.evaluation
        while expansions > 0 and self.win < 0 and not self.is_full:
            node = self._frontier.pop()
            if node < 0:
                self.is_exhausted = True
                break
            self._restore(self._parent, node)
            judge.start_from(self._parent)
            at = _FIELDS * node + _LENGTH
            if self._draws_ahead and self._met.get(judge.key, 0) < judge.time:
                continue  # The same cards have been reached sooner since.
            if self.longest and self._nodes[at] >= self.longest:
                continue
            if judge.weights.repeat:
                self._visits[judge.family & _FAMILIES - 1] += 1
            count = self._count
            self._expand(node)
            if self._count > count:
                self._store(node)
            expansions -= 1
            self.judged += 2
            if self.judged - self._paid >= _JUDGED_IN_A_MILLISECOND:
                self._paid += _JUDGED_IN_A_MILLISECOND
                self._budget.check()
        return 0

    def line(self, node: int) -> list[int]:
        """The plain moves that lead to a node."""
        line: list[int] = []
        self._log = line
        self._child.copy_from(self._root)
        self.replay(self._child, node)
        self._log = None
        return line

    def replay(self, board: Board, node: int) -> int:
        """Plays the way to a node on a board that holds the start, perhaps with other faces."""
        parent = self._nodes[_FIELDS * node + _PARENT]
        if parent < 0:
            shortcuts.look_at_goals(board)
            return self._settle(board, board.facts.sources)
        self.replay(board, parent)
        return self._advance(board, self._nodes[_FIELDS * node + _MOVE])

    def cost_of(self, board: Board, weights: Weights) -> int:
        """Also leaves the board's other figures in `evaluation`."""
        shortcuts.look_at_goals(board)
        self.evaluation.use(weights)
        self.evaluation.start_from(board)
        self.evaluation.add_up(board)
        return self.evaluation.cost

    def outline(self, node: int) -> int:
        """A number that nodes share if they differ only by the cards that were built."""
        self._restore(self._child, node)
        self.evaluation.start_from(self._child)
        return self.evaluation.family

    def _expand(self, node: int) -> int:
        board, ahead, facts = self._parent, self._ahead, self._parent.facts
        if self._is_blind:
            self.evaluation.add_up(board)
        self._parent_cost, self._parent_left = self.evaluation.cost, self.evaluation.left
        self._list.aim(board, shortcuts.useful_targets(board), True)
        time, drawn_key = self.evaluation.time, self.evaluation.key_after_a_draw(board)
        sources = 0 if self._looks_first else facts.sources
        self._list.fill(board, sources)
        is_forced = self._keep_forced_move(board)
        self._try_moves(node, board, 0)
        if is_forced and self._draws_ahead:
            return 0
        if self._nodes[_FIELDS * node + _REVEAL] >= 0:
            return 0
        if not self._draws_ahead:
            return self._try_turn(node) if stock.can_turn(board) else 0
        # A draw is made only for the move that it allows, and no later than it must be.
        cards = board.height[facts.stock]
        if facts.turn == _TO_WASTE:
            cards += board.height[facts.waste] + 2
            sources = facts.sources & ~facts.columns & ~facts.cells & ~facts.foundations
        elif not self._is_sooner(drawn_key, time):
            return 0
        ahead.copy_from(board)
        for draws in range(1, cards + 1):
            if not sources or not stock.can_turn(ahead):
                break
            self._draw(ahead)
            if facts.turn == _TO_WASTE:
                self._list.fill(ahead, sources)
                self._try_moves(node, ahead, draws)
            else:
                self._list.aim(ahead, facts.foundations, False)
                self._list.fill(ahead, sources)
                sources &= ~self._try_moves(node, ahead, draws)
        return 0

    def _keep_forced_move(self, board: Board) -> bool:
        """Leaves just one move in the list, if every win may as well begin with it."""
        counts_pairs = board.facts.home == _PAIRS and not self._is_blind
        for index in range(self._list.count if counts_pairs or board.facts.builds_once else 0):
            move = self._list.moves[index]
            if shortcuts.is_forced(board, move) or self.evaluation.is_last_pair(board, move):
                self._list.moves[0], self._list.count = move, 1
                return True
        return False

    def _try_turn(self, node: int) -> int:
        board, child, weights = self._parent, self._child, self.evaluation.weights
        move = moves.turn_code()
        length = self._nodes[_FIELDS * node + _LENGTH] + 1
        if stock.shuffles(board.facts):
            if self._met.add(shortcuts.shuffle_key(board), 0, 0) >= 0:
                return 0
            if self._is_blind:  # A last resort, for which only the cards that are home count.
                cost = (self._parent_left + 256 << 16) + length
                return self.reveals.push(cost, self._add_node(node, move, length))
        child.copy_from(board)
        self._advance(child, move)
        if not child.has_news:
            return self._consider(node, move, length)
        self.can_reveal = True
        cost = self._parent_cost + weights.turn + (weights.move + weights.delay) * length
        return self.reveals.push(cost, self._add_node(node, move, length))

    def _try_moves(self, node: int, board: Board, draws: int) -> int:
        """Those in the list. Returns the piles that had a move."""
        facts, played = board.facts, 0
        for index in range(self._list.count):
            move = self._list.moves[index]
            if shortcuts.is_pointless(board, move):
                continue
            played |= bits.bit(move & 63)
            # Every win sends as many cards home, so those moves are not counted.
            length = self._nodes[_FIELDS * node + _LENGTH] + draws
            if not facts.foundations >> (move >> 6 & 63) & 1:
                length += max(1, 2 * (move >> 12) - 1) if facts.lift == _ONE_CARD else 1
            self._child.copy_from(board)
            self._child.touched = board.touched
            self._advance(self._child, move)
            self._consider(node, move | draws << _DRAWS_AT, length)
        return played

    def _consider(self, parent: int, move: int, length: int) -> int:
        """Makes a node of the board in `_child`, if it is new."""
        board, judge = self._child, self.evaluation
        if self.win >= 0 or (self.longest and length >= self.longest):
            return 0
        judge.judge(board)
        self.judged += 1
        if self.seeks_progress and parent >= 0 and self._is_progress(move):
            self.win = self._add_node(parent, move, length)
        if self._draws_ahead or self.longest:
            if not self._is_sooner(judge.key, judge.time if self._draws_ahead else length):
                return 0
        elif self._met.add(judge.key, 0, 0) >= 0:
            return 0
        if not judge.add_up(board) and not (self._is_blind or self.seeks_progress):
            return 0
        node = self._add_node(parent, move, length)
        if judge.left < self.fewest_left:
            self.furthest, self.fewest_left = node, judge.left
        cost = judge.cost + judge.weights.move * length
        if not judge.left:
            self.win, self.win_length = node, length
        else:
            # A reveal is worth the best that can follow it, even if the new card is of no use.
            at = _FIELDS * node + _REVEAL
            if board.has_news and self._nodes[at] < 0:
                self._nodes[at] = node
            shown_at = node if self._nodes[at] < 0 else self._nodes[at]
            cost += judge.weights.delay * self._nodes[_FIELDS * shown_at + _LENGTH]
            if self._nodes[at] >= 0:
                self.can_reveal = True
                self.reveals.push(cost, self._nodes[at])
            if judge.weights.repeat:
                visits = self._visits[judge.family & _FAMILIES - 1]
                cost += judge.weights.repeat * bits.highest(visits + 1)
            self._frontier.push(self._stage(board), cost, node)
        return 0

    def _is_sooner(self, key: int, time: int) -> bool:
        known = self._met.add(key, 0, time)
        if known > time:
            self._met.put(key, 0, time)
        return known < 0 or known > time

    def _stage(self, board: Board) -> int:
        facts, weights = board.facts, self.evaluation.weights
        if not weights.stock_grain:
            return 0
        stage = 16 * self.evaluation.left // weights.progress_grain
        if facts.stock >= 0 and (facts.passes or not self._draws_ahead):
            stage += 211 * (16 * board.height[facts.stock] // weights.stock_grain)
            stage += 1063 * board.passes
        return stage

    def _is_progress(self, move: int) -> bool:
        """Whether the move from `_parent` to `_child` is more than a shuffle or a draw."""
        before, after, facts = self._parent, self._child, self._parent.facts
        source = move & 63
        if self.evaluation.left < self._left_at_start:
            return True
        if move == moves.turn_code():
            return facts.turn != _TO_WASTE and facts.passes != 0
        if not (facts.columns | facts.series | facts.cells | facts.foundations) >> source & 1:
            return True
        refilled = facts.refill != 0 and after.touched & bits.bit(shortcuts.giver(facts)) != 0
        return refilled or after.face_down[source] < before.face_down[source]

    def _add_node(self, parent: int, move: int, length: int) -> int:
        if self._count == self._room:
            self._room = min(2 * self._room, _MOST_POSITIONS + 4096)
            self._node_memory = arrays.enlarged(self._node_memory, 4 * _FIELDS * self._room)
            self._nodes = arrays.of_ints(self._node_memory)
        at = _FIELDS * self._count
        self._nodes[at + _PARENT], self._nodes[at + _MOVE] = parent, move
        self._nodes[at + _LENGTH], self._nodes[at + _SLOT] = length, -1
        self._nodes[at + _REVEAL] = -1 if parent < 0 else self._nodes[_FIELDS * parent + _REVEAL]
        self._count += 1
        self.is_full = self._count >= _MOST_POSITIONS
        return self._count - 1

    def _restore(self, board: Board, node: int) -> int:
        slot = self._nodes[_FIELDS * node + _SLOT]
        if slot >= 0:
            board.load(blocks.part(self._shelves[slot >> 10], board.size * (slot & 1023)))
            shortcuts.look_at_goals(board)
            return 0
        if self._nodes[_FIELDS * node + _PARENT] < 0:
            board.copy_from(self._root)
            return self._settle(board, board.facts.sources)
        self._restore(board, self._nodes[_FIELDS * node + _PARENT])
        return self._advance(board, self._nodes[_FIELDS * node + _MOVE])

    def _store(self, node: int) -> int:
        """With no room for its board, a node is played again from the last one that has one."""
        size = self._parent.size
        if self._slots >> 10 == len(self._shelves):
            if 1024 * size * len(self._shelves) >= _MOST_SHELF_BYTES:
                return 0
            self._shelves.append(bytearray(1024 * size))
        self._parent.save(
            blocks.part(self._shelves[self._slots >> 10], size * (self._slots & 1023))
        )
        self._nodes[_FIELDS * node + _SLOT] = self._slots
        self._slots += 1
        return 0

    def _advance(self, board: Board, move: int) -> int:
        board.has_news = False
        for _ in range(move >> _DRAWS_AT):
            self._draw(board)
        self._play(board, move & _PLAIN_MOVE)
        return self._settle(board, board.facts.sources)

    def _draw(self, board: Board) -> int:
        self._play(board, moves.turn_code())
        facts = board.facts
        return self._settle(board, facts.sources & ~facts.columns) if facts.stock_top >= 0 else 0

    def _play(self, board: Board, move: int) -> int:
        facts, touched, passes = board.facts, board.touched, board.passes
        board.touched = 0
        moves.play(board, move)
        if board.touched & (facts.foundations | facts.series) or board.passes != passes:
            shortcuts.look_at_goals(board)
        board.touched |= touched
        if self._log is not None:
            self._log.append(move)
        if self._is_blind and move == moves.turn_code() and stock.shuffles(facts):
            board.has_news = True  # So that no safe card is played from it.
        return 0

    def _settle(self, board: Board, sources: int) -> int:
        while not board.has_news and (
            board.filled & board.facts.columns or not board.facts.has_covers
        ):
            move = shortcuts.safe_move(board, sources)
            if move < 0:
                break
            self._play(board, move)
        return 0

    def _hides_cards(self, board: Board, pile: int) -> bool:
        card = board.top[pile]
        while card and board.face[card]:
            card = board.under[card]
        return card != 0
