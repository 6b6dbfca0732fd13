"""One pass of the search: through the rows of the stock in turn, and a move at a time in each."""

from collections.abc import Callable

from solonqt.engine.specialists.spider.board import SpiderBoard
from solonqt.engine.specialists.spider.codes import DEAL
from solonqt.engine.specialists.spider.costs import SpiderCosts
from solonqt.engine.specialists.spider.evaluation import SpiderEvaluation
from solonqt.engine.specialists.spider.move_queue import MoveQueue
from solonqt.engine.specialists.spider.stage import Stage
from solonqt.engine.toolkit import arrays
from solonqt.engine.toolkit.priority_queue import PriorityQueue

START = -1  # The parent of the first position.
COLUMNS_A_STEP = 2000  # More than the new columns of any move, or of filling and dealing.
STEPS_A_CHECK = 128
FIRST_LAYER = 3  # Times the width: how good a dealt row is shows only some moves later.


class SpiderBeam:
    def __init__(
        self,
        board: SpiderBoard,
        costs: SpiderCosts,
        width: int,
        room: int,
        check: Callable[[], None],
    ) -> None:
        """A pass from the board's position, with `room` for positions in each stage."""
        self.board = board
        self.move_cost = costs.move
        self.waiting = costs.waiting
        self.patience = costs.patience
        self.width = width
        self.most_alike = 2 + width // 20
        self.check = check
        self.steps = 0  # Moves played, as a measure of work.
        self.winner = START
        self.stage = Stage(room)
        self.earlier = Stage(room if board.rows else 1)
        self.candidates = MoveQueue(32 * width + 200)
        self.deals = MoveQueue(room)
        self._memory: list[bytearray] = []
        # How each position of the pass came about. Those of the present stage start at `offset`.
        self.parents = arrays.new_ints(self._memory, room * (board.rows + 1))
        self.moves = arrays.new_ints(self._memory, room * (board.rows + 1))
        self.offset = 0
        self.earlier_offset = 0
        self.family_mask = (1 << (8 * width).bit_length()) - 1
        self.family_sizes = arrays.new_ints(self._memory, self.family_mask + 1)
        self.stage.clear(not board.rows)
        self._keep(START, DEAL, 0)

    def find_win(self, every: bool) -> bool:
        """Follow only the cheapest positions of each layer. Failing proves nothing."""
        for row in range(self.board.rows + 1):
            if row:
                self._begin_stage(row)
                self._deal_to_cheapest(row - 1)
            self._search_stage(row, every)
        return self.has_won()

    def try_everything(self) -> bool:
        """Play every legal move in every position, until one wins. False if room runs out.

        Nothing is pruned, so if this ends with no `winner` the game is lost.
        """
        board = self.board
        for row in range(board.rows + 1):
            if row:
                self._begin_stage(row)
                for position in range(self.earlier.count):
                    self.earlier.load(position, board)
                    if board.can_deal():
                        if not self._may_step():
                            return False
                        board.deal(row - 1)
                        self._keep(self.earlier_offset + position, DEAL, 0)
            position = 0
            while position < self.stage.count and self.winner == START:
                self.stage.load(position, board)
                for index in range(board.list_moves(True)):
                    if not self._may_step():
                        return self.has_won()
                    self.stage.load(position, board)
                    board.play(board.moves[index])
                    self._keep(self.offset + position, board.moves[index], 0)
                position += 1
        return True

    def ranked(self, evaluation: SpiderEvaluation) -> PriorityQueue:
        """The positions of a finished pass of one stage, by their cost to the fair player."""
        queue = PriorityQueue()
        for position in range(self.stage.count):
            self.stage.load(position, self.board)
            queue.push(evaluation.cost(self.board) + self.stage.spent[position], position)
        return queue

    def go_to(self, position: int) -> None:
        self.stage.load(position, self.board)

    def positions_in_stage(self) -> int:
        return self.stage.count

    def has_won(self) -> bool:
        return self.winner != START

    def moves_to(self, position: int) -> list[int]:
        """The moves to a position of the pass. A DEAL stands also for the filling before it."""
        line = []
        while self.parents[position] != START:
            line.append(self.moves[position])
            position = self.parents[position]
        line.reverse()
        return line

    def _begin_stage(self, row: int) -> None:
        self.earlier, self.stage = self.stage, self.earlier
        self.earlier_offset = self.offset
        self.offset += self.earlier.count
        self.stage.clear(row == self.board.rows)

    def _deal_to_cheapest(self, row: int) -> None:
        board = self.board
        self._forget_families()
        while self.stage.count < FIRST_LAYER * self.width and self._may_step():
            entry = self.deals.take()
            if not entry:
                break
            position = self.deals.positions[entry]
            self.earlier.load(position, board)
            family = board.family() & self.family_mask
            if self.family_sizes[family] >= self.most_alike:
                continue
            spent = self.earlier.spent[position] + self.move_cost
            while not board.can_deal():
                board.play(board.filling_move(row))
                spent += self.move_cost
            board.deal(row)
            if self._keep(self.earlier_offset + position, DEAL, spent):
                self.family_sizes[family] += 1
        self.deals.clear()

    def _search_stage(self, row: int, every: bool) -> None:
        """Go on layer by layer until the cheapest position has stood for some time."""
        start = idle = 0
        least = 1 << 30
        while start < self.stage.count and self.winner == START:
            end = self.stage.count
            idle += 1
            self.candidates.clear()
            for position in range(start, end):
                cost = self._queue_moves(position, row, every)
                if cost < least:
                    least, idle = cost, 0
            if idle >= self.patience:
                break
            self._play_cheapest()
            start = end

    def _queue_moves(self, position: int, row: int, every: bool) -> int:
        """Returns what the position's columns cost."""
        board = self.board
        self.stage.load(position, board)
        cost = board.cost()
        spent = self.stage.spent[position]
        if not self.stage.is_last:
            self.deals.add(spent + board.cost_once_dealt(row), position, DEAL)
        for index in range(board.list_moves(every)):
            move = board.moves[index]
            self.candidates.add(spent + cost + board.cost_change(move), position, move)
        return cost

    def _play_cheapest(self) -> None:
        """Make the next layer. No family may fill it, or all would share one dead end."""
        board = self.board
        self._forget_families()
        end = self.stage.count + self.width
        while self.stage.count < end and self._may_step():
            entry = self.candidates.take()
            if not entry:
                break
            position = self.candidates.positions[entry]
            move = self.candidates.moves[entry]
            self.stage.load(position, board)
            spent = self.stage.spent[position] + self.move_cost
            if self.waiting and not board.shows_unseen():
                spent += self.waiting
            board.play(move)
            family = board.family() & self.family_mask
            if self.family_sizes[family] < self.most_alike and self._keep(
                self.offset + position, move, spent
            ):
                self.family_sizes[family] += 1

    def _forget_families(self) -> None:
        for family in range(self.family_mask + 1):
            self.family_sizes[family] = 0

    def _may_step(self) -> bool:
        self.steps += 1
        if self.steps % STEPS_A_CHECK == 0:
            self.check()
        return (
            self.winner == START
            and self.stage.count < self.stage.room
            and self.board.columns.count + COLUMNS_A_STEP < self.board.columns.room
        )

    def _keep(self, parent: int, move: int, spent: int) -> bool:
        """Add the board's position, unless it has been reached before."""
        if not self.stage.add(self.board, spent):
            return False
        new = self.offset + self.stage.count - 1
        self.parents[new] = parent
        self.moves[new] = move
        if self.stage.is_last and self.board.is_clear():
            self.winner = new
        return True
