"""Puzzles made of a player's mistakes."""

from pathlib import Path

import pytest

from solonqt.coach.decisions import open_decisions
from solonqt.coach.teaching.game_review import review_game
from solonqt.coach.training.progress import Mistake
from solonqt.coach.training.try_again import judge_try, puzzle_from
from solonqt.core.moves import DRAW
from solonqt.engine.registry import solve
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import rules_from_key
from solonqt.records import read_record
from tests.coach.games import by_greed

CASES = Path(__file__).parents[2] / "data" / "coach"


def case(name):
    return read_record((CASES / f"{name}.solon").read_text()).attempt.history


def assert_is_a_real_puzzle(puzzle):
    lines = open_decisions(puzzle.seen)
    assert 0 < 2 * sum(bool(puzzle.is_solved_by(line)) for line in lines) < len(lines) + 1
    for presses in (1, 2, 30):
        tried = puzzle.try_in((DRAW,) * presses) if puzzle.rules.stock is not None else ()
        assert not tried or puzzle.is_solved_by(tried) is False


def test_none_is_set_where_nearly_every_move_wins():
    assert puzzle_from(Mistake.at(case("freecell-107"), 32)) is None


@pytest.mark.parametrize("number", [12, 23, 27, 33])
def test_pressing_d_solves_nothing_in_the_klondike_case(number):
    puzzle = puzzle_from(Mistake.at(case("klondike-101"), number))

    assert puzzle is None or not puzzle.is_solved_by(puzzle.try_in((DRAW,) * 30) or (DRAW,))


def test_a_try_is_right_just_when_the_game_can_still_be_won():
    game = by_greed(rules_from_key("freecell"), 1)
    puzzle = puzzle_from(Mistake.at(game, 11))
    assert_is_a_real_puzzle(puzzle)

    for line in open_decisions(puzzle.seen):
        end = puzzle.seen.foresee(line)[-1].state
        wins = solve(puzzle.rules, end, 60).verdict is Verdict.WINNABLE
        assert puzzle.is_solved_by(line) is judge_try(puzzle, line) is wins


def test_a_look_through_the_stock_is_no_try():
    puzzle = puzzle_from(Mistake.at(by_greed(rules_from_key("canfield"), 1), 25))

    assert_is_a_real_puzzle(puzzle)
    assert puzzle.try_in((DRAW,)) == ()


@pytest.mark.parametrize("damage", [{"record": "rubbish"}, {"move": "9-9"}, {"move": ""}])
def test_a_damaged_mistake_makes_no_puzzle(damage):
    assert puzzle_from(Mistake.at(case("freecell-107"), 32)._replace(**damage)) is None


@pytest.mark.long
def test_fresh_games_give_only_puzzles_that_most_decisions_and_draws_fail():
    deals = [
        ("klondike", 11),
        ("canfield", 12),
        ("canfield", 13),
        ("freecell", 14),
        ("freecell", 15),
    ]
    games = [by_greed(rules_from_key(key), deal).up_to(60) for key, deal in deals]
    marks = [Mistake.at(game, n) for game in games for n in list(review_game(game))[-1].marked]
    puzzles = list(filter(None, map(puzzle_from, marks)))

    assert len(puzzles) >= 2, f"of {len(marks)} marks"
    for puzzle in puzzles:
        assert_is_a_real_puzzle(puzzle)
