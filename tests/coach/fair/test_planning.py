"""The coach in games that the engine plays. test_fairness.py has what all games share."""

from random import Random

import pytest

from solonqt import kernels
from solonqt.coach.fair import planning
from solonqt.coach.fair.advice import advise, autoplay
from solonqt.coach.simple_player import end_of_game
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import player_for, solve_within
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import Watcher, seen_in
from tests.coach.games import played
from tests.core.tables import position, random_game

HIDING = ["golf", "golf wrap=yes", "tripeaks", "pyramid"]


def test_a_streak_that_clears_the_table_is_certain():
    rules = rules_from_key("golf")
    state = position(rules, "9C 8C", "8D", "7H", stock="KS KH 2D", up="7S").state
    advice = advise(Watcher(rules, state).seen)
    assert [move.target for move in advice.plans[0].moves] == ["F"] * 4
    assert advice.chance == 1


@pytest.mark.long
@pytest.mark.skipif(not kernels.are_compiled(), reason="Whole games take too long interpreted.")
@pytest.mark.parametrize(("key", "least"), [("golf wrap=yes", 5), ("tripeaks", 5), ("pyramid", 7)])
def test_it_wins_more_than_the_simple_player(key, least):
    rules, ours, simple = rules_from_key(key), 0, 0
    for deal in range(1, 13):
        steps = [step for _, step in autoplay(History(rules, deal), Effort.QUICK)]
        ours += bool(steps) and rules.is_won(steps[-1].state)
        simple += rules.is_won(end_of_game(rules, rules.deal(deal), 0))
    assert ours >= max(least, simple + 1)


@pytest.mark.parametrize("key", HIDING)
def test_it_can_be_cancelled(key):
    seen = seen_in(played(key, 1))
    with pytest.raises(GaveUp):
        player_for(seen.rules).plans(seen, Effort.DEEP, Budget(cancelled=lambda: True))


def test_freecell_leads_a_wanderer_to_a_win_without_circling():
    rules = rules_from_key("freecell")
    history = random_game(rules, Random(4), 3)
    steps = [step for _, step in autoplay(history)]
    assert rules.is_won(steps[-1].state)
    assert len({step.state for step in steps}) == len(steps) < 120


@pytest.mark.parametrize("searches_again", [False, True])
def test_a_player_may_have_the_solver_try_longer_before_it_guesses(searches_again, monkeypatch):
    def only_with_more_work(rules, state, budget):
        has_more = budget.work > player.exact_work[Effort.NORMAL]
        return solve_within(rules, state, budget) if has_more else Solution(Verdict.UNKNOWN)

    seen = seen_in(played("freecell", 1))
    player = player_for(seen.rules)
    monkeypatch.setattr(player, "searches_again", searches_again)
    monkeypatch.setattr(player, "plans", lambda *_: [])
    monkeypatch.setattr(planning, "solve_within", only_with_more_work)
    monkeypatch.setattr(planning, "_remembered", {})

    plans = planning.plans_for(seen, Effort.NORMAL, Budget())
    assert [plan.proved for plan in plans] == [True] * searches_again
