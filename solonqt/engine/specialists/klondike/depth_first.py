"""Depth-first search that can pause, and can start again without losing what it has proved.

One long dive drowns in its first mistake. But without take-backs no line comes back to a position,
so each position that the search has left is lost for good. It can begin again in another order,
and what it finds lost adds up to a proof.
"""

from solonqt.engine.specialists.klondike import shifts
from solonqt.engine.specialists.klondike.board import Board
from solonqt.engine.specialists.klondike.card_sets import EVERY_THIRD, PACK
from solonqt.engine.specialists.klondike.costs import Costs
from solonqt.engine.specialists.klondike.deadlock import DeadlockTest
from solonqt.engine.specialists.klondike.layout import CardMove
from solonqt.engine.specialists.klondike.plays import PlayStack
from solonqt.engine.toolkit import bits
from solonqt.engine.toolkit.budget import GaveUp
from solonqt.engine.toolkit.position_table import PositionTable

_DEEPEST = 2048  # A line without take-backs has at most 104 plays.
_SITES = 2048
# The visits to the same roots that bring on a try at proving a loss. Each failure doubles them.
_FIRST_QUICK_TEST = 5
_FIRST_THOROUGH_TEST = 32
_OPEN_POSITIONS = 300  # For each thorough test.


class DepthFirst:
    """Searches from the board as it stands at `begin`. It remembers at most `room` positions."""

    def __init__(self, board: Board, costs: Costs, room: int) -> None:
        self.board = board
        self.plays = PlayStack(board, costs)
        self.table = PositionTable(room)
        self.positions = 0  # How many it has searched in all.
        self.is_won = self.is_lost = False
        self.depth = 0  # How many positions are on the way.
        self.fewest_hidden = 0  # Since it began.
        self.tests_losses = True
        # A position with no more hidden cards and talon cards than these counts as won.
        self.goal_hidden = -1
        self.goal_talon = 52
        self.easier: DepthFirst | None = None  # A search of the open game, for proving losses.
        self._deadlock = DeadlockTest(board)
        # For each position on the way: its play being tried, the end of its plays, its key in the
        # table, and what the table said before. The board's slot 0 holds the start.
        self._at = [0] * 2048
        self._end = [0] * 2048
        self._keys = [0] * 2048
        self._known = [0] * 2048
        # For each hash of the roots.
        self._visits = [0] * 2048
        self._next_quick_test = [_FIRST_QUICK_TEST] * 2048
        self._next_thorough_test = [_FIRST_THOROUGH_TEST] * 2048

    def begin(self) -> int:
        self.board.save(0)
        return self.begin_again()

    def begin_again(self) -> int:
        if self.board.take_back:
            # A position that was left may only have led back to one that is still on the way.
            self.table.clear()
        else:
            for depth in range(1, self.depth + 1):
                if not self.table.is_full() or self.table.get(self._keys[depth], 0) >= 0:
                    self.table.put(self._keys[depth], 0, self._known[depth])
        self.depth = self._end[0] = self.plays.count = 0
        self.is_won = False
        self.fewest_hidden = 52
        self.board.restore(0)
        self.board.settle()
        self._enter()
        self.is_lost = not (self.depth or self.is_won)
        return 0

    def forget(self) -> int:
        """Makes it ready for other face-down cards."""
        self.depth = 0
        self.table.clear()
        return 0

    def run(self, positions: int) -> bool:
        """Searches at most so many more positions, and says whether the game is decided."""
        board, plays = self.board, self.plays
        last = self.positions + positions
        while self.depth and not self.is_won:
            depth = self.depth
            if self._at[depth] + 1 == self._end[depth]:
                self.depth -= 1
                continue
            if self.positions >= last:
                return False
            self._at[depth] += 1
            plays.count = self._end[depth]
            board.restore(depth)
            board.play(plays.take_best(self._at[depth]))
            self._enter()
        self.is_lost = not self.is_won
        return True

    def line(self) -> list[CardMove]:
        """That of a game that is won."""
        board = self.board
        moves: list[CardMove] = []
        board.restore(0)
        board.log = moves
        board.settle()
        for depth in range(1, self.depth + 1):
            board.play(self.plays.plays[self._at[depth]])
        board.log = None
        return moves

    def _enter(self) -> int:
        """Puts the board's position on the way, unless it is won or needs no search."""
        board = self.board
        self.positions += 1
        hidden = bits.count(board.hidden())
        self.fewest_hidden = min(self.fewest_hidden, hidden)
        if board.up == PACK or (hidden <= self.goal_hidden and board.size <= self.goal_talon):
            self.is_won = True
            return 0
        key, places = self._key(), self._places()
        known = max(self.table.get(key, 0), 0)
        if not places & ~known or (board.is_limited and self._had_more_turns(key, places & ~known)):
            return 0
        if self.table.is_full():
            self.table.clear()  # That only repeats work.
        self.table.put(key, 0, known | places)
        first = self.plays.count
        if self.plays.add_all() == first or (self.tests_losses and self._is_proved_lost()):
            return 0
        self.depth += 1
        depth = self.depth
        if depth >= 128:
            if depth == _DEEPEST:
                raise GaveUp
            board.make_room(_DEEPEST)
        board.save(depth)
        self._at[depth] = first - 1
        self._end[depth] = self.plays.count
        self._keys[depth] = key
        self._known[depth] = known
        return 0

    def _key(self) -> int:
        board = self.board
        key = board.key() | bits.shifted(board.turns_left, 56)
        # No deal has so long a talon, but its places would not fit in the table.
        return key | bits.shifted(board.turned, 58) if board.size > 31 else key

    def _places(self) -> int:
        """The places in the talon that can be taken from at no cost in turns. It is never 0.

        The talon after a play depends only on the card taken and the turns left. So a position
        needs no search if the same cards were searched before with each of these places in reach.
        """
        board = self.board
        if not 0 < board.size <= 31:
            return 1
        places = self._places_from(board.turned)
        return places if board.is_limited else places | self._places_from(0)

    def _places_from(self, turned: int) -> int:
        board = self.board
        steps = EVERY_THIRD if board.draw == 3 else PACK
        first = turned - 1 if turned else board.draw - 1
        return bits.shifted(steps, first) & bits.below(board.size) | bits.bit(board.size - 1)

    def _had_more_turns(self, key: int, places: int) -> bool:
        """Whether the same cards were searched with more turns left, and `places` in reach."""
        for more in range(1, 3 - self.board.turns_left):
            known = self.table.get(key + bits.shifted(more, 56), 0)
            if known > 0:
                places &= ~known
                if 0 < self.board.size <= 31:
                    places &= ~self._places_from(0)
        return not places

    def _is_proved_lost(self) -> bool:
        """Proofs are dear, so they are tried only where the search lingers.

        They are tried at every visit for as long as they succeed, and ever more seldom if not.
        """
        board = self.board
        if not board.turns_left:
            return self._deadlock.is_stuck()
        site = bits.mix(board.roots) & (_SITES - 1)
        self._visits[site] += 1
        visits = self._visits[site]
        if visits >= self._next_quick_test[site] and not board.is_open:
            if self._deadlock.is_stuck():
                return True
            self._next_quick_test[site] = 2 * visits
        if visits >= self._next_thorough_test[site]:
            if self._deadlock.is_stuck_by_twins():
                return True
            if self.easier is not None:
                self.easier.begin_at(board)
                self.easier.run(_OPEN_POSITIONS)
                if self.easier.is_lost:
                    return True
            self._next_thorough_test[site] = 2 * visits
        return False

    def begin_at(self, dealt: Board) -> int:
        """Begins a search of the open game from a position that is no harder than `dealt`."""
        board = self.board
        from_talon = board.first_talon
        board.roots, board.built = dealt.roots, dealt.built
        board.up, board.talon = dealt.up, dealt.talon
        # A card is at least as useful back in the talon, and so many positions share one proof.
        back = shifts.foundation_tops(board.up) & from_talon
        while back:
            board.up ^= back
            board.talon |= back
            back = shifts.foundation_tops(board.up) & from_talon
        board.find_free()
        while board.free & board.built & from_talon:
            back = bits.bit(bits.lowest(board.free & board.built & from_talon))
            board.built ^= back
            board.talon |= back
            board.find_free()
        board.find_reach()
        return self.begin()
