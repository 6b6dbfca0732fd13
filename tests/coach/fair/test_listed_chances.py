"""A move's listed chance is the one that is told once it has been played."""

import pytest

from solonqt.coach.fair import advice
from solonqt.coach.fair.advice import advise
from solonqt.core.moves import Move
from solonqt.engine.fair.player import Plan
from solonqt.games import rules_from_key
from solonqt.play.seen import seen_in
from tests.benchmarks.listed_chances import gaps_at
from tests.coach.games import by_greed, case, mostly_long, played
from tests.engine.specialists.test_klondike import compiled_only


@compiled_only
def test_a_move_that_only_puts_off_the_best_plan_is_listed_as_high():
    history = case("listed-at-2")
    gaps = {str(move): gap for gap, move in gaps_at(history)}
    chances = {str(plan.move): plan.chance for plan in advise(seen_in(history)).plans}

    assert chances["1-2"] > 0.7 and gaps["1-2"] < 3 and max(gaps.values()) <= 6


@compiled_only
@pytest.mark.parametrize("key", mostly_long(["klondike", "canfield", "golf"], "golf"))
def test_listed_chances_hold(key):
    games = [by_greed(rules_from_key(key), deal) for deal in range(3, 13)]
    positions = [game.up_to(at) for game in games for at in range(1, min(game.move_count, 42), 8)]
    gaps = sorted(gap for history in positions for gap, _ in gaps_at(history))

    assert len(gaps) >= 15 and gaps[int(0.95 * len(gaps)) - 1] <= 6 and gaps[-1] < 15


@pytest.mark.parametrize(("estimate", "told"), [(0.2, 0.2), (0.7, 0.6)])
def test_a_move_that_shows_nothing_is_believed_to_lose_more_readily_than_to_gain(
    monkeypatch, estimate, told
):
    def plans_for(seen, effort, budget):
        return [Plan((Move.parse("1-C2"),), estimate if seen.move else 0.5)]

    monkeypatch.setattr(advice, "plans_for", plans_for)
    assert advise(seen_in(played("freecell", 617, "2-C1"))).chance == pytest.approx(told)
