"""Spider's fair player: a wide search of what the face-up cards allow.

It samples nothing. Its chance is a curve through the cost that the search can reach and the rows
that are left.
"""

from collections.abc import Sequence

from solonqt.core.moves import DRAW
from solonqt.core.state import State
from solonqt.engine.fair.chances import ChanceCurve, chance
from solonqt.engine.fair.player import Effort, FairPlayer, Line, Plan
from solonqt.engine.specialists.spider.codes import UNSEEN, WIDE, plain_move
from solonqt.engine.specialists.spider.costs import costs_for
from solonqt.engine.specialists.spider.layout import SpiderLayout
from solonqt.engine.specialists.spider.visible import candidates, least_cost
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.spider import Spider
from solonqt.play.seen import Seen

_WIDTH = {Effort.QUICK: 40, Effort.NORMAL: 300, Effort.DEEP: 1500}
_LINES_READ = 300  # For runners-up with another first move.
_MOST_PLANS = 4
_DOUBT = 0.1  # How far the log of the odds may be off between two lines.


def player(rules: Spider) -> FairPlayer:
    return SpiderPlayer(rules)


class SpiderPlayer(FairPlayer):
    rules: Spider

    def __init__(self, rules: Spider) -> None:
        super().__init__(rules)
        self._curve = ChanceCurve(rules)
        self.calibrated = self._curve.is_honest

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        rows = self._rows(seen.state)
        layout = SpiderLayout.visible(self.rules, seen.state)
        found = candidates(
            layout, rows > 0, costs_for("fair_play"), _WIDTH[effort], _LINES_READ, budget
        )
        plans = []
        for cost, moves in found[:_MOST_PLANS]:
            steps = seen.foresee(tuple(map(plain_move, moves)))
            plans.append(self._plan(tuple(step.move for step in steps), cost, rows))
        return plans

    def weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
    ) -> list[Plan]:
        return [self._weigh(seen, line, _WIDTH[effort], budget) for line in lines]

    def _weigh(self, seen: Seen, line: Line, width: int, budget: Budget) -> Plan:
        rows = self._rows(seen.state)
        deals = line[-1:] == (DRAW,)
        steps = seen.foresee(line[:-1] if deals else line)
        end = steps[-1].state if steps else seen.state
        layout = SpiderLayout.visible(self.rules, end)
        if deals:  # Whatever could still have been gained is given up.
            return self._plan(
                line,
                layout.board(costs_for("fair_play")).cost() + costs_for("fair_play").no_news,
                rows,
            )
        for column, index in zip(layout.columns, self.rules.columns, strict=True):
            if column and end.piles[index].top in seen.unseen:
                column[-1] = UNSEEN
        if any(UNSEEN in column for column in layout.columns):
            return self._plan(line, least_cost(layout, costs_for("fair_play"), width, budget), rows)
        found = candidates(layout, rows > 0, costs_for("fair_play"), width, 1, budget)
        if not found:
            return Plan(line, float(self.rules.is_won(end)))
        return self._plan(line, found[0].cost, rows)

    def _plan(self, line: Line, cost: int, rows: int) -> Plan:
        terms = (("base", 1), ("cost", cost), ("rows", rows))
        found = chance(self._curve.weights, terms)
        return Plan(line, found, round(_DOUBT * found * (1 - found), 4), terms=terms)

    def _rows(self, state: State) -> int:
        return len(state.piles[self.rules.stock].cards) // WIDE
