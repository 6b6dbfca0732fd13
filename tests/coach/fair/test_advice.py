"""Plans are followed with no stored state."""

from itertools import islice

import pytest

from solonqt.coach.fair import advice as module
from solonqt.coach.fair import planning
from solonqt.coach.fair.advice import advise, autoplay
from solonqt.core.moves import Move
from solonqt.engine.fair.player import Effort, Plan
from solonqt.engine.registry import solve
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.play.seen import seen_in
from tests.coach.games import played

QUICK = Effort.QUICK


@pytest.fixture(autouse=True)
def forgetful():
    planning.forget_plans()
    yield
    planning.forget_plans()


def test_autoplay_plays_what_advise_says_with_nothing_remembered():
    history = played("klondike", 24)
    for said, step in list(islice(autoplay(history, QUICK), 40)):
        planning.forget_plans()
        assert advise(seen_in(history), QUICK).plans[0].moves == said.plans[0].moves
        history.play(step.move)


def test_where_nothing_is_hidden_it_is_the_exact_solver():
    history = played("freecell", 617)
    first = advise(seen_in(history))

    assert (first.chance, first.plans[0].proved) == (1.0, True)
    assert tuple(step.move for _, step in autoplay(history)) == first.plans[0].moves


def test_a_proved_loss_and_a_win_have_no_move():
    assert advise(seen_in(played("golf", 2, "S-S " * 16))) == ((), 0.0)
    history = played("golf", 2)
    for move in solve(history.rules, history.state, 10).moves:
        history.play(move)
    seen = seen_in(history)
    assert advise(seen).as_plain_data(seen) == {"choices": [], "move": None, "chance": 1}


@pytest.mark.long
def test_a_player_who_long_went_their_own_way_costs_few_plans_and_is_led_to_a_win(monkeypatch):
    history = played("freecell", 617, "8-3 5-3 3-C1 " + "C1-3 3-C1 " * 20)
    asked, real = set(), module.plans_for
    monkeypatch.setattr(module, "plans_for", lambda s, *a: asked.add(id(s)) or real(s, *a))

    advise(seen_in(history), QUICK)
    assert len(asked) <= 8
    steps = [step for _, step in islice(autoplay(history), 200)]
    assert history.rules.is_won(steps[-1].state)


def test_a_player_whose_plans_undo_each_other_is_stopped(monkeypatch):
    def to_and_fro(seen, effort, budget):
        in_cell = seen.state.piles[seen.rules.cells[0]].cards
        return [Plan((Move.parse("C1-3" if in_cell else "3-C1"),), 0.5)]

    monkeypatch.setattr(module, "plans_for", to_and_fro)
    history = played("freecell", 617, "8-3")

    assert len(list(islice(autoplay(history), 50))) < 3


def test_cancelled_work_gives_no_answer_and_none_is_remembered():
    seen = seen_in(played("klondike", 24))
    with pytest.raises(GaveUp):
        advise(seen, QUICK, Budget(cancelled=lambda: True))
    after_cancelling = advise(seen, QUICK)
    planning.forget_plans()

    assert advise(seen, QUICK) == after_cancelling
