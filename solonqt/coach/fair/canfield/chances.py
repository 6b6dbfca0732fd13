"""Turns the trials' mean score into the chance that the coach wins at Canfield.

A trial sees its sample's hidden cards but gives up soon, so its score is no chance as it stands.
A logistic curve for each draw and limit on passes was fitted to the coach's own games.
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


# By the draw and the limit on passes. One pass is too seldom won to fit, and no menu offers it.
CURVES: dict[tuple[int, int | None], CanfieldCurve] = {
    (3, None): CanfieldCurve(-1.42, 1.07, 2.34, -0.01, 0.1),
    (1, None): CanfieldCurve(-0.83, 1.03, 0.8, 0.52, 0.08),
    (3, 3): CanfieldCurve(0.06, 2.25, 1.62, 0.09, 0.51),
    (1, 3): CanfieldCurve(-0.35, 1.85, 0.85, -0.59, 0.0),
}
UNFITTED = CanfieldCurve(0, 1, 0, 0, 0)
