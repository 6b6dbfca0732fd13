"""The fair player for a game that has none of its own. It knows only the plain rules."""

from collections import deque
from collections.abc import Sequence
from itertools import islice
from math import sqrt

from solonqt.coach.fair.player import Effort, FairPlayer, Line, Plan
from solonqt.core.moves import Step
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.play.seen import Seen
from solonqt.solver.general import disorder
from solonqt.solver.toolkit.budget import Budget

_POSITIONS = {Effort.QUICK: 60, Effort.NORMAL: 200, Effort.DEEP: 1000}
_SAMPLES = {Effort.QUICK: 2, Effort.NORMAL: 4, Effort.DEEP: 16}
_MOST_PLANS = 8


def player(rules: Rules) -> FairPlayer:
    return GeneralPlayer(rules)


class GeneralPlayer(FairPlayer):
    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        lines = self._ways_on(seen, _POSITIONS[effort], budget)
        return sorted(self.weigh(seen, lines, effort, budget), key=lambda plan: -plan.chance)

    def weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
    ) -> list[Plan]:
        samples = list(islice(seen.samples(1), _SAMPLES[effort]))
        plans = []
        for line in lines:
            budget.check()
            chance = sum(self._promise(state, line) for state in samples) / len(samples)
            plans.append(Plan(line, chance, sqrt(chance * (1 - chance) / len(samples))))
        return plans

    def _promise(self, state: State, line: Line) -> float:
        for move in line:
            step = self.rules.play(state, move)
            assert isinstance(step, Step)
            state = step.state
        if self.rules.is_won(state):
            return 1.0
        return 1 / (1 + 2 ** (disorder(self.rules, state) / 100))

    def _ways_on(self, seen: Seen, most_positions: int, budget: Budget) -> list[Line]:
        rules, start = self.rules, next(seen.samples())
        met = {rules.canonical(start)}
        queue: deque[tuple[State, Line]] = deque([(start, ())])
        lines: list[Line] = []
        while queue and len(lines) < _MOST_PLANS and most_positions:
            most_positions -= 1
            budget.check()
            state, line = queue.popleft()
            for move in rules.legal_moves(state):
                step = rules.play(state, move)
                assert isinstance(step, Step)
                if rules.canonical(step.state) in met:
                    continue
                met.add(rules.canonical(step.state))
                if seen.learns_from(step) or rules.cards_up(step.state) > rules.cards_up(start):
                    lines.append((*line, move))
                else:
                    queue.append((step.state, (*line, move)))
        return lines
