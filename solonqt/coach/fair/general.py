"""The fair player for a game that has none of its own. It knows only the plain rules.

It lists the ways to a new card or to more cards home, and tries each on a few samples with a
short search. What it calls a chance only ranks them.
"""

from collections.abc import Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import islice
from math import sqrt
from statistics import fmean, pvariance

from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.fair.player import Effort, FairPlayer, Line, Plan
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.play.seen import Seen
from solonqt.play.steps import legal_steps, steps_of
from solonqt.solver.disorder import disorder_for
from solonqt.solver.general import explore

_SAMPLES = {Effort.QUICK: 2, Effort.NORMAL: 4, Effort.DEEP: 16}
_WORK_A_SAMPLE = {Effort.QUICK: 1500, Effort.NORMAL: 3000, Effort.DEEP: 8000}
_MOST_PLANS = 5
_ENOUGH_POSITIONS = 12  # Once it has a plan.
_MOST_POSITIONS = 1000


def player(rules: Rules) -> FairPlayer:
    return GeneralPlayer(rules)


class GeneralPlayer(FairPlayer):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._disorder = disorder_for(rules)
        self._at_the_deal = max(1, self._disorder(rules.deal(1)))

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        plans = self._weigh(seen, self._ways_on(seen, budget), effort, budget, series=1)
        return sorted(plans, key=lambda plan: (-plan.chance, len(plan.moves)))

    def weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
    ) -> list[Plan]:
        return self._weigh(seen, lines, effort, budget, series=2)

    def _weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget, series: int
    ) -> list[Plan]:
        samples = list(islice(seen.samples(series), 1 if seen.is_open else _SAMPLES[effort]))
        plans = []
        for line in lines:
            budget.check()
            values = [self._promise(state, line, effort, budget) for state in samples]
            plans.append(Plan(line, fmean(values), sqrt(pvariance(values) / len(values))))
        return plans

    def _promise(self, state: State, line: Line, effort: Effort, budget: Budget) -> float:
        """1 for a win, 0 for a proved loss, and else more for the less disorder within reach."""
        if line:
            state = steps_of(self.rules, state, line)[-1].state
        least = now = self._disorder(state)
        with suppress(GaveUp):
            for position in explore(self.rules, state, budget.part(_WORK_A_SAMPLE[effort]), {}):
                if self.rules.is_won(position):
                    return 1.0
                least = min(least, self._disorder(position))
            return 0.0
        # What is gained already counts for a little more than what may be.
        return 0.5 / (1 + (3 * least + now) / (4 * self._at_the_deal))

    def _ways_on(self, seen: Seen, budget: Budget) -> list[Line]:
        """The shortest and tidiest ways to progress that cannot be undone."""
        rules, start = self.rules, seen.example
        home = rules.progress(start)[0], rules.cards_up(start)
        met = {rules.canonical(start)}
        queue: list[tuple[int, int, State, Line]] = [(0, 0, start, ())]
        found: list[tuple[int, Line]] = []
        for tried in range(_MOST_POSITIONS):
            if not queue or (found and tried >= _ENOUGH_POSITIONS):
                break
            budget.check()
            cost, _, state, line = heappop(queue)
            for step in legal_steps(rules, state):
                if (after := rules.canonical(step.state)) in met:
                    continue
                met.add(after)
                moves = (*line, step.move)
                if rules.is_won(after) and not seen.learns_from(step):
                    return [moves]
                if (
                    seen.learns_from(step)
                    or (rules.progress(after)[0], rules.cards_up(after)) > home
                ):
                    found.append((cost, moves))
                else:
                    cost_after = self._disorder(after) - self._disorder(start) + 4 * len(moves)
                    heappush(queue, (cost_after, len(met), step.state, moves))
        return [line for _, line in sorted(found, key=lambda way: way[0])[:_MOST_PLANS]]
