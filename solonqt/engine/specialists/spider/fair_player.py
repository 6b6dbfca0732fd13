"""Spider's fair player: a wide search of what the face-up cards allow.

It samples nothing. Its chance is a curve through the cost of the best position that the search can
reach.
"""

from collections.abc import Sequence

from solonqt import kernels
from solonqt.core.moves import DRAW
from solonqt.core.state import State
from solonqt.engine.fair.chances import ChanceCurve, chance
from solonqt.engine.fair.player import Effort, FairPlayer, Line, Plan
from solonqt.engine.specialists.spider.codes import UNSEEN, WIDE, plain_move
from solonqt.engine.specialists.spider.layout import SpiderLayout
from solonqt.engine.specialists.spider.visible import VisibleSearch
from solonqt.engine.specialists.spider.weights import CERTAIN, COST_OF_ODDS, fitted_weights
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.spider import Spider
from solonqt.play.seen import Seen

# By suits, at normal effort. The fewer there are, the less a wider search finds.
_WIDTH = {1: 200, 2: 1000, 4: 2000}
_WIDTH_SHARE = {Effort.QUICK: 0.05, Effort.NORMAL: 1, Effort.DEEP: 3}
_INTERPRETED_SHARE = 0.05
_LEAST_WIDTH = 20
_LINES_READ = 300  # For runners-up with another first move.
_MOST_PLANS = 4
_DOUBT = 0.07  # How far the log of the odds may be off between two lines.


def player(rules: Spider) -> FairPlayer:
    return SpiderPlayer(rules)


class SpiderPlayer(FairPlayer):
    rules: Spider
    review_efforts = (Effort.QUICK, Effort.NORMAL)

    def __init__(self, rules: Spider) -> None:
        super().__init__(rules)
        self._curve = ChanceCurve(rules)
        self.calibrated = self._curve.is_honest

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        columns = SpiderLayout.visible(self.rules, seen.state).columns
        found = self._search(seen.state, effort, budget).candidates(columns, _LINES_READ)
        plans = []
        for cost, moves, _ in found[:_MOST_PLANS]:
            steps = seen.foresee(tuple(map(plain_move, moves)))
            plans.append(self._plan(tuple(step.move for step in steps), cost, seen.state))
        return plans

    def weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
    ) -> list[Plan]:
        search = self._search(seen.state, effort, budget)
        return [self._plan(line, self._cost(seen, line, search), seen.state) for line in lines]

    def _cost(self, seen: Seen, line: Line, search: VisibleSearch) -> int:
        deals = line[-1:] == (DRAW,)
        steps = seen.foresee(line[:-1] if deals else line)
        end = steps[-1].state if steps else seen.state
        columns = SpiderLayout.visible(self.rules, end).columns
        if not (any(columns) or self._rows(end)):
            return -CERTAIN
        if deals:  # Whatever could still have been gained is given up.
            return search.cost_of_stopping(columns)
        for column, index in zip(columns, self.rules.columns, strict=True):
            if column and end.piles[index].top in seen.unseen:
                column[-1] = UNSEEN
        return search.least_cost(columns)

    def _search(self, state: State, effort: Effort, budget: Budget) -> VisibleSearch:
        share = _WIDTH_SHARE[effort] * (1 if kernels.are_compiled() else _INTERPRETED_SHARE)
        suits = self.rules.suits
        width = max(round(share * _WIDTH[suits]), _LEAST_WIDTH)
        return VisibleSearch(fitted_weights(suits, self._rows(state)), width, budget)

    def _plan(self, line: Line, cost: int, state: State) -> Plan:
        if abs(cost) >= CERTAIN:
            return Plan(line, float(cost < 0))
        terms = (("base", 1), ("score", -cost / COST_OF_ODDS), ("rows", self._rows(state)))
        found = chance(self._curve.weights, terms)
        return Plan(line, found, round(_DOUBT * found * (1 - found), 4), terms=terms)

    def _rows(self, state: State) -> int:
        return len(state.piles[self.rules.stock].cards) // WIDE
