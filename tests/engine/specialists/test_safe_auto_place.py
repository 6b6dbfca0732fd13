"""Safe auto-place in Klondike and Canfield never loses a winnable game."""

from random import Random

import pytest

from solonqt.core.options import AutoPlace
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import Budget
from tests.engine.specialists.endgames import stock_endgame
from tests.engine.specialists.proofs import PLAYED_RULES

STOCK_RULES = [rules for rules in PLAYED_RULES if rules.name != "spider"]


@pytest.mark.parametrize("rules", STOCK_RULES, ids=lambda rules: rules.play_key)
def test_safe_auto_place_keeps_a_winnable_endgame_winnable(rules):
    def wins(state):  # A win is replayed, so it rests on no pruning.
        return solve_within(rules, state, Budget(60, any_win=True)).moves or rules.is_won(state)

    chance, checked = Random(rules.play_key), 0
    while checked < 25:
        state = stock_endgame(rules, chance, chance.randint(12, 24))
        if (steps := list(rules.send_up(state, AutoPlace.SAFE))) and wins(state):
            assert wins(steps[-1].state), state
            checked += 1
