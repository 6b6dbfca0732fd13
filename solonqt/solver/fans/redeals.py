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
from solonqt.games.families.fans import FanRules
from solonqt.solver.fans.rounds import Choices, Round, Trail
from solonqt.solver.fans.shorten import shortened
from solonqt.solver.fans.table import (
    UP,
    Dealer,
    FanMove,
    Table,
    cards_left,
    play,
    read_table,
)
from solonqt.solver.toolkit.budget import Budget, GaveUp

_TURN = 50  # Positions that a round may visit at a time.
_TURNS_PER_PASS = 6
_STUBBORN = 30 * _TURN  # Positions after which a last round is worth a test for deadlock.
_PATIENCE = 12  # A turn without a new best makes a round seem this many cards worse.
_ROOM = 130_000_000  # Bytes.
_POSITION_BYTES = 420
_MOVE_BYTES = 48
_ROUND_BYTES = 2500
_PROSPECT_BYTES = 900


class Model(NamedTuple):
    """What differs between the games."""

    choices: Choices
    aces_go_up: bool = False
    is_lost: Callable[[Table], bool] = lambda table: False  # A slow proof for a last round.


@dataclass(order=True, slots=True)
class _Prospect:
    """A round that can be reached. It is dealt when its first turn comes."""

    outlook: int  # Lower is better.
    wanted: bytes
    trail: Trail | None = field(compare=False)
    fewest_left: int = field(compare=False)
    round: Round | None = field(default=None, compare=False)
    positions: Iterator[tuple[bytes, Trail | None]] = field(default=iter(()), compare=False)

    @property
    def size(self) -> int:
        if self.round is None:
            return 0
        return _ROUND_BYTES + self.round.visited * _POSITION_BYTES + self.round.queued * _MOVE_BYTES


class RedealSearch:
    def __init__(self, rules: FanRules, state: State, model: Model) -> None:
        self._rules = rules
        self._model = model
        self._dealer = Dealer(state.deal, model.aces_go_up)
        self._opening = read_table(rules, state)
        self._first = state.passes_used
        numbers = range(self._first, rules.redeals + 1)
        self._prospects: dict[int, list[_Prospect]] = {number: [] for number in numbers}
        self._known: dict[int, set[bytes]] = {number: set() for number in numbers}
        self._size = 0
        self._add(self._first, self._opening.wanted, None)

    def run(self, budget: Budget) -> list[Move] | None:
        while any(self._prospects.values()):
            for number, prospects in self._prospects.items():
                allowance = _TURN * _TURNS_PER_PASS
                while prospects and allowance > 0:
                    budget.check()
                    if self._size > _ROOM:
                        raise GaveUp
                    visited, win = self._take_turn(number, heappop(prospects))
                    if win:
                        return self._line(win)
                    allowance -= visited
        return None

    def _add(self, number: int, wanted: bytes, trail: Trail | None) -> None:
        self._known[number].add(wanted)
        left = cards_left(wanted)
        heappush(self._prospects[number], _Prospect(left, wanted, trail, left))
        self._size += _PROSPECT_BYTES

    def _take_turn(self, number: int, prospect: _Prospect) -> tuple[int, Trail | None]:
        """Search on in one round. Returns the positions visited, and a win if there was one."""
        last = number == self._rules.redeals
        self._size -= prospect.size
        if prospect.round is None:
            if number == self._first:
                table = self._opening._replace(fans=self._opening.fans.copy())
            else:
                table = self._dealer.redeal(prospect.wanted, number)
            prospect.round = Round(table, prospect.trail, self._model.choices, last)
            prospect.positions = prospect.round.explore()
        if (
            last
            and prospect.round.visited == _STUBBORN
            and self._model.is_lost(prospect.round.opening)
        ):
            return 0, None
        visited, previous = 0, b""
        prospect.outlook += _PATIENCE
        for wanted, trail in islice(prospect.positions, _TURN):
            visited += 1
            if wanted == previous:
                continue
            previous = wanted
            left = cards_left(wanted)
            if not left:
                return visited, trail
            if left < prospect.fewest_left:
                prospect.outlook = prospect.fewest_left = left
            if not last and wanted not in self._known[number + 1]:
                self._add(number + 1, wanted, Trail(trail, None))
        if visited == _TURN:
            heappush(self._prospects[number], prospect)
            self._size += prospect.size
        return visited, None

    def _line(self, win: Trail) -> list[Move]:
        keys = [self._rules.places[index].key for index in self._rules.columns] + ["F"]
        line: list[Move] = []
        opening = table = self._opening
        for number, sorted_moves in enumerate(_by_round(win), self._first):
            if number > self._first:
                line.append(DRAW)
                opening = table = self._dealer.redeal(table.wanted, number)
            moves = []
            for source, target in sorted_moves:
                order = [*sorted(range(UP), key=table.fans.__getitem__), UP]
                moves.append((order[source], order[target]))
                table = play(table, *moves[-1])
            line += [Move(keys[from_], keys[to]) for from_, to in shortened(opening, moves)]
        return line


def _by_round(trail: Trail | None) -> list[list[FanMove]]:
    rounds: list[list[FanMove]] = [[]]
    while trail:
        trail, move = trail
        if move:
            rounds[-1].append(move)
        else:
            rounds.append([])
    return [moves[::-1] for moves in reversed(rounds)]
