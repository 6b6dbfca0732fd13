"""Klondike's fair player: its plans, its samples, its choices and its strength."""

from random import Random

import pytest

from solonqt.coach.fair.advice import autoplay
from solonqt.core.moves import Move
from solonqt.engine.fair.player import Effort
from solonqt.engine.specialists.klondike.fair_player import KlondikePlayer
from solonqt.engine.specialists.klondike.layout import Layout
from solonqt.engine.specialists.klondike.plan_finder import PlanFinder
from solonqt.engine.specialists.klondike.seen_layout import SeenLayout
from solonqt.engine.specialists.klondike.trials import Trials
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import Watcher, seen_in
from tests.core.tables import position, random_game
from tests.engine.specialists.test_klondike import EVERY_KEY, compiled_only


def seen_at(key, *columns, **piles):
    rules = rules_from_key(key)
    return Watcher(rules, position(rules, *columns, **piles).state).seen


def plans_at(seen, effort=Effort.QUICK):
    return KlondikePlayer(seen.rules).plans(seen, effort, Budget())


def others(named, ranks="KQJT98765"):
    return " ".join(r + s for r in ranks for s in "CDHS" if r + s not in named)


@pytest.mark.parametrize("key", EVERY_KEY)
def test_every_plan_is_legal_and_ends_with_its_only_new_card(key):
    rules, chance = rules_from_key(key), Random(key)
    checked = 0
    for length in (0, 5, 20, 45, 80):
        seen = seen_in(random_game(rules, chance, length))
        for plan in plans_at(seen):
            steps = seen.foresee(plan.moves)
            assert tuple(step.move for step in steps) == plan.moves
            assert seen.learns_from(steps[-1])
            checked += 1
    assert checked >= 3


@pytest.mark.parametrize("key", ["klondike", "klondike draw=1", "klondike passes=3"])
def test_the_stand_ins_for_unseen_cards_change_no_plan_or_score(key):
    seen = seen_in(random_game(rules_from_key(key), Random(5), 25))
    view, samples = SeenLayout.of(seen.rules, seen), seen.samples(7)
    results = [
        plans_and_scores(Layout.of(seen.rules, next(samples)), view.unseen) for _ in range(5)
    ]
    assert results[0][0]
    assert all(result == results[0] for result in results)


def test_it_looks_through_the_stock_first_where_that_is_free():
    rules = rules_from_key("klondike")
    moves = [plans_at(seen_in(History(rules, deal)))[0].move for deal in range(1, 13)]
    assert {move.target for move in moves} == {"S", "F"}  # A safe ace goes up at once.


@pytest.mark.parametrize(("take_back", "moves"), [("yes", 2), ("no", None)])
def test_it_takes_a_card_back_if_nothing_else_shows_a_card(take_back, moves):
    column = f"{others('5H')} 4D 2D | 3D"
    seen = seen_at(f"klondike take-back={take_back}", column, "5H", up="4S 4C 4H AD")
    assert [len(plan.moves) for plan in plans_at(seen)[:1]] == ([moves] if moves else [])


@compiled_only
def test_a_line_that_leaves_no_way_on_is_worth_nothing():
    """The only red seven can take the six that hides every card, or the one from the waste."""
    column = f"{others('6S 6C 7H')} | 6S"
    seen = seen_at("klondike", column, "7H", waste="6C", up="4C 4D 4H 4S")
    lines = [(Move("1", "2"),), (Move("S", "2"),), ()]
    good, bad, as_it_is = KlondikePlayer(seen.rules).weigh(seen, lines, Effort.NORMAL, Budget())
    assert bad.chance == 0 < good.chance == as_it_is.chance


def test_thinking_can_be_cancelled():
    seen = seen_in(History(rules_from_key("klondike passes=3"), 3))
    with pytest.raises(GaveUp):
        KlondikePlayer(seen.rules).plans(seen, Effort.DEEP, Budget(cancelled=lambda: True))


@compiled_only
@pytest.mark.long
def test_it_wins_far_more_than_the_simple_players_one_in_eight():
    rules, wins = rules_from_key("klondike"), 0
    for deal in range(1, 21):
        *_, (_, last) = autoplay(History(rules, deal), Effort.QUICK)
        wins += rules.is_won(last.state)
    assert wins >= 7


def plans_and_scores(layout, unseen):
    finder = PlanFinder(layout, unseen)
    finder.run(100, 3)
    scores = [[] for _ in finder.plans]
    Trials(layout, unseen, 1).run(finder.plans, scores, 3)
    return finder.plans, scores


def sample_of_every_option():
    results = []
    for key in EVERY_KEY:
        rules = rules_from_key(key)
        for length in (2, 40):
            view = SeenLayout.of(rules, seen_in(random_game(rules, Random(key), length)))
            results.append(plans_and_scores(view.layout, view.unseen))
    return results


@pytest.mark.long
def test_compiled_and_interpreted_trials_agree(same_both_ways):
    results = same_both_ways(sample_of_every_option)
    assert any(any(map(any, scores)) for _, scores in results)
