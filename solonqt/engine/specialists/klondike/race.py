"""Finds the best way with few trials: all run on the same samples, and the laggards drop out."""

from dataclasses import dataclass, field
from math import ceil, sqrt
from operator import mul, sub

from solonqt import kernels
from solonqt.engine.specialists.klondike.seen_layout import DRAW_PLAY, Way
from solonqt.engine.specialists.klondike.trials import Trials
from solonqt.engine.toolkit.budget import Budget

# These are in thousandths of a win, as scores are.
_LASTING_HANDICAP = 3
_FADING_HANDICAP = 600  # It is shared out among the samples.
_DOUBT = 1.8  # A way stays in if, this many standard errors higher, it would lead clearly.
_CLEAR_LEAD = 2
_LEAST_SPREAD = 450  # Ways that have scored alike so far may still differ by about one win.
_ROUNDS = 8
_BATCH = 128 if kernels.are_compiled() else 1  # Trials between checks of the budget.


@dataclass(eq=False)
class Runner:
    way: Way
    handicap: int = 0
    scores: list[int] = field(default_factory=list)

    @property
    def mean(self) -> float:
        return sum(self.scores) / len(self.scores)

    @property
    def error(self) -> float:
        return _error(self.scores)


def add_samples(trials: Trials, runners: list[Runner], samples: int, budget: Budget) -> None:
    ways, scores = [runner.way for runner in runners], [runner.scores for runner in runners]
    batch = max(1, _BATCH // len(runners))
    for done in range(0, samples, batch):
        trials.run(ways, scores, min(batch, samples - done))
        budget.check()


def race(
    trials: Trials, ways: list[Way], is_limited: bool, most_trials: int, budget: Budget
) -> list[Runner]:
    """Best first: the later a way dropped out, the better."""
    running = [Runner(way, _handicap(way, is_limited)) for way in ways]
    out: list[Runner] = []
    trials_left = most_trials
    while len(running) > 1 and trials_left > 0:
        samples = max(2, most_trials // _ROUNDS // len(running))
        add_samples(trials, running, samples, budget)
        trials_left -= samples * len(running)
        running.sort(key=_worth, reverse=True)
        leader, *others = running
        staying = [leader, *(other for other in others if _could_lead(other, leader))]
        staying = staying[: max(2, ceil(2 * len(running) / 3))]
        out[:0] = [runner for runner in running if runner not in staying]
        running = staying
    return running + out


def _handicap(way: Way, is_limited: bool) -> int:
    """What is known before any trial.

    With unlimited passes, the longer way is mostly the worse, since it commits more cards. With
    limited ones, it is mostly worse to draw than to turn up a card.
    """
    if is_limited:
        return 2 if way[-1] == DRAW_PLAY else 0
    return len(way)


def _worth(runner: Runner) -> float:
    count = len(runner.scores)
    return runner.mean - runner.handicap * (_LASTING_HANDICAP + _FADING_HANDICAP / count)


def _could_lead(runner: Runner, leader: Runner) -> bool:
    error = _error(list(map(sub, runner.scores, leader.scores)))
    return _worth(runner) + _DOUBT * error > _worth(leader) + _CLEAR_LEAD


def _error(values: list[int]) -> float:
    """The standard error of their mean."""
    count = len(values)
    squares = sum(map(mul, values, values)) - sum(values) ** 2 // count
    return sqrt(squares + _LEAST_SPREAD**2) / count
