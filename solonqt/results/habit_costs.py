"""What each broken habit costs a player, by their reviewed games, and whether that is changing."""

from collections.abc import Sequence
from enum import StrEnum
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from solonqt.results.history_lines import Review

GAMES_FOR_A_TREND = 10
_STANDARD_ERRORS = 2.0  # A smaller change could well be luck.


class Trend(StrEnum):
    TOO_FEW_GAMES = "too-few-games"
    NO_CLEAR_CHANGE = "no-clear-change"
    IMPROVING = "improving"
    GETTING_WORSE = "getting-worse"


class HabitCost(NamedTuple):
    habit: str
    marks: int
    points_per_game: float  # Of the chance of winning, over all the reviewed games.
    trend: Trend


def habit_costs(reviews: Sequence[Review]) -> list[HabitCost]:
    """The costliest first. `reviews` begin with the earliest game."""
    habits = sorted({mark.habit for review in reviews for mark in review.marks} - {""})
    costs = (_cost_of(habit, reviews) for habit in habits)
    return sorted(costs, key=lambda cost: -cost.points_per_game)


def _cost_of(habit: str, reviews: Sequence[Review]) -> HabitCost:
    marked = [[mark.points for mark in each.marks if mark.habit == habit] for each in reviews]
    by_game = [sum(points) for points in marked]
    return HabitCost(habit, sum(map(len, marked)), fmean(by_game), _trend(by_game))


def _trend(by_game: list[int]) -> Trend:
    """The later half of the games against the earlier."""
    if len(by_game) < GAMES_FOR_A_TREND:
        return Trend.TOO_FEW_GAMES
    middle = len(by_game) // 2
    earlier, later = by_game[:middle], by_game[middle:]
    change = fmean(later) - fmean(earlier)
    error = sqrt(variance(by_game) * (1 / len(earlier) + 1 / len(later)))
    if abs(change) <= _STANDARD_ERRORS * error:
        return Trend.NO_CLEAR_CHANGE
    return Trend.IMPROVING if change < 0 else Trend.GETTING_WORSE
