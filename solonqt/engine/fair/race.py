"""Finds the best plan with few trials.

All plans are tried on the same samples of the unseen cards. The worst drop out, and the rest are
tried on more. A trial's score is a whole number of thousandths of a win.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, log2, sqrt
from operator import mul, sub
from typing import Generic, TypeVar

FEWEST_SAMPLES = 2
_CAUTIOUS_ROUNDS = 8
_DOUBT = 1.8  # A plan stays in if, this many standard errors higher, it would lead clearly.
_CLEAR_LEAD = 2
_LEAST_SPREAD = 450  # Plans that have scored alike so far may still differ by about one win.

AnyPlan = TypeVar("AnyPlan")


@dataclass(eq=False)
class Runner(Generic[AnyPlan]):
    plan: AnyPlan  # In whatever form its trials take it.
    handicap: float = 0  # What is held against it before any trial, for each sample...
    fading_handicap: float = 0  # ...and shared out among the samples.
    scores: list[int] = field(default_factory=list)

    @property
    def mean(self) -> float:
        return sum(self.scores) / len(self.scores)

    @property
    def error(self) -> float:
        return _standard_error(self.scores)

    @property
    def worth(self) -> float:
        return self.mean - (self.handicap + self.fading_handicap / len(self.scores))


def race(
    runners: list[Runner[AnyPlan]],
    add_samples: Callable[[list[Runner[AnyPlan]], int], None],
    trials: int,
    *,
    cautiously: bool = False,
) -> list[Runner[AnyPlan]]:
    """Best first: the later a runner dropped out, the better. Among equals the first leads.

    `add_samples` gives each runner its scores on so many new samples. Each round has an equal share
    of the `trials`, and drops the worse half. A cautious race drops only a third, and besides them
    any that are clearly behind. So it ends early where the choice is plain, and never drops the
    last rival by chance. A runner with no rival is not tried.
    """
    running, out = list(runners), list[Runner[AnyPlan]]()
    rounds = _CAUTIOUS_ROUNDS if cautiously else ceil(log2(max(2, len(running))))
    trials_left = trials
    while len(running) > 1 and (trials_left > 0 or not cautiously):
        samples = max(FEWEST_SAMPLES, trials // rounds // len(running))
        add_samples(running, samples)
        trials_left -= samples * len(running)
        running.sort(key=lambda runner: runner.worth, reverse=True)
        if cautiously:
            leader, *others = running
            staying = [leader, *(other for other in others if _could_lead(other, leader))]
            staying = staying[: max(2, ceil(2 * len(running) / 3))]
        else:
            staying = running[: ceil(len(running) / 2)]
        out[:0] = [runner for runner in running if runner not in staying]
        running = staying
    return running + out


def _could_lead(runner: Runner[AnyPlan], leader: Runner[AnyPlan]) -> bool:
    error = _standard_error(list(map(sub, runner.scores, leader.scores)))
    return runner.worth + _DOUBT * error > leader.worth + _CLEAR_LEAD


def _standard_error(values: list[int]) -> float:
    count = len(values)
    squares = sum(map(mul, values, values)) - sum(values) ** 2 // count
    return sqrt(squares + _LEAST_SPREAD**2) / count
