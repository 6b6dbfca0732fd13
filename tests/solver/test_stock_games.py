"""Whole deals of Klondike and Canfield: the reference verdicts, and hints that win."""

import gc
from itertools import count, cycle

import pytest

from solonqt.coach.knowledge import Knowledge
from solonqt.core.options import AutoPlace
from solonqt.games import rules_from_key
from solonqt.session.session import Session
from solonqt.solver.canfield.costs import DOGGED
from solonqt.solver.canfield.table import CanfieldModel
from solonqt.solver.registry import solve
from solonqt.solver.stock_games import best_first
from solonqt.solver.stock_games.notation import moves_for
from solonqt.solver.stock_games.running import finish
from solonqt.solver.toolkit.budget import Budget
from solonqt.solver.toolkit.solution import Verdict
from solonqt.storage.profile import Profile
from tests.benchmarks.solver import reference
from tests.core.tables import position


def solve_briefly(rules, state, checks):
    """Gives up after an amount of work and not of time, so every machine gets the same answer."""
    calls = count()
    return solve(rules, state, 600, lambda: next(calls) >= checks)


@pytest.mark.parametrize("key", ["canfield draw=3"])
def test_no_reference_verdict_is_contradicted(key):
    rules = rules_from_key(key)
    agreed = []
    for deal, known in list(reference(key).items())[::3]:
        if known.verdict is not Verdict.UNKNOWN:
            verdict = solve_briefly(rules, rules.deal(deal), 70).verdict
            assert verdict in (known.verdict, Verdict.UNKNOWN), deal
            agreed.append(verdict)
    assert agreed.count(Verdict.WINNABLE) >= 45
    assert Verdict.UNWINNABLE in agreed


@pytest.mark.parametrize("game", ["canfield"])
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


def test_two_empty_columns_ferry_a_run_off_a_base_card():
    rules = rules_from_key("canfield")
    rest = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H"
    table = position(rules, f"{rest} AS KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S", up="KC KD AH")
    assert solve(rules, table.state, 60).verdict is Verdict.WINNABLE


def test_a_search_that_is_short_of_room_reaches_the_same_verdicts(monkeypatch):
    monkeypatch.setattr(best_first, "_MOST_SEEN", 200)
    monkeypatch.setattr(best_first, "_MOST_WAITING", 60)
    rules = rules_from_key("canfield")
    known = list(reference("canfield draw=3").items())[:20]
    found = [(solve_briefly(rules, rules.deal(deal), 30).verdict, k.verdict) for deal, k in known]
    decided = [pair for pair in found if Verdict.UNKNOWN not in pair]
    assert set(decided) == {(Verdict.WINNABLE,) * 2, (Verdict.UNWINNABLE,) * 2}


def test_a_cancelled_search_is_unknown_and_leaves_garbage_collection_on():
    rules = rules_from_key("canfield")
    assert solve_briefly(rules, rules.deal(1), 0).verdict is Verdict.UNKNOWN
    assert gc.isenabled()


@pytest.mark.parametrize(
    ("key", "deal"),
    [("canfield draw=1 passes=1", 380845074), ("canfield draw=3 passes=3", 200994216)],
)
def test_a_win_that_takes_cards_as_they_come_is_found_early(key, deal):
    """The search asks whether it is cancelled once for each batch of positions."""
    rules, batches = rules_from_key(key), count()
    solution = solve(rules, rules.deal(deal), 600, lambda: next(batches) > 1000)
    assert solution.verdict is Verdict.WINNABLE


def test_a_patient_caller_gets_a_shorter_canfield_line():
    rules = rules_from_key("canfield")
    plays = finish(best_first.explore(CanfieldModel(rules, rules.deal(2), DOGGED)), Budget(600))
    first_found = moves_for(rules, rules.deal(2), plays, whole_runs=True)
    assert 0 < len(solve(rules, rules.deal(2), 600).moves) < len(first_found)
