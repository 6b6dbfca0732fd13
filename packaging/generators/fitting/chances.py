"""Fits a fair player's curve of chances to its own games, and measures how honest that is."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count, cycle
from math import sqrt
from operator import mul
from time import process_time
from typing import NamedTuple

from solonqt.coach.fair.advice import autoplay
from solonqt.core.rules import Rules
from solonqt.engine.fair.chances import ChanceCurve, chance
from solonqt.engine.fair.player import Effort, Plan, Terms
from solonqt.engine.toolkit import fitted
from solonqt.play.history import History
from solonqt.play.seen import Watcher

FIRST_DEAL = 1_000_001  # Apart from those on which play is fitted, or reported.
BANDS = 10
FOLDS = 5
# Chances are shown if they are off by little more than luck explains, in games enough to tell.
MOST_GAP_BEYOND_LUCK = 0.02
MOST_LUCK = 0.04
FEWEST_OF_EACH_OUTCOME = 8
_EFFORTS = (*[Effort.NORMAL] * 20, *[Effort.QUICK] * 4, Effort.DEEP)
_PULL_TO_OLD_WEIGHTS = 1.0  # Holds a weight that the games say little about.
_NEWTON_STEPS = 20
_GAIN_WORTH_A_STEP = 0.01


class FairGame(NamedTuple):
    won: bool
    plans: list[Plan]  # The one chosen each time that a new card showed, while any was hidden.


class Band(NamedTuple):
    """The positions whose chances were in one tenth of the range."""

    positions: int
    told: float
    won: float
    error: float  # The standard error of `won`. The positions of one game share its outcome.


class Honesty(NamedTuple):
    bands: dict[int, Band]
    gap: float  # The mean gap between the chance told and the share won.
    luck: float  # The gap that luck alone would leave.


def fair_game(rules: Rules, deal: int, effort: Effort) -> FairGame:
    history = History(rules, deal)
    state, watcher, plans = history.opening, Watcher(rules, history.opening), []
    for advice, step in autoplay(history, effort):
        if watcher.seen.is_news and not watcher.seen.is_open:
            plans.append(advice.plans[0])
        watcher.watch(step)
        state = step.state
    return FairGame(rules.is_won(state), plans)


def honesty(games: Iterable[tuple[bool, Sequence[float]]]) -> Honesty:
    """Of games, each as its outcome and the chances that were told in it."""
    by_band: dict[int, list[tuple[bool, list[float]]]] = {}
    for won, chances in games:
        for band in {_band(each) for each in chances}:
            by_band.setdefault(band, []).append((won, [c for c in chances if _band(c) == band]))
    bands = {}
    for band, rows in sorted(by_band.items()):
        positions = sum(len(told) for _, told in rows)
        mean = sum(sum(told) for _, told in rows) / positions
        rate = sum(won * len(told) for won, told in rows) / positions
        error = sqrt(sum((len(told) * (won - rate)) ** 2 for won, told in rows)) / positions
        bands[band] = Band(positions, mean, rate, error)
    total = sum(band.positions for band in bands.values()) or 1
    gap = sum(band.positions * abs(band.told - band.won) for band in bands.values()) / total
    errors = sum(band.positions * band.error for band in bands.values()) / total
    return Honesty(bands, gap, 0.8 * errors)  # The mean size of a normal error.


def _band(told: float) -> int:
    return min(int(told * BANDS), BANDS - 1)


def regression(games: Iterable[FairGame], start: Mapping[str, float]) -> dict[str, float]:
    """Logistic regression by Newton's method."""
    rows = [(plan.terms, game.won) for game in games for plan in game.plans if plan.terms]
    names = list(dict.fromkeys(name for terms, _ in rows for name, _ in terms))
    table = [([dict(terms).get(name, 0.0) for name in names], terms, won) for terms, won in rows]
    span = range(len(names))
    weights = dict.fromkeys(names, 0.0)  # From there, the steps do not overshoot.
    for _ in range(_NEWTON_STEPS):
        slope = [_PULL_TO_OLD_WEIGHTS * (start.get(name, 0) - weights[name]) for name in names]
        curvature = [[_PULL_TO_OLD_WEIGHTS * (i == j) for j in span] for i in span]
        for values, terms, won in table:
            told = chance(weights, terms)
            for i in span:
                slope[i] += (won - told) * values[i]
                spread = max(told * (1 - told), 1e-3) * values[i]
                curvature[i] = [c + spread * v for c, v in zip(curvature[i], values, strict=True)]
        steps = _solved(curvature, slope)
        for name, step in zip(names, steps, strict=True):
            weights[name] += step
        if sum(map(mul, steps, slope)) < _GAIN_WORTH_A_STEP:
            break
    return {**start, **{name: float(f"{weight:.4g}") for name, weight in weights.items()}}


def _solved(matrix: list[list[float]], vector: list[float]) -> list[float]:
    """Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix."""
    rows = [[*row, value] for row, value in zip(matrix, vector, strict=True)]
    for at in range(len(rows)):
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[v - row[at] * p for v, p in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]


def held_out_honesty(games: Sequence[FairGame], start: Mapping[str, float]) -> Honesty:
    """Each game's chances are told by a curve that was fitted to other games."""
    told = []
    for fold in range(FOLDS):
        weights = regression((g for at, g in enumerate(games) if at % FOLDS != fold), start)
        for game in games[fold::FOLDS]:
            told.append((game.won, [_told(weights, p.terms, p.chance) for p in game.plans]))
    return honesty(told)


def _told(weights: Mapping[str, float], terms: Terms, otherwise: float) -> float:
    return chance(weights, terms) if terms else otherwise


def fit_curve(rules: Rules, seconds: float) -> None:
    if Watcher(rules, rules.deal(1)).seen.is_open:
        return  # Nothing is left to chance.
    games, end = list[FairGame](), process_time() + seconds
    for deal, effort in zip(count(FIRST_DEAL), cycle(_EFFORTS)):
        games.append(fair_game(rules, deal, effort))
        if process_time() >= end:
            break
    start = ChanceCurve(rules).weights
    found, wins = held_out_honesty(games, start), sum(game.won for game in games)
    shown = (
        min(wins, len(games) - wins) >= FEWEST_OF_EACH_OUTCOME
        and found.luck <= MOST_LUCK
        and found.gap <= found.luck + MOST_GAP_BEYOND_LUCK
    )
    curve = {"shown": shown, "weights": regression(games, start)}
    fitted.tables("chances", rules.name)[rules.play_key] = curve
    print(
        f"{rules.play_key}: {wins} of {len(games)} games won; on games left out, the chances are "
        f"off by {100 * found.gap:.1f} points, and by {100 * found.luck:.1f} from luck alone, "
        f"so they are {'shown' if shown else 'not shown'}",
        flush=True,
    )
