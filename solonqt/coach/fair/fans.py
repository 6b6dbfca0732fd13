"""The fair player of La Belle Lucie and Intelligence.

No player can steer a redeal, so a round is played to leave as few cards as it can. The search takes
a new fan from Intelligence's stock for a gain but plays none of its cards, and the plan stops
there. A chance is a curve through the cards that will be left, fitted to the player's own games.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, pairwise
from math import exp
from typing import NamedTuple

from solonqt.core.moves import DRAW
from solonqt.core.state import Pile
from solonqt.engine.fair.player import Effort, FairPlayer, Line, Plan
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.families.fans import FanRules
from solonqt.play.seen import Seen
from solonqt.solver.fans import intelligence, la_belle_lucie
from solonqt.solver.fans.rounds import RoundSearch, Trail, as_laid_out, by_round
from solonqt.solver.fans.shorten import shortened
from solonqt.solver.fans.table import (
    UP,
    FanMove,
    FanTable,
    cards_left,
    plain_moves,
    play,
    read_table,
)

_UNSEEN = 0x4F  # A card of no suit, which has no neighbour.
_POSITIONS = {Effort.QUICK: 250, Effort.NORMAL: 1000, Effort.DEEP: 6000}
_LAST_RESORT = 8  # Times as many positions, while nothing has been gained.
_MOST_PLANS = 3
_ENDS_READ = 12  # For runners-up with another first move.
_DOUBT = 0.1  # How far the log of the odds may be off between two lines.


class FanCosts(NamedTuple):
    card: int  # For each that is not on a foundation.
    in_stock: int = 0  # On top of that.
    tangle: int = 0  # For each card that lies on no neighbour.
    move: int = 1


# By redeals left.
_COSTS = {
    "la-belle-lucie": (FanCosts(100),) * 3,
    "intelligence": (FanCosts(20, 80, 30), FanCosts(40, 100, 20), FanCosts(40, 100, 20)),
}
# By game, redeals left and whether a new fan is to come, the log of the odds of a win: with no card
# left, and for each that is.
_ODDS = {
    ("la-belle-lucie", 2, False): (-0.86, -0.028),
    ("la-belle-lucie", 1, False): (-1.18, -0.045),
    ("intelligence", 2, True): (0.30, -0.007),
    ("intelligence", 2, False): (0.07, -0.010),
    ("intelligence", 1, True): (-0.08, -0.010),
    ("intelligence", 1, False): (-0.46, -0.025),
    ("intelligence", 0, True): (-0.46, -0.025),  # Too rare to fit: taken from the line above.
}
_CHOICES = {"la-belle-lucie": la_belle_lucie.choices, "intelligence": intelligence.choices}


class _End(NamedTuple):
    cost: int
    order: int
    table: FanTable
    trail: Trail | None


def player(rules: FanRules) -> FairPlayer:
    return FanPlayer(rules)


class FanPlayer(FairPlayer):
    rules: FanRules
    review_efforts = (Effort.QUICK, Effort.NORMAL)

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        table, redeals = self._table(seen), seen.redeals_left
        by_first_move: dict[FanMove, Plan] = {}
        for end in self._gains(table, redeals, effort, budget)[:_ENDS_READ]:
            moves = _fit_to_show(table, as_laid_out(table, by_round(end.trail)[0])[0])
            if moves[0] not in by_first_move:
                steps = seen.foresee(tuple(plain_moves(self.rules, moves)))
                line = tuple(step.move for step in steps)
                by_first_move[moves[0]] = self._plan(line, end.table, redeals)
            if len(by_first_move) == _MOST_PLANS:
                break
        plans = list(by_first_move.values())
        if redeals:
            plans.append(self._plan((DRAW,), table, redeals))
        return plans

    def weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
    ) -> list[Plan]:
        return [self._weigh(seen, line, effort, budget) for line in lines]

    def _weigh(self, seen: Seen, line: Line, effort: Effort, budget: Budget) -> Plan:
        table, redeals = self._table(seen), seen.redeals_left
        fans = {self.rules.places[pile].key: fan for fan, pile in enumerate(self.rules.columns)}
        for move in line:
            if move == DRAW:  # Whatever could still have been gained is given up.
                return self._plan(line, table, redeals)
            table = play(table, fans[move.source], fans.get(move.target, UP))
        gains = self._gains(table, redeals, effort, budget)
        return self._plan(line, gains[0].table if gains else table, redeals)

    def _gains(self, start: FanTable, redeals: int, effort: Effort, budget: Budget) -> list[_End]:
        """Positions with more cards up or a new fan, best first."""
        search = RoundSearch(
            start._replace(fans=start.fans.copy()), None, _CHOICES[self.rules.name], not redeals
        )
        move_cost = _COSTS[self.rules.name][redeals].move
        enough = _POSITIONS[effort]
        ends: list[_End] = []
        for count, (table, trail) in enumerate(islice(search.explore(), _LAST_RESORT * enough)):
            if count % 100 == 0:
                budget.check()
            if table.wanted != start.wanted or len(table.stock) < len(start.stock):
                cost = self._cost(table, redeals) + move_cost * _length(trail)
                ends.append(_End(cost, count, table, trail))
            if ends and count >= enough:
                break
        return sorted(ends)

    def _cost(self, table: FanTable, redeals: int) -> int:
        costs = _COSTS[self.rules.name][redeals]
        fans, _, stock = table
        cost = costs.card * (sum(map(len, fans)) + len(stock)) + costs.in_stock * len(stock)
        return cost + (costs.tangle and costs.tangle * sum(map(_tangles, fans)))

    def _plan(self, line: Line, end: FanTable, redeals: int) -> Plan:
        left = cards_left(end.wanted)
        has_new_fan = any(_UNSEEN in fan for fan in end.fans)
        if not left or not (redeals or has_new_fan):
            return Plan(line, float(not left))
        with_none, a_card = _ODDS[self.rules.name, redeals, has_new_fan]
        chance = 1 / (1 + exp(-(with_none + a_card * left)))
        return Plan(line, round(chance, 4), round(_DOUBT * chance * (1 - chance), 4))

    def _table(self, seen: Seen) -> FanTable:
        stock = self.rules.stock
        table = read_table(self.rules, seen.state.with_piles({stock: Pile()}))
        return table._replace(stock=bytes([_UNSEEN]) * len(seen.state.piles[stock].cards))


@lru_cache(maxsize=4096)
def _tangles(fan: bytes) -> int:
    return sum(abs(under - card) != 1 for under, card in pairwise(fan))


def _length(trail: Trail | None) -> int:
    length = 0
    while trail:
        trail, length = trail.before, length + 1
    return length


def _fit_to_show(start: FanTable, moves: list[FanMove]) -> list[FanMove]:
    """Only the moves that the line's first new fan needs, or else those that its cards need."""
    table, carried = start, []
    for source, target in moves:
        carried.append((source, target, table.fans[source][-1]))
        table = play(table, source, target)
        if len(table.stock) < len(start.stock):
            break
    else:
        return shortened(start._replace(stock=b""), moves)
    # The rest can wait until the new cards are known.
    for index in reversed(range(len(carried) - 1)):
        fewer = carried[:index] + carried[index + 1 :]
        if _brings_a_fan(start, fewer):
            carried = fewer
    return [(source, target) for source, target, _ in carried]


def _brings_a_fan(start: FanTable, carried: list[tuple[int, int, int]]) -> bool:
    """Whether these cards can move so, with a new fan at the last move and not before."""
    table = start
    for source, target, card in carried:
        if len(table.stock) < len(start.stock) or table.fans[source][-1] != card:
            return False
        if not (card in table.wanted if target == UP else abs(table.fans[target][-1] - card) == 1):
            return False
        table = play(table, source, target)
    return len(table.stock) < len(start.stock)
