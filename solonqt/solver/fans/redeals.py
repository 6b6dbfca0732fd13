"""The search across redeals.

A redeal depends only on the foundations. So a game is a small graph of rounds, each named by its
number and its foundations, and every line that reaches those foundations shares that round. No
card is safe to send up early: it would change the shuffle.

Rounds are searched in short turns, the most promising first. A game is lost when every round
that can be reached has been searched to its end.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from solonqt.core.moves import DRAW, Move
from solonqt.core.state import State
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.games.families.fans import FanRules
from solonqt.solver.fans.rounds import Choices, RoundSearch, Trail, as_laid_out, by_round
from solonqt.solver.fans.shorten import shortened
from solonqt.solver.fans.table import FanTable, Redealer, cards_left, plain_moves, read_table

_TURN = 50  # Positions that a round may visit at a time.
_TURNS_IN_A_ROW = 6
_DEADLOCK_TEST_AFTER = (
    30 * _TURN
)  # Positions after which a last round is worth a test for deadlock.
_IDLE_PENALTY = 12  # A turn without a new best makes a round seem this many cards worse.
_ROOM = 130_000_000  # Bytes.
_POSITION_BYTES = 420
_MOVE_BYTES = 48
_ROUND_BYTES = 2500
_WAITING_BYTES = 900


class FanMethod(NamedTuple):
    """What differs between the games."""

    choices: Choices
    aces_go_up: bool = False
    is_lost: Callable[[FanTable], bool] = lambda table: False  # A slow proof for a last round.


@dataclass(order=True, slots=True)
class _WaitingRound:
    """A round that can be reached. It is dealt when its first turn comes."""

    priority: int  # Lower is better.
    wanted: bytes
    trail: Trail | None = field(compare=False)
    fewest_left: int = field(compare=False)
    round: RoundSearch | None = field(default=None, compare=False)
    positions: Iterator[tuple[FanTable, Trail | None]] = field(default=iter(()), compare=False)

    @property
    def size(self) -> int:
        if self.round is None:
            return 0
        return _ROUND_BYTES + self.round.visited * _POSITION_BYTES + self.round.queued * _MOVE_BYTES


class RedealSearch:
    def __init__(self, rules: FanRules, state: State, method: FanMethod) -> None:
        self._rules = rules
        self._method = method
        self._redealer = Redealer(state.deal, method.aces_go_up)
        self._opening = read_table(rules, state)
        self._first = state.passes_used
        numbers = range(self._first, rules.redeals + 1)
        self._waiting: dict[int, list[_WaitingRound]] = {number: [] for number in numbers}
        self._known: dict[int, set[bytes]] = {number: set() for number in numbers}
        self._size = 0
        self._add(self._first, self._opening.wanted, None)

    def run(self, budget: Budget) -> list[Move] | None:
        while any(self._waiting.values()):
            for number, queue in self._waiting.items():
                allowance = _TURN * _TURNS_IN_A_ROW
                while queue and allowance > 0:
                    budget.check()
                    if self._size > _ROOM:
                        raise GaveUp
                    visited, win = self._take_turn(number, heappop(queue))
                    if win:
                        return self._line(win)
                    allowance -= visited
        return None

    def _add(self, number: int, wanted: bytes, trail: Trail | None) -> None:
        self._known[number].add(wanted)
        left = cards_left(wanted)
        heappush(self._waiting[number], _WaitingRound(left, wanted, trail, left))
        self._size += _WAITING_BYTES

    def _take_turn(self, number: int, waiting: _WaitingRound) -> tuple[int, Trail | None]:
        """Search on in one round. Returns the positions visited, and a win if there was one."""
        last = number == self._rules.redeals
        self._size -= waiting.size
        if waiting.round is None:
            if number == self._first:
                table = self._opening._replace(fans=self._opening.fans.copy())
            else:
                table = self._redealer.redeal(waiting.wanted, number)
            waiting.round = RoundSearch(table, waiting.trail, self._method.choices, last)
            waiting.positions = waiting.round.explore()
        if (
            last
            and waiting.round.visited == _DEADLOCK_TEST_AFTER
            and self._method.is_lost(waiting.round.opening)
        ):
            return 0, None
        visited, previous = 0, b""
        waiting.priority += _IDLE_PENALTY
        for (_, wanted, _), trail in islice(waiting.positions, _TURN):
            visited += 1
            if wanted == previous:
                continue
            previous = wanted
            left = cards_left(wanted)
            if not left:
                return visited, trail
            if left < waiting.fewest_left:
                waiting.priority = waiting.fewest_left = left
            if not last and wanted not in self._known[number + 1]:
                self._add(number + 1, wanted, Trail(trail, None))
        if visited == _TURN:
            heappush(self._waiting[number], waiting)
            self._size += waiting.size
        return visited, None

    def _line(self, win: Trail) -> list[Move]:
        line: list[Move] = []
        opening = end = self._opening
        for number, sorted_moves in enumerate(by_round(win), self._first):
            if number > self._first:
                line.append(DRAW)
                opening = self._redealer.redeal(end.wanted, number)
            moves, end = as_laid_out(opening, sorted_moves)
            line += plain_moves(self._rules, shortened(opening, moves))
        return line
