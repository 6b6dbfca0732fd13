"""The fair player where nothing is hidden and the exact solver's first try has not decided."""

from collections.abc import Sequence

from solonqt.coach.fair.general import GeneralPlayer
from solonqt.core.state import State
from solonqt.engine.fair.player import Effort, Line, Plan
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.play.seen import Seen

_MORE_WORK = 8


class SecondTry(GeneralPlayer):
    """Searches longer, for a win of any length, and guesses only if that fails too."""

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        solution = self._solve(seen.example, effort, budget)
        if solution.verdict is Verdict.UNKNOWN:
            return super().plans(seen, effort, budget)
        return [Plan(solution.moves, 1.0, proved=True)] if solution.moves else []

    def weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
    ) -> list[Plan]:
        plans = []
        for line in lines:
            end = seen.foresee(line)[-1].state if line else seen.example
            verdict = self._solve(end, effort, budget).verdict
            if verdict is Verdict.UNKNOWN:
                plans += super().weigh(seen, [line], effort, budget)
            else:
                plans.append(Plan(line, float(verdict is Verdict.WINNABLE), proved=True))
        return plans

    def _solve(self, state: State, effort: Effort, budget: Budget) -> Solution:
        work = _MORE_WORK * self.exact_work[effort]
        return solve_within(self.rules, state, budget.part(work, any_win=True))
