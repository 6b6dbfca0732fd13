"""The search for a game with no model, and budgets."""

import pytest

from solonqt.engine import registry
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import GAMES, rules_from_key
from solonqt.solver import general
from tests.engine.specialists.proofs import check_proofs


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_a_search_of_its_own(name):
    assert registry.search_for(GAMES[name]()) is not general.search


@pytest.mark.parametrize(("name", "deal"), [("freecell", 2), ("tripeaks", 2), ("pyramid", 5)])
def test_the_general_search_wins_whole_deals(monkeypatch, name, deal):
    monkeypatch.setattr(registry, "SEARCHES", {})
    rules = GAMES[name]()
    assert solve_within(rules, rules.deal(deal), Budget(work=3e6)).verdict is Verdict.WINNABLE


def test_its_losses_agree_with_the_oracle(monkeypatch):
    monkeypatch.setattr(registry, "SEARCHES", {})
    tally = check_proofs(rules_from_key("la-belle-lucie"), 10, 10_000)
    assert tally.confirmed >= 10 and not tally.wrong


@pytest.mark.parametrize("name", GAMES)
def test_a_budget_in_work_gives_the_same_answer_each_time(name):
    rules = GAMES[name]()
    one, other = (solve_within(rules, rules.deal(24), Budget(work=30_000)) for _ in range(2))
    assert one[:2] == other[:2]


def test_a_part_has_its_own_work_and_shares_cancelling():
    flag = []
    whole = Budget(cancelled=lambda: bool(flag))
    part = whole.part(10, any_win=True)
    part.check(9)
    with pytest.raises(GaveUp):
        part.check(1)
    whole.check()
    flag.append(True)
    with pytest.raises(GaveUp):
        whole.part(10).check(0)
