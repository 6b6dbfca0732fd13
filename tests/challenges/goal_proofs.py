"""The listed goals, with the moves by which the generator proved each."""

from datetime import timedelta
from functools import cache
from pathlib import Path

from solonqt.challenges.deal_lists import FIRST_DAY, Grade
from solonqt.challenges.goals import goal_lines, goal_of_day
from solonqt.core.moves import Move

_PROOFS = Path(__file__).parents[1] / "data" / "goal-proofs"


@cache
def _lines(grade):
    return (_PROOFS / f"{grade}.txt").read_text(encoding="utf-8").splitlines()


def proof_of(day, grade):
    return [Move.parse(word) for word in _lines(grade)[(day - FIRST_DAY).days].split()]


def listed_days():
    return [FIRST_DAY + timedelta(days) for days in range(len(goal_lines(Grade.EASY)))]


def first_goal(game, aim, limit):
    """Its day, its grade and the goal."""
    every = ((day, grade, goal_of_day(day, grade)) for day in listed_days() for grade in Grade)
    return next(
        (day, grade, goal)
        for day, grade, goal in every
        if (goal.rules.name, goal.aim, goal.limit) == (game, aim, limit)
    )
