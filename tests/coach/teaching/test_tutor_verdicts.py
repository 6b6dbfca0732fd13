"""The tutor's verdicts, which are reached before the player moves."""

from random import Random

from solonqt.coach.fair.judging import Mark
from solonqt.coach.fair.planning import forget_plans
from solonqt.coach.teaching.tutor import tutor_on
from solonqt.core.moves import DRAW, Move
from solonqt.engine.registry import solve
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from solonqt.play.steps import legal_steps
from tests.coach.games import case, partly_played, played, with_unseen_shuffled


def test_it_marks_just_the_moves_that_lose_an_open_game():
    history = case("freecell-107").up_to(31)
    *_, verdicts = tutor_on(history)
    steps = list(legal_steps(history.rules, history.state))
    losing = {
        s.move for s in steps if solve(history.rules, s.state, 60).verdict is Verdict.UNWINNABLE
    }

    assert set(verdicts) == {step.move for step in steps}
    assert {move for move, marked in verdicts.items() if marked} == losing
    assert verdicts[Move.parse("6-3")].mark is Mark.BLUNDER


def test_a_free_look_is_passed_at_once():
    assert next(tutor_on(played("klondike", 24)))[DRAW] is None


def test_a_move_that_is_waiting_is_judged_first():
    move = Move.parse("8-C1")
    at_once, then, *_ = tutor_on(played("freecell", 617), move)
    assert set(then) - set(at_once) == {move}


def test_the_unseen_cards_change_no_verdict():
    history = partly_played(rules_from_key("golf"), 5, 22)
    *_, verdicts = tutor_on(history)
    forget_plans()
    assert list(tutor_on(with_unseen_shuffled(history, Random(1))))[-1] == verdicts
