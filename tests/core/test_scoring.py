import pytest

from solonqt.core.scoring import Standard
from solonqt.games import rules_from_key
from solonqt.play.history import History
from tests.core.tables import position


def score_after(key, move, start=500, *columns, **piles):
    table = position(rules_from_key(key), *columns, **piles)
    return table.rules.scoring.after(table.rules, start, table.step(move))


@pytest.mark.parametrize(
    ("key", "score"),
    [
        ("klondike", 0),
        ("canfield", 0),
        ("klondike scoring=vegas", -52),
        ("canfield scoring=vegas", -47),
        ("klondike scoring=none", None),
        ("golf", 35),
        ("la-belle-lucie", 0),
        ("intelligence", 4),
    ],
)
def test_the_opening_score(key, score):
    assert History(rules_from_key(key), 1).score == score


def test_a_card_that_reaches_a_foundation_scores_10_and_one_that_turns_up_5():
    assert score_after("klondike", "1-F", 0, "AH") == 10
    assert score_after("klondike", "1-F", 0, "9C | AH") == 15


def test_a_card_from_the_waste_or_the_reserve_scores_5_on_a_column():
    assert score_after("klondike", "S-1", 0, "6S", waste="5H") == 5
    assert score_after("canfield", "R-1", 0, "6S", reserve="9C | 5H") == 5


def test_a_move_between_columns_and_a_space_that_fills_itself_score_nothing():
    assert score_after("canfield", "2-1", 0, "6S", "5H", reserve="9C | 2H") == 0


def test_a_take_back_costs_15_and_the_score_stops_at_0():
    assert score_after("klondike take-back=yes", "FH-1", 20, "2S", up="AH") == 5
    assert score_after("klondike take-back=yes", "FH-1", 10, "2S", up="AH") == 0


@pytest.mark.parametrize(
    ("draw", "costs"), [(1, [100, 100, 100, 100, 100]), (3, [0, 0, 0, 20, 20])]
)
def test_the_cost_of_turning_the_waste_over(draw, costs):
    key = f"klondike draw={draw}"

    assert [500 - score_after(key, "S-S", waste="5H", passes_used=n) for n in range(5)] == costs


def test_vegas_pays_5_a_card_and_takes_it_back():
    key = "klondike scoring=vegas take-back=yes"

    assert score_after(key, "1-F", -47, "2H", up="AH") == -42
    assert score_after(key, "FH-1", -47, "2S", up="AH") == -52


def test_golf_counts_the_cards_left_or_on_a_win_minus_the_stock():
    assert score_after("golf", "1-F", 3, "9C 9D 2S", stock="5C 6C", up="AH") == 2
    assert score_after("golf", "1-F", 1, "2S", stock="5C 6C", up="AH") == -2


@pytest.mark.parametrize(
    ("score", "seconds", "won", "timed"),
    [
        (100, 9, False, 100),
        (100, 25, False, 96),
        (10, 600, False, 0),
        (700, 29, True, 696),
        (700, 30, True, 694 + 35 * 666),
        (10, 600, True, 35 * 33),
    ],
)
def test_time_costs_2_every_10_seconds_and_a_win_earns_a_bonus(score, seconds, won, timed):
    assert Standard().with_time(score, seconds, won) == timed
