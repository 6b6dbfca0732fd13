"""The fair player of Golf and TriPeaks."""

import pytest

from solonqt import kernels
from solonqt.core.moves import DRAW
from solonqt.engine.registry import player_for
from solonqt.engine.specialists.streaks.fair_player import StreakPlayer, StreakTrials
from solonqt.engine.toolkit.budget import Budget
from solonqt.games import rules_from_key
from solonqt.play.history import History
from solonqt.play.seen import Watcher, seen_in
from tests.core.tables import position

KEYS = ("golf", "golf wrap=yes", "tripeaks")


def seen_at(key, *columns, **piles):
    return Watcher(*position(rules_from_key(key), *columns, **piles)).seen


def ways(seen):
    return [runner.plan for runner in StreakTrials(seen, Budget()).continuations(())]


@pytest.mark.parametrize("key", KEYS)
def test_it_plays_these_games_and_shows_its_chances(key):
    player = player_for(rules_from_key(key))
    assert isinstance(player, StreakPlayer)
    assert player.calibrated == kernels.are_compiled()


@pytest.mark.parametrize("key", KEYS)
def test_every_way_is_legal_and_ends_at_the_first_new_card(key):
    for deal in range(1, 11):
        seen = seen_in(History(rules_from_key(key), deal))
        assert (DRAW,) in ways(seen)
        for way in ways(seen):
            steps = seen.foresee(way)
            assert len(steps) == len(way) and seen.learns_from(steps[-1])


@pytest.mark.parametrize(("key", "count"), [("golf", 1), ("golf wrap=yes", 2)])
def test_an_ace_goes_on_a_king_only_with_wrapping(key, count):
    assert len(ways(seen_at(key, "7C AC", up="KH", stock="4D 9S"))) == count


def test_near_misses_rank_the_lines_but_score_nothing():
    seen = seen_at("golf", "KD", "KS 9C 8C 6C", "2C 3C 4C", up="5H", stock="AD AS")
    trials = StreakTrials(seen, Budget())
    runners = trials.continuations(())
    for runner in runners:
        runner.scores = trials.scores(runner.plan, 0, 4)
    assert {runner.mean for runner in runners} == {0}
    assert runners[0].worth == 1000 / 2**5 > runners[-1].worth


def played_out():
    trials = (StreakTrials(seen_in(History(rules_from_key(key), 2)), Budget()) for key in KEYS)
    return [each.cards_left((), 1, 40) for each in trials]


def test_compiled_and_interpreted_playouts_agree(same_both_ways):
    assert all(len(set(ends)) > 2 for ends in same_both_ways(played_out))
