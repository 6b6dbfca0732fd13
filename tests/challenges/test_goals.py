"""The listed goals can be met, and a goal's progress follows the moves."""

import random
from datetime import date, timedelta

import pytest

from solonqt.challenges.deal_lists import FIRST_DAY, Grade
from solonqt.challenges.goal_words import task_text, used_text
from solonqt.challenges.goals import (
    Aim,
    Goal,
    Limit,
    Status,
    goal_in_play,
    goal_lines,
    goal_of_day,
    moves_to_meet,
    progress,
)
from solonqt.core.moves import DRAW, Move
from solonqt.games import GAMES
from solonqt.play import challenge_names
from solonqt.play.history import History
from tests.challenges.goal_proofs import first_goal, listed_days, proof_of


def played(goal, text):
    return History.replay(goal.rules, goal.deal, map(Move.parse, text.split()))


def assert_proved(day, grade):
    goal, proof = goal_of_day(day, grade), proof_of(day, grade)
    history = History.replay(goal.rules, goal.deal, proof)
    assert moves_to_meet(goal, history) == len(proof), goal
    # Once more from the bare positions, so that a fault of `progress` proves nothing.
    rules, states = goal.rules, [entry.step.state for entry in history.entries]
    used = {
        Limit.NONE: 0,
        Limit.MOVES: len(proof),
        Limit.DRAWS: proof.count(DRAW),
        Limit.PASSES: history.state.passes_used + 1,
        Limit.CELLS: max(sum(len(s.piles[i].cards) for i in rules.cells) for s in states),
    }
    assert used[goal.limit] <= goal.allowed
    if goal.aim is Aim.WIN:
        assert history.won
    elif goal.aim is Aim.SCORE:
        assert history.score >= goal.target
    elif goal.aim is Aim.RANK:
        tops = [history.state.piles[i].cards[-1] for i in rules.foundations]
        assert len(tops) == 4 and min(card.rank for card in tops) >= goal.target


@pytest.mark.parametrize("grade", Grade)
def test_a_sample_of_the_goals_is_proved_again(grade):
    for day in random.Random(f"goals {grade}").sample(listed_days(), 20):
        assert_proved(day, grade)


@pytest.mark.long
@pytest.mark.parametrize("grade", Grade)
def test_every_goal_is_proved_again(grade):
    for day in listed_days():
        assert_proved(day, grade)


def test_each_day_has_three_different_games_and_every_task_has_words():
    for day in listed_days():
        goals = [goal_of_day(day, grade) for grade in Grade]
        assert len({goal.rules.name for goal in goals}) == 3
        for goal in goals:
            assert task_text(goal).count(".") == 1 + (goal.limit is not Limit.NONE)


def test_the_lists_go_round_after_53_weeks():
    assert [len(goal_lines(grade)) for grade in Grade] == [53 * 7] * 3
    after_the_last = FIRST_DAY + timedelta(len(listed_days()))
    assert goal_of_day(after_the_last, Grade.HARD) == goal_of_day(FIRST_DAY, Grade.HARD)
    assert goal_of_day(date(2001, 1, 1), Grade.EASY).deal


def test_a_goals_name_counts_only_with_its_own_cards():
    goal, name = goal_of_day(FIRST_DAY, Grade.EASY), challenge_names.goal(FIRST_DAY, Grade.EASY)
    assert goal_in_play(name, History(goal.rules, goal.deal)) == goal
    assert goal_in_play(name, History(goal.rules, goal.deal + 1)) is None
    assert goal_in_play("goal 2026-13-45 easy", History(goal.rules, goal.deal)) is None


def test_a_third_cell_misses_the_goal_even_if_it_is_emptied_and_undo_brings_it_back():
    goal = Goal(GAMES["freecell"](), 1, Aim.WIN, 0, Limit.CELLS, 2)
    history = played(goal, "6-C1 6-C2")
    assert used_text(goal, progress(goal, history)) == "Cells: 2 of 2"
    assert progress(goal, history).status is Status.OPEN
    history = played(goal, "6-C1 6-C2 1-C3 6-F")
    assert progress(goal, history).status is Status.OVER_THE_LIMIT
    history.move_count = 2
    assert progress(goal, history).status is Status.OPEN


def test_a_run_cannot_pass_through_cells_that_the_goal_forbids():
    """The oracle is the game's own rule, with as many cells as the goal allows."""
    day, grade, goal = first_goal("freecell", Aim.WIN, Limit.CELLS)
    history, rules, verdicts = History(goal.rules, goal.deal), goal.rules, set()
    for move in proof_of(day, grade)[:40]:
        history.play(move)
        piles = history.state.piles
        free = goal.allowed - sum(len(piles[i].cards) for i in rules.cells)
        for run in rules.legal_moves(history.state):
            tried = history.fork()
            step = tried.play(run)
            if step.source in rules.columns and step.target in rules.columns:
                spaces = sum(not piles[i].cards for i in rules.columns if i != step.target)
                fits = len(step.cards) <= (free + 1) * 2**spaces
                assert (progress(goal, tried).status is Status.OPEN) == fits
                verdicts.add(fits)
    assert verdicts == {True, False}


def test_too_few_moves_are_told_before_they_run_out():
    goal = Goal(GAMES["klondike"](), 24, Aim.WIN, 0, Limit.MOVES, 54)
    assert progress(goal, played(goal, "S-S S-S")).status is Status.OPEN
    assert progress(goal, played(goal, "S-S S-S S-S")).status is Status.OUT_OF_REACH


def test_turning_the_waste_over_starts_the_second_pass():
    goal = Goal(GAMES["klondike"](), 24, Aim.RANK, 7, Limit.PASSES, 1)
    assert progress(goal, played(goal, "3-F" + " S-S" * 8)) == (Status.OPEN, 1, 28, 1)
    assert progress(goal, played(goal, "3-F" + " S-S" * 9)).status is Status.OVER_THE_LIMIT


def test_a_goal_is_out_of_reach_when_only_a_forbidden_draw_is_left():
    goal = Goal(GAMES["golf"](), 1, Aim.WIN, 0, Limit.DRAWS, 0)
    history = History(goal.rules, goal.deal)
    while (move := goal.rules.legal_moves(history.state)) != [DRAW]:
        assert progress(goal, history).status is Status.OPEN
        history.play(next(each for each in move if each != DRAW))
    assert progress(goal, history).status is Status.OUT_OF_REACH
