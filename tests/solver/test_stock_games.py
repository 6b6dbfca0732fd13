"""Whole deals of Klondike and Canfield: the reference verdicts, and hints that win."""

from itertools import count, cycle

import pytest

from solonqt.core.options import AutoPlace
from solonqt.games import rules_from_key
from solonqt.services.profile import Profile
from solonqt.services.session import Session
from solonqt.solver.knowledge import Knowledge
from solonqt.solver.search import solve
from solonqt.solver.solution import Verdict
from tests.benchmarks.solver import reference


def solve_briefly(rules, state, checks):
    """Gives up after an amount of work and not of time, so every machine gets the same answer."""
    calls = count()
    return solve(rules, state, 600, lambda: next(calls) >= checks)


@pytest.mark.parametrize("key", ["klondike draw=3", "klondike draw=1", "canfield draw=3"])
def test_no_reference_verdict_is_contradicted(key):
    rules = rules_from_key(key)
    agreed = []
    for deal, known in list(reference(key).items())[::3]:
        if known.verdict is not Verdict.UNKNOWN:
            verdict = solve_briefly(rules, rules.deal(deal), 30).verdict
            assert verdict in (known.verdict, Verdict.UNKNOWN), deal
            agreed.append(verdict)
    assert agreed.count(Verdict.WINNABLE) >= 40
    assert Verdict.UNWINNABLE in agreed


@pytest.mark.parametrize("game", ["klondike", "canfield"])
def test_hints_alone_win_100_deals_whatever_auto_place_is_set_to(game, monkeypatch):
    monkeypatch.setattr(Session, "save", lambda session: None)  # It waits for the disk.
    session = Session(Profile())
    preferences = session.profile.preferences
    every_rules = cycle(rules_from_key(f"{game} draw={draw}") for draw in "31")
    modes = cycle(AutoPlace)
    deals = count(1)
    for _ in range(100):
        rules = next(every_rules)
        solution = None
        while not solution or solution.verdict is not Verdict.WINNABLE:
            opening = rules.deal(next(deals))
            solution = solve_briefly(rules, opening, 10)
        knowledge = Knowledge(rules, opening.deal)
        knowledge.learn(opening, solution)
        preferences.set_options(preferences.options(game)._replace(auto_place=next(modes)))
        session.deal(rules, opening.deal)
        for hint in knowledge.winning_line(session.state):
            session.hinted = (session.state, hint.move)
            assert session.request(hint.move)
            assert session.state == hint.state
        assert session.history.won
    assert session.wins == 100
