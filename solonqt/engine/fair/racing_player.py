"""A fair player that races every line to the next new card, on trials that a subclass supplies."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import count
from math import sqrt

from solonqt import kernels
from solonqt.core.rules import Rules
from solonqt.engine.fair.chances import ChanceCurve
from solonqt.engine.fair.player import Effort, FairPlayer, Line, Plan, Terms
from solonqt.engine.fair.race import FEWEST_SAMPLES, Runner, race
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.seen import Seen

_SCALE = {Effort.QUICK: 0.25, Effort.NORMAL: 1.0, Effort.DEEP: 8.0}
_SPEED = 1 if kernels.are_compiled() else 1 / 20
_WEIGHING_SERIES = 100  # Apart from those of a race, which has one for each round.


class LineTrials(ABC):
    """The lines of one position, and how each does on samples of the unseen cards."""

    @abstractmethod
    def continuations(self, line: Line) -> list[Runner[Line]]:
        """`line`, carried on in each way to a new card or a win, with any handicaps.

        A line that has got there is its own only continuation. There is none if no win is possible.
        """

    @abstractmethod
    def scores(self, line: Line, series: int, samples: int) -> list[int]:
        """In thousandths of a win, on samples that depend only on `series`."""

    @abstractmethod
    def terms(self, score: float) -> Terms:
        """What the chance of a line with this mean score is reckoned from."""


class RacingPlayer(FairPlayer):
    searches_again = True
    trial_count: int  # Of a line on a sample, for one decision at normal effort.

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.curve = ChanceCurve(rules)
        self.calibrated = self.curve.is_honest

    @abstractmethod
    def line_trials(self, seen: Seen, budget: Budget) -> LineTrials: ...

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        trials, allowed = self.line_trials(seen, budget), self._allowed(effort)
        ranked = _ranked(trials, trials.continuations(()), allowed)
        if len(ranked) == 1:  # A line with no rival needs only its chance.
            ranked[0].scores = trials.scores(ranked[0].plan, 0, max(FEWEST_SAMPLES, allowed // 4))
        plans = []
        for runner in ranked:
            # A line that dropped out is measured by its gap to the winner on the samples of both.
            samples = len(runner.scores)
            gap = sum(ranked[0].scores[:samples]) / samples - runner.mean
            plans.append(self._plan(trials, runner.plan, ranked[0].mean - gap, samples))
        return plans

    def weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
    ) -> list[Plan]:
        trials, allowed = self.line_trials(seen, budget), self._allowed(effort)
        samples = max(FEWEST_SAMPLES, allowed // 3)
        plans = []
        for line in lines:
            if ranked := _ranked(trials, trials.continuations(line), allowed // 2):
                score = sum(trials.scores(ranked[0].plan, _WEIGHING_SERIES, samples)) / samples
                plans.append(self._plan(trials, line, score, samples))
            else:
                plans.append(Plan(line, 0))
        return plans

    def _allowed(self, effort: Effort) -> int:
        return int(self.trial_count * _SCALE[effort] * _SPEED)

    def _plan(self, trials: LineTrials, line: Line, score: float, samples: int) -> Plan:
        score = min(1000.0, max(0.0, score))
        # As if there had been one more win and one more loss, so that the error is never 0.
        rate = (score / 1000 * samples + 1) / (samples + 2)
        error = 1000 * sqrt(rate * (1 - rate) / samples)
        return self.curve.plan(line, score, error, trials.terms)


def _ranked(trials: LineTrials, runners: list[Runner[Line]], allowed: int) -> list[Runner[Line]]:
    rounds = count()

    def add_samples(running: list[Runner[Line]], samples: int) -> None:
        series = next(rounds)
        for runner in running:
            runner.scores += trials.scores(runner.plan, series, samples)

    return race(runners, add_samples, allowed)
