"""The fair Canfield player. test_fairness.py shows that it cannot peek, and that its games end."""

from itertools import count, islice

import pytest

from solonqt.coach.fair.advice import autoplay
from solonqt.core.moves import DRAW, Move
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import player_for, solve_within
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.specialists.canfield.costs import costs_for
from solonqt.engine.specialists.canfield.layout import layout_of
from solonqt.engine.specialists.canfield.plan_finder import CanfieldPlanFinder
from solonqt.engine.specialists.canfield.trials import CanfieldTrials
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import UNSEEN, Watcher
from tests.core.tables import position
from tests.engine.specialists.test_canfield import EVERY_KEY, compiled_only


def decisions(rules, deal):
    """What was seen at each decision of the player's own game, and its plans there."""
    state = rules.deal(deal)
    watcher = Watcher(rules, state)
    while not watcher.seen.is_open:
        plans = player_for(rules).plans(watcher.seen, Effort.QUICK, Budget())
        yield watcher.seen, plans
        if not plans:
            return
        for move in plans[0].moves:
            step = rules.play(state, move)
            state = step.state
            watcher.watch(step)


def test_it_looks_through_the_stock_before_it_commits_to_anything():
    rules = rules_from_key("canfield")
    has_a_choice = (d for d in count(1) if Move("R", "1") in rules.legal_moves(rules.deal(d)))
    game = list(islice(decisions(rules, next(has_a_choice)), 13))

    assert [plans[0].moves for _, plans in game[:12]] == [(DRAW,)] * 12
    assert len(game[0][1]) > 1, "The other moves are weighed too."
    assert UNSEEN not in game[12][0].state.piles[rules.waste].cards


@compiled_only
@pytest.mark.parametrize("key", EVERY_KEY)
def test_a_plan_is_legal_whatever_is_unseen_and_only_its_last_move_shows_a_card(key):
    rules = rules_from_key(key)
    for seen, plans in decisions(rules, 7):
        for plan in plans[:2]:
            state = next(seen.samples(5))
            for move in plan.moves:
                assert all(set(pile.face_up).isdisjoint(seen.unseen) for pile in state.piles)
                step = rules.play(state, move)
                assert step.move == move
                state = step.state


@compiled_only
@pytest.mark.parametrize("key", ["canfield passes=1", "canfield draw=1 passes=1", "canfield"])
@pytest.mark.long
def test_it_gives_up_only_where_nothing_could_win(key):
    rules = rules_from_key(key)
    ends = (list(decisions(rules, deal))[-1] for deal in count(1))
    for seen in islice((seen for seen, plans in ends if not plans), 3):
        for state in islice(seen.samples(), 5):
            assert solve_within(rules, state, Budget(60)).verdict is Verdict.UNWINNABLE


def test_a_safe_card_does_not_stop_it_from_drawing():
    rules = rules_from_key("canfield draw=1")
    hidden = "5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S"
    stock = " ".join(rank + suit for rank in "89TJQK" for suit in "CDHS")
    table = position(
        rules,
        "3C 2H",
        "4C",
        "4S",
        "3S",
        reserve=f"{hidden} | 4D",
        stock=f"{stock} 2C 2D 2S 3D 3H 4H",
        up="AC AD AH AS",
    )
    seen = Watcher(rules, table.state).seen

    plans = player_for(rules).plans(seen, Effort.QUICK, Budget())

    assert plans[0].moves == (Move("1", "F"), DRAW)


def test_a_stock_that_is_emptied_onto_tangled_columns_is_no_win():
    rules = rules_from_key("canfield passes=3")
    state = position(
        rules,
        "KD",
        "TS 9H 8S 7D 6S 5H 4C 3H 2S AD KC QH JS TD 9C 8D",
        "3S",
        "4H 3C 2D AS KH QC",
        reserve="2H TC | JC",
        stock="KS 6C JD AH 5S QD TH 7S AC 5D 4S 3D 5C",
        waste="7C 8C 9S 9D 4D 8H 2C JH QS",
        up="6D 7H",
        base="6",
        passes_used=2,
    ).state
    trials = CanfieldTrials(
        CanfieldBoard(layout_of(rules, state)), 0, costs_for("trial_limited_passes"), 150
    )

    assert solve_within(rules, state, Budget(60)).verdict is Verdict.UNWINNABLE
    assert trials.score([], 1, 0, 1) <= 300


@compiled_only
@pytest.mark.long
def test_it_wins_most_games_of_draw_3():
    rules = rules_from_key("canfield")
    ends = [list(autoplay(History(rules, deal), Effort.QUICK))[-1][1] for deal in range(1, 13)]
    assert sum(rules.is_won(step.state) for step in ends) >= 6


def test_it_can_be_cancelled():
    rules = rules_from_key("canfield")
    with pytest.raises(GaveUp):
        player_for(rules).plans(
            Watcher(rules, rules.deal(1)).seen, Effort.DEEP, Budget(cancelled=lambda: True)
        )


def plans_and_scores():
    results = []
    for rules in map(rules_from_key, EVERY_KEY):
        layout = layout_of(rules, rules.deal(7))
        for hidden in (layout.reserve[:-1], layout.reserve[:-1] + layout.row):
            unseen = sum(1 << card for card in hidden)
            finder = CanfieldPlanFinder(CanfieldBoard(layout), unseen, costs_for("trial"), 100)
            finder.run(100, 3)
            trials = CanfieldTrials(
                CanfieldBoard(layout), unseen, costs_for("trial_limited_passes"), 30
            )
            scores = [trials.score(plays, 2**64 - 2, 0, 3) for plays in finder.plans]
            results.append((finder.plans, finder.positions, scores))
    return results


@pytest.mark.long
def test_compiled_and_interpreted_plans_and_trials_agree(same_both_ways):
    results = same_both_ways(plans_and_scores)
    assert sum(any(scores) for _, _, scores in results) >= 12
