"""The fair players of Golf, TriPeaks, Pyramid and FreeCell. test_fairness.py has what all share."""

from random import Random

import pytest
from solonqt.coach.fair.pyramid import PyramidContest
from solonqt.coach.fair.streaks import StreakContest

from solonqt import kernels
from solonqt.coach.fair.advice import advise, autoplay
from solonqt.coach.simple_player import end_of_game
from solonqt.core.moves import DRAW
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import player_for, solve_within
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import Watcher, seen_in
from tests.coach.games import partly_played, played
from tests.core.tables import position, random_game

HIDING = ["golf", "golf wrap=yes", "tripeaks", "pyramid"]


def streak_scores():
    scores = []
    for key in HIDING[:3]:
        rules = rules_from_key(key)
        for length in (0, 12, 30):
            seen = seen_in(partly_played(rules, 3, length))
            contest = StreakContest(rules, seen, player_for(rules).worths, Budget())
            scores += [list(score) for score in contest.scores(contest.ways_on(()), 0, 8)]
    return scores


def test_compiled_and_interpreted_playouts_agree(same_both_ways):
    scores = same_both_ways(streak_scores)
    assert len({merit for merit, _, _ in scores}) >= 9


def test_a_streak_that_clears_the_table_is_certain():
    rules = rules_from_key("golf")
    state = position(rules, "9C 8C", "8D", "7H", stock="KS KH 2D", up="7S").state
    advice = advise(Watcher(rules, state).seen)
    assert " ".join(map(str, advice.plans[0].moves)) in ("1-F 1-F 2-F 3-F", "2-F 3-F 1-F 1-F")
    assert advice.chance == 1


def test_a_chance_is_the_share_of_orders_that_win():
    """The five must come before the eight, which is of use only once the four has gone."""
    rules = rules_from_key("golf")
    state = position(rules, "9C 4C", stock="5S 8H", up="AS").state
    seen = Watcher(rules, state).seen
    contest = StreakContest(rules, seen, player_for(rules).worths, Budget())
    (score,) = contest.scores([(DRAW,)], 0, 400)
    assert score.rate == pytest.approx(0.5, abs=0.08)


def test_pyramid_gives_up_only_on_a_proof():
    rules = rules_from_key("pyramid")
    hopeless = 0
    for deal in range(1, 40):
        seen = seen_in(History(rules, deal))
        if not PyramidContest(rules, seen, Budget()).ways_on(()):
            hopeless += 1
            assert solve_within(rules, rules.deal(deal), Budget()).verdict is Verdict.UNWINNABLE
    assert 5 <= hopeless <= 15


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


def test_freecell_tries_longer_before_it_guesses(monkeypatch):
    seen = seen_in(played("freecell", 1))
    player, first = player_for(seen.rules), Budget(any_win=True)
    line = solve_within(seen.rules, seen.example, first).moves
    monkeypatch.setattr(player, "exact_work", {Effort.NORMAL: first.work_done // 2})
    (plan,) = player.plans(seen, Effort.NORMAL, Budget())
    assert plan == (line, 1, 0, True)
    assert player.weigh(seen, [line[:1]], Effort.NORMAL, Budget()) == [(line[:1], 1, 0, True)]
