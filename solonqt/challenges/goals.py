"""A goal is a deal with a task: something to reach, perhaps within a limit.

Each of the files resources/deals/goals-GRADE.txt has one goal a line, for one day after another.
"""

from collections.abc import Iterator
from datetime import date
from enum import Enum, StrEnum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solonqt.challenges.deal_lists import DEALS, FIRST_DAY, Grade
from solonqt.core.form import Home, Lift
from solonqt.core.moves import DRAW, Step
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.games import rules_from_key
from solonqt.play import challenge_names
from solonqt.play.history import History


class Aim(StrEnum):
    """What is to be reached. The goal's `target` says how much of it."""

    WIN = "win"
    CARDS = "cards"  # That many are home, or cleared.
    RANK = "rank"  # Every foundation has come up to that rank.
    SUITS = "suits"  # That many whole suits have left the table.
    SCORE = "score"
    STREAK = "streak"  # That many cards are played with no draw between them.
    TURN_UP = "turn-up"  # That many of the columns' face-down cards have turned up.
    RESERVE = "reserve"  # The reserve is empty.


class Limit(StrEnum):
    """What must be spared on the way. The goal's `allowed` says how much may be used."""

    NONE = "none"
    MOVES = "moves"
    PASSES = "passes"
    DRAWS = "draws"
    CELLS = "cells"  # That hold a card at the same time.


class Goal(NamedTuple):
    rules: Rules
    deal: int
    aim: Aim
    target: int = 0
    limit: Limit = Limit.NONE
    allowed: int = 0

    @classmethod
    def parse(cls, line: str) -> "Goal":
        key, task = line.split(": ")
        deal, aim, target, limit, allowed = task.split()
        rules = rules_from_key(key)
        return cls(rules, int(deal), Aim(aim), int(target), Limit(limit), int(allowed))

    def __str__(self) -> str:
        return f"{self.rules.play_key}: {' '.join(map(str, self[1:]))}"


class Status(Enum):
    OPEN = auto()
    MET = auto()
    OVER_THE_LIMIT = auto()
    OUT_OF_REACH = auto()  # Whatever the hidden cards are.


class Progress(NamedTuple):
    status: Status
    done: int
    needed: int
    used: int  # Of the limit.


def goal_of_day(day: date, grade: Grade) -> Goal:
    """Every date has one: before its first day and after its last, the list goes round."""
    lines = goal_lines(grade)
    return Goal.parse(lines[(day - FIRST_DAY).days % len(lines)])


def goal_in_play(challenge: str, history: History) -> Goal | None:
    """The goal that `challenge` names, if these are its very cards and rules."""
    day = challenge_names.day_of(challenge)
    if not (day and challenge_names.is_goal(challenge)):
        return None
    goal = goal_of_day(day, grade_of_goal(challenge))
    return goal if (goal.rules, goal.deal) == (history.rules, history.deal) else None


def grade_of_goal(challenge: str) -> Grade:
    return Grade(challenge.rpartition(" ")[2])


def goals_file(grade: Grade) -> Path:
    return DEALS / f"goals-{grade}.txt"


@cache
def goal_lines(grade: Grade) -> list[str]:
    return goals_file(grade).read_text(encoding="utf-8").splitlines()


def progress(goal: Goal, history: History) -> Progress:
    """At the present position. Once a goal is met or missed, only an undo changes that."""
    *_, now = _progress_by_move(goal, history)
    is_stuck = now.status is Status.OPEN and _must_overdraw(goal, history.state, now.used)
    return now._replace(status=Status.OUT_OF_REACH) if is_stuck else now


def moves_to_meet(goal: Goal, history: History) -> int:
    """How many of the moves it took, or 0 if they do not meet it."""
    *before, last = _progress_by_move(goal, history)
    return len(before) if last.status is Status.MET else 0


