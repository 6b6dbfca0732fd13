"""Improves whole numbers that can be judged only by playing deals with them.

This is Spall's simultaneous perturbation: every number is nudged up or down at once, a batch of
deals is played with that nudge and with its opposite, and the numbers take a small step towards
whichever did better. Both sides meet the same deals, which cancels most of the luck.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, islice
from math import inf, sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time
from typing import NamedTuple

FIRST_DEAL = 100_001  # Far above the deals that the benchmarks report.


class Pace(NamedTuple):
    batch: int  # The deals that one nudge is tried on.
    nudge: float  # Of a number's size, or of the median size if that is more.
    step: float  # Of the nudge, for a difference of the usual size.
    share_for_checking: float
    doubt: float  # The standard errors by which new numbers must beat the old.


CAUTIOUS = Pace(8, 0.15, 0.1, 0.3, 2)


class Fit(NamedTuple):
    """The losses are means over deals that the fitting did not see."""

    steps: int
    deals: int
    loss_before: float
    loss_after: float
    error: float  # The standard error of their difference.
    is_better: bool

    def __str__(self) -> str:
        return (
            f"{self.steps} steps; on {self.deals} other deals the loss went from "
            f"{self.loss_before:.3f} to {self.loss_after:.3f} (error {self.error:.3f}), so the "
            f"{'new' if self.is_better else 'old'} numbers are kept"
        )


def improve(
    tables: Sequence[dict[str, int]],
    loss: Callable[[int], float],
    seconds: float,
    limits: Mapping[str, tuple[float, float]],
    pace: Pace = CAUTIOUS,
) -> Fit:
    """Changes `tables` in place, if that clearly lowers the mean of `loss(deal)`, which reads them.

    `limits` has the least and the most of any number that must stay within them.
    """
    places = [(table, name) for table in tables for name in table]
    start = [float(table[name]) for table, name in places]
    ranges = [limits.get(name, (-inf, inf)) for _, name in places]

    def within_limits(values: Iterator[float]) -> list[float]:
        return [min(max(v, low), high) for v, (low, high) in zip(values, ranges, strict=True)]

    def losses(values: list[float], batch: list[int]) -> list[float]:
        for (table, name), value in zip(places, values, strict=True):
            table[name] = round(value)
        return list(map(loss, batch))

    def moved(values: list[float], nudges: list[float], by: float) -> list[float]:
        return within_limits(v + by * nudge for v, nudge in zip(values, nudges, strict=True))

    usual = max(1 / pace.nudge, median(map(abs, start)))
    chance, deals, began = Random(0), count(FIRST_DEAL), process_time()
    values, squares, steps = start, 0.0, 0
    while not steps or process_time() - began < (1 - pace.share_for_checking) * seconds:
        batch = list(islice(deals, pace.batch))
        nudges = [chance.choice((-pace.nudge, pace.nudge)) * max(abs(v), usual) for v in values]
        ahead, behind = (fmean(losses(moved(values, nudges, by), batch)) for by in (1, -1))
        steps += 1
        squares += (behind - ahead) ** 2
        if squares:
            # Steps shrink as the time runs out, so that luck has less say in where they end.
            step = pace.step * max(0, 1 - (process_time() - began) / max(seconds, 1))
            values = moved(values, nudges, step * (behind - ahead) / sqrt(squares / steps))

    before, after = list[float](), list[float]()
    while not before or process_time() - began < seconds:
        batch = list(islice(deals, pace.batch))
        before += losses(start, batch)
        after += losses(values, batch)
    error = stdev(new - old for new, old in zip(after, before, strict=True)) / sqrt(len(before))
    is_better = fmean(after) + pace.doubt * error < fmean(before)
    fit = Fit(steps, len(before), fmean(before), fmean(after), error, is_better)
    losses(values if fit.is_better else start, [])
    return fit
