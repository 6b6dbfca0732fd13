"""Auto-finish and safe cards, held against a search of every position."""

import random
from collections import Counter

import pytest

from solonqt.core.moves import DRAW
from solonqt.core.options import AutoPlace
from solonqt.games import rules_from_key
from tests.core.tables import can_win, position, stock_endgame

STOCK_RULES = [
    rules_from_key(f"{game} draw={draw} passes={passes}")
    for game in ("klondike", "canfield")
    for draw, passes in ((1, 1), (1, "unlimited"), (3, 1), (3, 3), (3, "unlimited"))
]


def finish(table):
    moves = table.rules.finishing_moves(table.state)
    return moves and " ".join(map(str, moves))


def goes_up_or_draws(move):
    return move == DRAW or move.target == "F"


def test_auto_finish_is_offered_exactly_when_foundation_moves_and_draws_win():
    chance = random.Random(1)
    offered = Counter()
    for rules in STOCK_RULES * 25:
        table = stock_endgame(rules, chance, chance.randrange(3, 12))
        moves = rules.finishing_moves(table.state)

        assert (moves is not None) == can_win(rules, table.state, goes_up_or_draws), table
        if moves:
            assert all(map(goes_up_or_draws, moves))
            assert rules.is_won(table.after(finish(table)).state)
        offered[bool(moves)] += 1
    assert min(offered[True], offered[False]) > 50


def test_auto_finish_waits_while_a_column_or_reserve_card_is_hidden():
    up = "KC KD KH JS"

    assert finish(position(rules_from_key("klondike"), "KS | QS", up=up)) is None
    assert finish(position(rules_from_key("canfield"), reserve="KS | QS", up=up)) is None


def test_auto_finish_follows_the_last_reserve_card_into_a_column():
    table = position(rules_from_key("canfield"), "QS", reserve="KS", up="KC KD KH JS")

    assert finish(table) == "1-F 1-F"


def test_one_card_left_in_the_stock_on_the_last_pass_still_finishes():
    table = position(rules_from_key("klondike passes=1"), "KS", stock="QS", up="KC KD KH JS")

    assert finish(table) == "S-S S-F 1-F"


def test_a_won_game_has_nothing_to_finish():
    assert finish(position(rules_from_key("klondike"), up="KC KD KH KS")) is None


def test_fans_finish_when_every_card_can_go_straight_up():
    rules = rules_from_key("la-belle-lucie")

    assert finish(position(rules, "KS QS", up="KC KD KH JS")) == "1-F 1-F"
    assert finish(position(rules, "QS KS", up="KC KD KH JS")) is None


@pytest.mark.parametrize("rules", STOCK_RULES, ids=repr)
def test_safe_cards_never_lose_a_winnable_game(rules):
    chance = random.Random(rules.key)
    checked = 0
    while checked < 8:
        state = stock_endgame(rules, chance, 6, hidden=True).state
        steps = list(rules.send_up(state, AutoPlace.SAFE))
        if steps and can_win(rules, state):
            assert can_win(rules, steps[-1].state)
            checked += 1


@pytest.mark.parametrize(
    ("take_back", "diamonds", "is_sent"),
    [("no", "AD", True), ("yes", "AD", False), ("yes", "2D", True)],
)
def test_a_card_waits_while_a_child_may_have_to_be_taken_back(take_back, diamonds, is_sent):
    """With 3D on a hidden 2D, the only way on is 4S back onto 5H, and 3D onto that."""
    rules = rules_from_key(f"klondike take-back={take_back}")
    table = position(rules, "5H", up=f"4S 4C 4H {diamonds}")
    assert any(rules.send_up(table.state, AutoPlace.SAFE)) == is_sent
