"""The fitted weight of each feature of a Spider position."""

from array import array
from collections.abc import Mapping
from functools import cache
from operator import mul
from typing import NamedTuple

from solonqt.engine.specialists.spider.feature_kinds import KINDS
from solonqt.engine.toolkit import fitted

COST_OF_ODDS = 750  # The cost that divides the odds of a win by e. Even odds cost nothing.
CERTAIN = 100_000  # The cost of a position that leads nowhere, and the gain of a win.
WEIGHT_SCALE = 32  # The weight that costs one.
# A feature's weight is the sum of its number in each table, times that table's factor.
TABLES = ("always", "by_suits", "by_rows", "by_news")


class SpiderWeights(NamedTuple):
    suits: int
    rows: int  # Left to deal.
    by_feature: bytearray  # Two numbers each: with no card turned up, and with one.


def factors(suits: int, rows: int, has_news: bool) -> tuple[int, ...]:
    """Each is near nothing on average, so that the first table holds most of a weight."""
    return 1, 2 * (suits // 2) - 3, 2 * rows - 5, 1 if has_news else -3


def combined(tables: Mapping[str, Mapping[str, str]], suits: int, rows: int) -> SpiderWeights:
    """Each table has a line of numbers for each kind of feature."""
    numbers = (
        [int(word) for kind in KINDS for word in tables[name][kind].split()] for name in TABLES
    )
    both = factors(suits, rows, False), factors(suits, rows, True)
    sums = (sum(map(mul, parts, each)) for parts in zip(*numbers, strict=True) for each in both)
    return SpiderWeights(suits, rows, bytearray(array("i", sums)))


@cache
def fitted_weights(suits: int, rows: int) -> SpiderWeights:
    return combined(fitted.tables("features", "spider"), suits, rows)
