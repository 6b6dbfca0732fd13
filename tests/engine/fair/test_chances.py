"""The shipped curves of chances."""

import pytest

from solonqt import kernels
from solonqt.engine.fair.chances import ChanceCurve, chance, trial_terms
from solonqt.engine.toolkit import fitted
from solonqt.games import GAMES, rules_from_key

CURVES = [(game, key) for game in GAMES for key in fitted.tables("chances", game)]


@pytest.mark.parametrize(("game", "key"), CURVES)
def test_a_curve_is_for_real_rules_and_a_better_score_is_never_a_worse_chance(game, key):
    rules = rules_from_key(key)
    assert (rules.name, rules.play_key) == (game, key)
    curve = ChanceCurve(rules)
    for hidden in (0.1, 0.5, 1) if curve.is_honest else ():
        told = [chance(curve.weights, trial_terms(s, hidden, 0.5)) for s in range(0, 1001, 50)]
        assert told == sorted(told)


def test_chances_are_shown_only_where_they_were_measured_to_be_honest():
    assert ChanceCurve(rules_from_key("klondike")).is_honest == kernels.are_compiled()
    assert not ChanceCurve(rules_from_key("canfield passes=1")).is_honest
