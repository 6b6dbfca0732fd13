"""Turns the trials' mean score into the chance that the coach wins at Canfield.

A trial sees its sample's hidden cards but gives up soon, so its score is no chance as it stands.
A logistic curve for each set of options was fitted to the coach's own games.
"""

from math import exp, log
from typing import NamedTuple

_HIDDEN_RESERVE = 12
_STOCK = 34


class CanfieldCurve(NamedTuple):
    """The terms of the log odds of a win."""

    base: float
    score: float  # Times the log odds of the score.
    reserve: float  # Times the unseen cards, up to twelve, as a share of twelve.
    score_by_reserve: float
    stock: float  # Times any further unseen cards, as a share of the stock.

    def chance(self, rate: float, unseen: int) -> float:
        odds = sum(weight * term for weight, term in zip(self, terms(rate, unseen), strict=True))
        return round(1 / (1 + exp(-odds)), 4)  # Systems may differ in the last bits of `exp`.


def terms(rate: float, unseen: int) -> CanfieldCurve:
    share = 0.005 + 0.99 * rate
    odds, reserve = log(share / (1 - share)), min(unseen / _HIDDEN_RESERVE, 1)
    stock = max(0, unseen - _HIDDEN_RESERVE) / _STOCK
    return CanfieldCurve(1, odds, reserve, odds * reserve, stock)


# By the draw, the limit on passes and whether part of a run may move.
# One pass is too seldom won to fit, and no menu offers it.
CURVES: dict[tuple[int, int | None, bool], CanfieldCurve] = {
    (3, None, False): CanfieldCurve(-1.42, 1.07, 2.34, -0.01, 0.1),
    (1, None, False): CanfieldCurve(-0.83, 1.03, 0.8, 0.52, 0.08),
    (3, 3, False): CanfieldCurve(0.84, 2.89, 1.22, -0.46, 0.4),
    (1, 3, False): CanfieldCurve(-0.46, 1.92, 0.92, -0.55, 0.02),
    (3, None, True): CanfieldCurve(0.02, 2.06, 1.63, -0.9, 0.01),
    (1, None, True): CanfieldCurve(-0.22, 1.89, 0.38, 0.22, -0.01),
    (3, 3, True): CanfieldCurve(0.44, 2.61, 1.18, -0.38, 0.51),
    (1, 3, True): CanfieldCurve(-0.26, 1.88, 0.59, -0.53, 0.07),
}
UNFITTED = CanfieldCurve(0, 1, 0, 0, 0)
