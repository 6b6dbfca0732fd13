"""Finds the plans to the next new card, with seen cards only.

A plan ends when a card leaves the reserve, or with a draw of unseen cards. Once the reserve is gone
and the stock is known, it ends with any card that leaves the talon or goes up. Plans come in order
of their *regret*: what each play cost more than the best of its position, and a little for itself.
"""

from solonqt.engine.specialists.canfield import board
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.specialists.canfield.candidate_plays import CandidatePlays
from solonqt.engine.specialists.canfield.costs import CostTables
from solonqt.engine.specialists.canfield.layout import Carried
from solonqt.engine.toolkit import arrays, bits
from solonqt.engine.toolkit.position_table import PositionTable
from solonqt.engine.toolkit.priority_queue import PriorityQueue

# Words: a saved position, the candidate that led to it, and the endings that it has already.
_NODE = 8
_FORCED = 1 << 30  # In place of the endings, if a position has only a safe card to play.
_MOST_REGRET = 500  # For one play.


class CanfieldPlanFinder:
    def __init__(
        self, start: CanfieldBoard, unseen: int, cost_tables: CostTables, most_kept: int
    ) -> None:
        """`start` holds any one sample. `unseen` is the set of its cards that are unknown."""
        self._board = start
        self._candidates = CandidatePlays(start, cost_tables)
        self._unseen = unseen
        self._seen = PositionTable(4 * most_kept, wide=True)
        self._queue = PriorityQueue()
        self._most_kept = most_kept
        self._memory = bytearray(8 * _NODE * 64)
        self._words = arrays.of_words(self._memory)
        self.plans: list[list[int]] = []  # Each is a list of plays for `CanfieldBoard.make`.
        self.positions = 0
        self._start()

    def _start(self) -> None:
        at = self._board
        at.saves_draws = True
        self._candidates.sees_all = False
        self._left = at.left
        self._has_news = at.left != 0 or at.talon & self._unseen != 0
        self._cards_key = at.stock_key()
        self._seen.add(at.stock_key(), self._rest_of_key(), 0)
        self._expand(0, 0, 0)

    def run(self, positions: int, plans: int) -> bool:
        """Goes on for so many positions, or until it has so many plans. False at the very end."""
        at = self._board
        end = min(self.positions + positions, self._most_kept)
        while self._queue.count and self.positions < end and len(self.plans) < plans:
            regret = self._queue.first_priority()
            candidate = self._queue.pop()
            at.load(self._words, _NODE * (candidate >> 10))
            at.make(candidate & 1023)
            if self._seen.is_full():
                return False
            if self._seen.add(at.stock_key(), self._rest_of_key(), 0) >= 0:
                continue
            moved_on = at.left < self._left if self._has_news else at.stock_key() != self._cards_key
            if moved_on or candidate & 1023 == board.DRAW or at.is_won():
                self.plans.append(self._plan_to(candidate))
            else:
                self._expand(candidate, regret, self._words[_NODE * (candidate >> 10) + 7])
        return self._queue.count != 0 and self.positions < self._most_kept

    def line_of(self, plan: list[int]) -> list[Carried]:
        self._board.load(self._words, 0)
        line: list[Carried] = []
        self._board.log = line
        for play in plan:
            self._board.make(play)
        self._board.log = None
        return line

    def _rest_of_key(self) -> int:
        return self._board.column_key() << 8 | self._board.turned << 2 | self._board.turns_left

    def _plan_to(self, candidate: int) -> list[int]:
        plan = [candidate & 1023]
        while candidate >> 10:
            candidate = self._words[_NODE * (candidate >> 10) + 6]
            plan.append(candidate & 1023)
        return plan[::-1]

    def _expand(self, candidate: int, regret: int, endings_before: int) -> None:
        at, found = self._board, self._candidates
        node = self.positions
        self.positions += 1
        if 8 * _NODE * node == len(self._memory):
            self._memory = arrays.enlarged(self._memory, 32 * _NODE * node)
            self._words = arrays.of_words(self._memory)
        at.save(self._words, _NODE * node)
        self._words[_NODE * node + 6] = candidate
        self._words[_NODE * node + 7] = 0
        if forced := at.forced():
            self._words[_NODE * node + 7] = _FORCED
            self._queue.push(regret, node << 10 | bits.lowest(forced) + 64 * board.UP)
            return
        # A talon card that was taken on the way might have been out of reach after the ending.
        took_a_card = node != 0 and self._took_from_talon(candidate)
        may_draw = took_a_card or not node or endings_before == _FORCED
        if took_a_card and at.limited:
            endings_before = 0
        out_of_sight = 0
        if at.talon & self._unseen:
            out_of_sight = at.talon & ~at.waste_top()
            if may_draw:  # Any other play could as well wait for the draw.
                self._queue.push(regret, node << 10 | board.DRAW)
        least = 1 << 30
        for each in range(found.find()):
            if not out_of_sight >> (found.plays[each] & 63) & 1:
                least = min(least, found.costs[each])
        for each in range(found.count):
            play = found.plays[each] & ~board.THEN_UP
            ending = self._ending(play)
            self._words[_NODE * node + 7] |= ending
            # To put off an ending that was there already is to choose with less seen.
            if not (out_of_sight >> (play & 63) & 1 or ending & endings_before):
                cost = found.weights.move + min(found.costs[each] - least, _MOST_REGRET)
                self._queue.push(regret + cost, node << 10 | play)

    def _took_from_talon(self, candidate: int) -> bool:
        return self._board.stock_key() >> 20 != self._words[_NODE * (candidate >> 10)] >> 20

    def _ending(self, play: int) -> int:
        """A bit that stands for the play, if it takes a card from the reserve; else 0."""
        at = self._board
        card, target = play & 63, play >> 6
        if at.reserve_top[at.left] >> card & 1:
            return bits.bit(20 + target)
        if at.left and at.bottoms >> card & 1:
            return bits.bit(5 * at.column_of(card) + target)
        return 0
