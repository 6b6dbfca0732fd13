"""Turns what a fair player found into the chance that it wins.

The player does better or worse than its own trials, so their score is no chance as it stands. The
log odds of a win are a weighted sum of *terms*. `python -m generators.fitting` fits the weights to
the player's own games, and measures on other games whether the chances are honest enough to show.
"""

from collections.abc import Callable, Mapping
from math import exp, log
from typing import Any

from solonqt import kernels
from solonqt.core.rules import Rules
from solonqt.engine.fair.player import Line, Plan, Terms
from solonqt.engine.toolkit import fitted

_UNFITTED: dict[str, Any] = {"shown": False, "weights": {"score": 1.0}}


class ChanceCurve:
    def __init__(self, rules: Rules) -> None:
        curve = fitted.tables("chances", rules.name).get(rules.play_key, _UNFITTED)
        self.weights: dict[str, float] = curve["weights"]
        # Interpreted, a player takes far fewer samples than those that were measured.
        self.is_honest: bool = curve["shown"] and kernels.are_compiled()

    def plan(
        self, line: Line, score: float, error: float, terms_of: Callable[[float], Terms]
    ) -> Plan:
        """For a line whose score has that standard error."""
        terms = terms_of(score)
        low, high = (chance(self.weights, terms_of(score + side * error)) for side in (-1, 1))
        return Plan(line, chance(self.weights, terms), abs(high - low) / 2, terms=terms)


def chance(weights: Mapping[str, float], terms: Terms) -> float:
    odds = sum(weights.get(name, 0.0) * value for name, value in terms)
    return round(1 / (1 + exp(-odds)), 4)  # Systems may differ in the last bits of `exp`.


def trial_terms(score: float, hidden: float, stock: float) -> Terms:
    """The trials' mean score in thousandths of a win, and two shares from 0 to 1: of the table's
    hidden cards, and of the stock, that are still unseen.
    """
    share = 0.005 + 0.99 * min(max(score / 1000, 0), 1)
    odds = log(share / (1 - share))
    return (
        ("base", 1.0),
        ("score", odds),
        ("hidden", hidden),
        ("score_by_hidden", odds * hidden),
        ("stock", stock),
    )