def _progress_by_move(goal: Goal, history: History) -> Iterator[Progress]:
    """At the deal and after each move, until the goal is met or missed."""
    rules, opening = goal.rules, history.opening
    needed, used, run = _needed(goal, opening), int(goal.limit is Limit.PASSES), 0
    done = _done(goal, opening, opening, rules.scoring.opening(rules, opening), 0)
    yield Progress(Status.OPEN, done, needed, used)
    for step, score, _ in history.entries[: history.move_count]:
        run = 0 if step.move == DRAW else run + 1
        used = _used(goal, step, used)
        done = _done(goal, opening, step.state, score, run)
        now = Progress(Status.OPEN, done, needed, used)
        now = now._replace(status=_status(goal, step.state, now))
        yield now
        if now.status is not Status.OPEN:
            return


def _used(goal: Goal, step: Step, before: int) -> int:
    match goal.limit:
        case Limit.NONE:
            return 0
        case Limit.MOVES:
            return before + 1
        case Limit.PASSES:
            return step.state.passes_used + 1
        case Limit.DRAWS:
            return before + (step.move == DRAW)
        case Limit.CELLS:
            filled = sum(len(step.state.piles[i].cards) for i in goal.rules.cells)
            in_passing = filled + _cells_borrowed(goal.rules, step)
            return in_passing if in_passing > goal.allowed else filled


def _cells_borrowed(rules: Rules, step: Step) -> int:
    """A run that moves as one stands for single moves, through the cells and the empty columns."""
    if rules.form.lift is not Lift.SHORT_RUN:
        return 0
    spaces = sum(not step.state.piles[i].cards for i in rules.columns if i != step.source)
    return (len(step.cards) - 1) >> spaces


def _must_overdraw(goal: Goal, state: State, used: int) -> bool:
    """Whether the only move left is a draw that goes over the limit."""
    if goal.limit not in (Limit.PASSES, Limit.DRAWS) or goal.rules.legal_moves(state) != [DRAW]:
        return False
    step = goal.rules.play(state, DRAW)
    return isinstance(step, Step) and _used(goal, step, used) > goal.allowed


def _needed(goal: Goal, opening: State) -> int:
    match goal.aim:
        case Aim.WIN:
            return goal.rules.progress(opening)[1]
        case Aim.RANK:
            return goal.target * len(goal.rules.foundations)
        case Aim.RESERVE:
            return len(opening.piles[goal.rules.reserve].cards)
    return goal.target


def _done(goal: Goal, opening: State, state: State, score: int | None, run: int) -> int:
    rules = goal.rules
    match goal.aim:
        case Aim.WIN | Aim.CARDS:
            return rules.progress(state)[0]
        case Aim.RANK:
            return sum(min(len(state.piles[i].cards), goal.target) for i in rules.foundations)
        case Aim.SUITS:
            return sum(bool(state.piles[i].cards) for i in rules.foundations)
        case Aim.SCORE:
            return score or 0
        case Aim.STREAK:
            return run
        case Aim.TURN_UP:
            return sum(opening.piles[i].face_down - state.piles[i].face_down for i in rules.columns)
        case Aim.RESERVE:
            return len(opening.piles[rules.reserve].cards) - len(state.piles[rules.reserve].cards)


def _status(goal: Goal, state: State, now: Progress) -> Status:
    rules, missing = goal.rules, now.needed - now.done
    if now.used > goal.allowed:
        return Status.OVER_THE_LIMIT
    if rules.is_won(state) if goal.aim is Aim.WIN else missing <= 0:
        return Status.MET
    cleared, cards = rules.progress(state)
    too_few_cards = goal.aim is Aim.STREAK and missing > cards - cleared
    spare = goal.allowed - now.used
    too_few_moves = goal.limit is Limit.MOVES and spare < _least_moves(goal, missing)
    is_lost = too_few_cards or too_few_moves or rules.is_won(state)
    return Status.OUT_OF_REACH if is_lost else Status.OPEN


def _least_moves(goal: Goal, missing: int) -> int:
    """No fewer can meet a goal that is still open."""
    form = goal.rules.form
    one_by_one = form.home in (Home.UP_IN_SUIT, Home.NEIGHBOURS) and not form.dealt_aces_go_up
    return missing if one_by_one and goal.aim in (Aim.WIN, Aim.CARDS, Aim.RANK) else 1
