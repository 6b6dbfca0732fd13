"""The Klondike and Canfield models against a search of the plain rules that prunes nothing."""

from functools import cache
from random import Random

import pytest

from solonqt.core.options import AutoPlace
from solonqt.solver.registry import solve
from solonqt.solver.toolkit.solution import Verdict
from tests.solver.stock_endgames import STOCK_RULES, endgame, plain_verdict

# Each value of an option is in 4 to 6 combinations, and so meets 200 to 300 endgames.
EACH_WAY = 25
MOST_POSITIONS = 100

pytestmark = pytest.mark.parametrize("rules", STOCK_RULES, ids=lambda rules: rules.play_key)


@cache
def judged_endgames(rules):
    """Positions, each with the solver's verdict and the unpruned one; half are said to be won."""
    chance = Random(rules.play_key)
    found = {Verdict.WINNABLE: [], Verdict.UNWINNABLE: []}
    cards = 12
    while min(map(len, found.values())) < EACH_WAY:
        state = endgame(rules, chance, cards)
        verdict = solve(rules, state, 60).verdict
        # The size settles where wins and losses are both common, which is where play matters.
        cards = max(8, min(24, cards + (1 if verdict is Verdict.WINNABLE else -1)))
        if len(found[verdict]) < EACH_WAY:
            winnable = plain_verdict(rules, state, MOST_POSITIONS)
            if winnable is not None:
                found[verdict].append((state, verdict, winnable))
    return found[Verdict.WINNABLE] + found[Verdict.UNWINNABLE]


def test_verdicts_agree_with_an_unpruned_search(rules):
    for state, verdict, winnable in judged_endgames(rules):
        assert (verdict is Verdict.WINNABLE) == winnable, state


def test_safe_auto_place_keeps_a_winnable_endgame_winnable(rules):
    placed = [
        steps[-1].state
        for state, _, winnable in judged_endgames(rules)
        if winnable and (steps := list(rules.send_up(state, AutoPlace.SAFE)))
    ]
    assert placed
    for state in placed:
        assert plain_verdict(rules, state, 100_000), state
