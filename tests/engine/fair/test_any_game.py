"""The fair player of the games that have no specialist."""

import pytest

from solonqt.coach.fair.advice import advise, autoplay
from solonqt.coach.simple_player import end_of_game
from solonqt.engine.board.loading import board_of
from solonqt.engine.fair.any_game import AnyGamePlayer, playouts_from
from solonqt.engine.fair.player import Effort
from solonqt.engine.toolkit.budget import Budget
from solonqt.games import GAMES, rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import Watcher, seen_in
from tests.core.tables import position


def seen_at(key, *columns, **piles):
    return Watcher(*position(rules_from_key(key), *columns, **piles)).seen


def best_plan(seen):
    """Golf's positions are the easiest to read, but the coach would ask its specialist."""
    return AnyGamePlayer(seen.rules).plans(seen, Effort.NORMAL, Budget())[0]


def test_a_win_that_needs_no_unseen_card_is_certain():
    plan = best_plan(seen_at("golf", "5C 4C 3C", up="2H", stock="9D JS KH"))

    assert [str(move) for move in plan.moves] == ["1-F"] * 3
    assert plan.proved and plan.chance == 1


def test_the_longer_streak_is_chosen():
    seen = seen_at("golf", "KD 6C", "KS 2C 3C 4C", up="5H", stock="9D JS QH 8S")

    assert str(best_plan(seen).move) == "2-F"


def test_a_stock_that_costs_nothing_to_look_through_is_seen_first():
    rules = rules_from_key("double-klondike")
    plan = advise(seen_in(History(rules, 1)), Effort.QUICK).plans[0]

    assert str(plan.moves[-1]) == "S-S"
    assert {move.target for move in plan.moves[:-1]} <= {"F"}


@pytest.mark.long
@pytest.mark.parametrize("name", ["easthaven", "wasp", "grandfather", "montana", "yukon"])
def test_it_wins_more_than_the_simple_player(name):
    rules, deals = GAMES[name](), range(1, 21)
    ends = [[step for _, step in autoplay(History(rules, deal), Effort.QUICK)] for deal in deals]
    ours = sum(rules.is_won(steps[-1].state) for steps in ends if steps)

    assert ours > sum(rules.is_won(end_of_game(rules, rules.deal(deal), 0)) for deal in deals)


def played_out():
    found = {}
    for name in ("golf", "pyramid", "spiderette", "grandfather", "intelligence", "montana"):
        seen = seen_in(History(GAMES[name](), 2))
        playouts = playouts_from(seen, board_of(seen.rules, seen.state), Budget())
        playouts.width, playouts.open_width = 2, 10
        found[name] = [playouts.play([], seed) for seed in (1, 2)]
    return found


def test_playouts_are_the_same_compiled_and_interpreted(same_both_ways):
    assert any(first != second for first, second in same_both_ways(played_out).values())
