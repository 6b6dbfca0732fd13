"""Turns the trials' mean score into the chance that the coach wins.

The coach plays better than its trials do, so their score is no chance as it stands.
A logistic curve for each kind of game was fitted to the coach's own games.
"""

from math import exp, log
from typing import NamedTuple

from solonqt.engine.fair.player import Effort
from solonqt.engine.specialists.klondike.seen_layout import SeenLayout


class Curve(NamedTuple):
    """The terms of the log odds of a win."""

    base: float
    score: float  # Times the log odds of the score.
    hidden: float  # Times the share of the 21 face-down cards that are still hidden.
    score_by_hidden: float
    stock: float  # Times the share of the stock's 24 cards that are still unseen.


# By the draw and the limit on passes: those that the menus offer.
CURVES: dict[tuple[int, int | None], Curve] = {
    (3, None): Curve(0.05, 1.121, 0.569, -0.067, 0.07),
    (1, None): Curve(0.037, 1.133, 0.311, -0.342, 0.046),
    (3, 3): Curve(-0.565, 0.962, 0.886, 0.405, -0.023),
    (1, 1): Curve(-0.916, 1.296, 0.325, 0.256, 0.605),
}
_UNFITTED = Curve(0, 1, 0, 0, 0)
_EFFORTS = {Effort.QUICK: -0.1, Effort.NORMAL: 0.0, Effort.DEEP: 0.05}  # Added to `hidden`.


def terms(view: SeenLayout, score: float) -> Curve:
    share = 0.005 + 0.99 * min(max(score / 1000, 0), 1)
    odds, hidden = log(share / (1 - share)), min(view.hidden_count / 21, 1)
    stock = (sum(view.layout.row) & view.unseen).bit_count() / 24
    return Curve(1, odds, hidden, odds * hidden, stock)


def chance_of(view: SeenLayout, score: float, effort: Effort) -> float:
    curve = CURVES.get((view.rules.draw, view.rules.pass_limit), _UNFITTED)
    values = terms(view, score)
    odds = sum(weight * value for weight, value in zip(curve, values, strict=True))
    odds += _EFFORTS[effort] * values.hidden
    return round(1 / (1 + exp(-odds)), 4)  # Systems may differ in the last bits of `exp`.
