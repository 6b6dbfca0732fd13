from random import Random

import pytest

from solonqt.results.habit_costs import Trend, habit_costs
from solonqt.results.history_lines import Review, StoredMark


def trend_of(points_by_game):
    marks = [(StoredMark(1, "mistake", n, "habit"),) if n else () for n in points_by_game]
    (cost,) = habit_costs([Review("", "", "klondike", 50, each) for each in marks])
    return cost.trend


@pytest.mark.parametrize(
    ("points", "trend"),
    [
        ([30, 30, 30, 30, 0, 0, 0, 0, 0], Trend.TOO_FEW_GAMES),
        ([30, 20, 25, 40, 20, 0, 0, 6, 0, 0], Trend.IMPROVING),
        ([0, 0, 6, 0, 0, 30, 20, 25, 40, 20], Trend.GETTING_WORSE),
        ([90, 0, 0, 0, 0, 0, 0, 0, 0, 0], Trend.NO_CLEAR_CHANGE),
        ([10] * 10, Trend.NO_CLEAR_CHANGE),
    ],
)
def test_a_trend_is_told_only_where_the_games_show_it(points, trend):
    assert trend_of(points) is trend


def test_a_player_who_does_not_change_is_seldom_told_otherwise():
    chance = Random(1)
    players = ([chance.choice([0, 0, 8, 25]) for _ in range(20)] for _ in range(200))

    told = sum(trend_of(each) is not Trend.NO_CLEAR_CHANGE for each in players)

    assert told <= 16
