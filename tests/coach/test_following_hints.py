"""The solver's lines for the stock games, followed through a real session."""

from itertools import count, cycle

import pytest

from solonqt.coach.knowledge import Knowledge
from solonqt.core.options import AutoPlace
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import MILLISECOND, Budget
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from solonqt.session.session import Session
from solonqt.storage.profile import Profile


@pytest.mark.parametrize("games", [6, pytest.param(100, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", ["klondike", "canfield"])
def test_hints_alone_win_whatever_auto_place_is_set_to(game, games, monkeypatch):
    monkeypatch.setattr(Session, "save", lambda session: None)  # It waits for the disk.
    session = Session(Profile())
    every_rules = cycle(rules_from_key(f"{game} draw={draw}") for draw in "31")
    modes = cycle(AutoPlace)
    deals = count(1)
    for _ in range(games):
        rules = next(every_rules)
        solution = None
        while not solution or solution.verdict is not Verdict.WINNABLE:
            opening = rules.deal(next(deals))
            solution = solve_within(rules, opening, Budget(work=10 * MILLISECOND))
        knowledge = Knowledge(rules)
        knowledge.learn(opening, solution)
        session.set_options(session.options_of(game)._replace(auto_place=next(modes)))
        session.deal(rules, opening.deal)
        for hint in knowledge.winning_line(session.state):
            session.note_hint(hint.move)
            assert session.request(hint.move)
            if session.history.won:  # Auto-finish may have played the rest.
                break
            assert session.state == hint.state
        assert session.history.won
