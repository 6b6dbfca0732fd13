"""Spider's feature weights in real numbers, and how they learn from positions.

Features come in crowds that rise and fall together, and many are rare. So the steps are taken in
*whitened* coordinates, in which every well-known mixture of features is learnt equally fast, and a
rare feature takes after its neighbours. Plain steps leave so much noise in the weights that the
search, which takes the best of thousands of positions, plays worse than with none.
"""

from itertools import accumulate, pairwise
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solonqt.engine.specialists.spider.feature_kinds import FEATURES, KINDS, SUITS_IN_PLAY
from solonqt.engine.specialists.spider.weights import COST_OF_ODDS, TABLES, WEIGHT_SCALE

Numbers = NDArray[np.float32]
Tables = dict[str, dict[str, str]]

_EVEN_ODDS = (-9.0, -7.0, -5.5)  # About what the columns cost then, by suits: only a start.
# How far a weight is expected to stray from nothing, by table and by kind.
_TABLE_LEEWAY = np.array([1, 0.3, 0.125, 0.15], np.float32)
_KIND_LEEWAY = {
    "suits_in_play": 20,
    "news": 12,
    "suits_done": 6,
    "face_down_cards": 3,
    "spaces": 3,
    "shape": 2,
}
_DAMPING = 0.05  # A mixture of features that varies less than this is learnt more slowly.
_SPANS = dict(zip(KINDS, pairwise(accumulate(map(prod, KINDS.values()), initial=0)), strict=True))


class Positions(NamedTuple):
    features: NDArray[np.uint8]
    costs: Numbers  # Of the columns, as the log of the odds against a win.
    factors: Numbers  # Of each table.

    def at(self, indexes: NDArray[np.int64]) -> "Positions":
        return Positions(self.features[indexes], self.costs[indexes], self.factors[indexes])


class Learner:
    def __init__(self, sample: Positions) -> None:
        """It starts by ranking positions as their columns' costs do."""
        features = sample.features.astype(np.float32)
        self._middle = features.mean(axis=0)
        self._whitening, self._stiffness = _whitening(features - self._middle)
        self._weights = np.zeros((FEATURES + 1, len(TABLES)), np.float32)  # The last are biases.
        self._average = self._weights.copy()  # Of recent steps, which has less noise than the last.
        self._mean_slope = self._weights.copy()
        self._mean_squares = np.zeros((FEATURES + 1, 1), np.float32)
        self._steps = 0

    def tables(self) -> Tables:
        return as_tables(self._plain(self._average))

    def chances(self, positions: Positions) -> Numbers:
        sums = positions.features.astype(np.float32) @ self._plain(self._weights)
        against = np.clip(positions.costs + (sums * positions.factors).sum(axis=1), -30, 30)
        chances: Numbers = 1 / (1 + np.exp(against))
        return chances

    def step(self, positions: Positions, aims: Numbers, rate: float, pull: float) -> None:
        """Towards those chances, by Adam's method. `pull` draws the weights towards nothing."""
        errors = (aims - self.chances(positions))[:, None] / len(aims)
        by_table = errors * positions.factors * _TABLE_LEEWAY
        by_bias = by_table.sum(axis=0)
        by_feature = positions.features.astype(np.float32).T @ by_table
        slope = self._whitening.T @ (by_feature - np.outer(self._middle, by_bias))
        slope += pull * self._stiffness * self._weights[:-1]
        # One scale serves all weights. A scale for each would undo the damping.
        squares = np.append(np.full(FEATURES, np.mean(slope**2)), np.mean(by_bias**2))[:, None]
        self._steps += 1
        self._mean_slope += 0.1 * (np.vstack([slope, by_bias]) - self._mean_slope)
        self._mean_squares += max(0.002, 1 / self._steps) * (squares - self._mean_squares)
        self._weights -= rate * self._mean_slope / (np.sqrt(self._mean_squares) + 1e-9)
        self._average += 0.005 * (self._weights - self._average)

    def _plain(self, weights: Numbers) -> Numbers:
        plain: Numbers = self._whitening @ weights[:-1]
        plain[SUITS_IN_PLAY:] += weights[-1] - self._middle @ plain  # Every position has just one.
        plain[SUITS_IN_PLAY:, 0] += _EVEN_ODDS
        return plain * _TABLE_LEEWAY


def as_tables(weights: Numbers) -> Tables:
    """From the log of the odds, by feature and table."""
    whole = np.rint(weights.T * COST_OF_ODDS * WEIGHT_SCALE).astype(int)
    return {
        table: {kind: " ".join(map(str, row[first:end])) for kind, (first, end) in _SPANS.items()}
        for table, row in zip(TABLES, whole, strict=True)
    }


def _whitening(centred: Numbers) -> tuple[Numbers, Numbers]:
    """From whitened weights to those of the features, and how hard each is pulled to nothing."""
    alike = np.zeros((FEATURES, FEATURES))
    for kind, (first, end) in _SPANS.items():
        block = np.full((1, 1), _KIND_LEEWAY.get(kind, 1) ** 2)
        for size in KINDS[kind]:
            block = np.kron(block, _likeness(size))
        alike[first:end, first:end] = block
    smooth = np.linalg.cholesky(alike)
    spread, directions = np.linalg.eigh(smooth.T @ (centred.T @ centred / len(centred)) @ smooth)
    stiffness = 1 / (spread + _DAMPING)
    whitening = smooth @ directions * np.sqrt(stiffness)
    return whitening.astype(np.float32), stiffness.astype(np.float32)[:, None]


def _likeness(size: int) -> NDArray[np.float64]:
    """Of the values that one part of a feature can take: the nearer, the more alike."""
    apart = np.subtract.outer(np.arange(size), np.arange(size))
    likeness: NDArray[np.float64] = 0.45 + 0.4 * np.exp(-((apart / 2) ** 2)) + 0.15 * (apart == 0)
    return likeness
