"""The puzzles of Training, as they are shipped."""

from collections import Counter
from datetime import date, timedelta
from random import Random
from zlib import crc32

import pytest

from generators.make_puzzles import puzzle_in
from generators.puzzles.answers import MARGIN
from generators.puzzles.labels import ways_to_fail
from solonqt.coach.decisions import open_decisions
from solonqt.coach.habits import Habit
from solonqt.coach.training.feedback import feedback_on
from solonqt.coach.training.library import (
    DAILY_PUZZLES_A_GAME,
    TRAINING_GAMES,
    all_puzzles,
    puzzle_of_day,
    puzzles_of,
)
from solonqt.coach.training.setting import has_seen_the_stock, weigh_decisions
from solonqt.core.moves import DRAW
from solonqt.engine.fair.player import Effort
from solonqt.engine.toolkit.budget import Budget
from solonqt.text.translation import translated
from tests.engine.specialists.test_klondike import compiled_only


def sample(game, count):
    puzzles = puzzles_of(game)
    return Random(1).sample(puzzles, count or len(puzzles))


def test_there_are_300_in_four_games_from_easy_to_hard_each_with_its_habit():
    puzzles = all_puzzles()

    assert len({each.id for each in puzzles}) == len(puzzles) >= 300
    assert {each.rules.name for each in puzzles} == {"klondike", "canfield", "freecell", "spider"}
    assert min(Counter(each.level for each in puzzles)[n] for n in ("easy", "medium", "hard")) >= 40
    for each in puzzles:
        assert each.habit and 0 < len(each.right) < len(each.wrong), each.id
        assert each.plan[: len(each.right[0].line)] == each.right[0].line, each.id


def test_spiders_come_while_rows_are_left_in_every_number_of_suits_and_vary():
    puzzles = puzzles_of("spider")
    habits = Counter(each.habit for each in puzzles)

    assert all(each.seen.state.piles[each.rules.stock].cards for each in puzzles)
    assert {each.rules.suits for each in puzzles} == {1, 2, 4}
    assert min(habits[Habit.BUILD_IN_SUIT], habits[Habit.SAVE_THE_PLACE]) >= len(puzzles) / 3
    assert sum(each.level == "easy" for each in puzzles) >= len(puzzles) / 3


@pytest.mark.parametrize("count", [3, pytest.param(None, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", TRAINING_GAMES)
def test_every_decision_has_its_verdict_and_its_reason_without_the_coach(game, count):
    for puzzle in sample(game, count):
        seen = puzzle.seen
        solving = [line for line in open_decisions(seen) if puzzle.is_solved_by(line) is not False]

        assert has_seen_the_stock(seen) and all(map(puzzle.is_solved_by, solving)), puzzle.id
        assert solving and all(line[-1] != DRAW for line in solving), puzzle.id
        assert len(puzzle.right) < ways_to_fail(puzzle), puzzle.id
        assert all(puzzle.try_in(each.line) == each.line for each in puzzle.right), puzzle.id
        assert puzzle.try_in(puzzle.plan) == puzzle.right[0].line, puzzle.id
        found = feedback_on(puzzle, puzzle.wrong[0].line, solved=False)
        assert found.habit is puzzle.habit and found.answer, puzzle.id
        assert not set(found.why.cards) & set(seen.unseen), puzzle.id


@compiled_only
@pytest.mark.parametrize("count", [1, pytest.param(None, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", TRAINING_GAMES)
def test_the_answer_is_still_clearly_best_on_a_much_closer_look(game, count):
    for puzzle in sample(game, count):
        rival = max(puzzle.wrong, key=lambda each: each.chance)
        lines = [puzzle.right[0].line, rival.line]
        right, wrong = weigh_decisions(puzzle.seen, lines, Effort.DEEP, Budget())
        assert right.chance - wrong.chance > MARGIN / 2, puzzle.id


@pytest.mark.parametrize("game", ["klondike", "canfield"])
def test_drawing_solves_none_and_fails_only_once_the_answer_is_gone(game):
    failed = 0
    for puzzle in puzzles_of(game)[:12]:
        if tried := puzzle.try_in((DRAW,) * 30):
            failed += 1
            assert puzzle.is_solved_by(tried) is False, puzzle.id
            later = puzzle.seen.after(puzzle.seen.foresee(tried)[-1])
            assert not any(puzzle.is_solved_by(tried + line) for line in open_decisions(later))

    assert failed


def test_the_answer_and_the_tempting_move_are_told_apart_even_as_twins():
    for puzzle in puzzles_of("spider")[:6]:
        found = feedback_on(puzzle, puzzle.right[0].line, solved=True)

        assert translated(found.tried) not in translated(found.why.words), puzzle.id


@compiled_only
@pytest.mark.parametrize("game", ["freecell", pytest.param("spider", marks=pytest.mark.long)])
def test_the_generator_finds_a_shipped_puzzle_again(game):
    shipped = puzzles_of(game)[0]
    found = puzzle_in(shipped.rules, shipped.history().deal)

    assert (found.id, found.record, found.right) == (shipped.id, shipped.record, shipped.right)


def test_the_days_take_the_games_in_turn_and_repeat_no_puzzle_for_months():
    days = [puzzle_of_day(date(2027, 1, 1) + timedelta(days)) for days in range(120)]

    assert len({each.id for each in days}) == len(days)
    assert {each.rules.name for each in days[:4]} == set(TRAINING_GAMES)


def test_every_date_has_a_puzzle():
    assert all(len(puzzles_of(game)) >= DAILY_PUZZLES_A_GAME for game in TRAINING_GAMES)
    assert all(puzzle_of_day(day) in all_puzzles() for day in (date.min, date.max))


def test_no_days_puzzle_ever_changes():
    days = (puzzle_of_day(date(2027, 1, 1) + timedelta(days)) for days in range(160))

    assert crc32(" ".join(each.id for each in days).encode()) == 3930973921
