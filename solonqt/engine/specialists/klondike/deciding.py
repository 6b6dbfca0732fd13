"""Decides a position, by turns between its own search and that of the open game."""

from solonqt import kernels
from solonqt.engine.specialists.klondike.board import Board
from solonqt.engine.specialists.klondike.costs import Costs
from solonqt.engine.specialists.klondike.deadlock import DeadlockTest
from solonqt.engine.specialists.klondike.depth_first import DepthFirst
from solonqt.engine.specialists.klondike.layout import CardMove, Layout
from solonqt.engine.toolkit.budget import Budget, GaveUp

# So many positions take a millisecond or two. No verdict or count of positions depends on it.
BATCH = 4096 if kernels.are_compiled() else 32
WORK_A_POSITION = 0.4 if kernels.are_compiled() else 50
# The positions that the two tables hold. With the copy made as one grows, they take 210 MB.
ROOM = 6_000_000
_OPEN_GAMES_ROOM = 750_000
_FIRST_TURN = 300  # Positions.
_NOISE = 2500  # On the costs, in every turn but the first.


class Decider:
    def __init__(self, layout: Layout, budget: Budget, room: int = ROOM) -> None:
        self._layout = layout
        self._budget = budget
        self._start = Board(layout, layout.is_open)
        self._search = DepthFirst(Board(layout, layout.is_open), Costs(layout), room)
        open_layout = layout._replace(draw=1, turns_left=None)
        self._easier = DepthFirst(
            Board(open_layout, True), Costs(open_layout), min(room, _OPEN_GAMES_ROOM)
        )
        self._easier.goal_hidden = 0  # The open game is won once every card shows.
        if not layout.is_open:
            self._search.easier = self._easier

    @property
    def positions(self) -> int:
        return self._search.positions + self._easier.positions

    def decide(self, most_positions: float = float("inf")) -> list[CardMove] | None:
        """A winning line, or None on proof that there is none. Raises GaveUp."""
        search, easier = self._search, self._easier
        if DeadlockTest(self._start).is_stuck_by_twins():
            return None
        search.begin()
        open_game_matters = not self._layout.is_open
        while self.positions < most_positions:
            # With take-backs or a full table, a turn keeps little from the last and must be longer.
            forgets = self._layout.take_back or search.positions > search.table.limit
            turn = _FIRST_TURN + search.positions // (1 if forgets else 100)
            if self._run(search, turn):
                return search.line() if search.is_won else None
            if open_game_matters:
                easier.begin_at(self._start)
                open_game_matters = not self._run(easier, turn)
                if easier.is_lost:
                    return None
            search.plays.noise = _NOISE
            search.begin_again()
        raise GaveUp

    def _run(self, search: DepthFirst, positions: int) -> bool:
        last = search.positions + positions
        while search.positions < last:
            before = self.positions
            if search.run(min(last - search.positions, BATCH)):
                return True
            self._budget.check(int((self.positions - before) * WORK_A_POSITION))
        return False
