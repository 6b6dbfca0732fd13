"""A puzzle's habit and its difficulty."""

from collections import Counter
from dataclasses import replace
from itertools import takewhile
from math import log10

from solonqt.coach.decisions import play_of, up_to_decision
from solonqt.coach.habits import Habit
from solonqt.coach.simple_player import play_out
from solonqt.coach.teaching.why import why
from solonqt.coach.training.puzzle import Choice, Puzzle
from solonqt.core.moves import DRAW, Event, Move
from solonqt.engine.fair.player import Line

CASUAL_TRIES = 8
EVEN_RATING = 700  # Of a puzzle that the casual player finds half the time, with no foresight.
RATING_A_MOVE, MOST_MOVES_AHEAD = 40, 10


def labelled(puzzle: Puzzle) -> Puzzle:
    """Its habit is the one that the most tempting of the wrong decisions break."""
    tries = [_casual_try(puzzle, seed) for seed in range(CASUAL_TRIES)]
    plays = Counter(_play_of(puzzle, line) for line in tries if line)
    temptation = {each: 1 + plays[_play_of(puzzle, each.line)] for each in puzzle.wrong}
    broken = {each: why(puzzle.seen, each.line, puzzle.plan).habit for each in at_hand(puzzle)}
    # One that needs other moves first is hard to picture from its name.
    direct = {each: habit for each, habit in broken.items() if set(each.line[:-1]) <= {DRAW}}
    broken = direct if any(direct.values()) else broken
    habit = max(
        filter(None, broken.values()),
        key=lambda habit: (
            sum(temptation[each] for each in broken if broken[each] is habit),
            habit is not Habit.DEAL_LAST,  # A deal is open in every position, so it teaches least.
            habit,
        ),
        default=None,
    )
    wrong = sorted(
        puzzle.wrong, key=lambda each: (broken.get(each) is not habit, -temptation[each])
    )
    by_rule = sum(plays[_play_of(puzzle, each.line)] for each in puzzle.right) / CASUAL_TRIES
    by_luck = len(puzzle.right) / (len(puzzle.right) + ways_to_fail(puzzle))
    share = (by_rule + by_luck) / 2
    rating = EVEN_RATING + 400 * log10((1 - share) / share) + RATING_A_MOVE * _moves_ahead(puzzle)
    return replace(puzzle, wrong=tuple(wrong), habit=habit, rating=round(rating / 10) * 10)


def ways_to_fail(puzzle: Puzzle) -> int:
    """Drawing past the answer is one, however many wrong decisions lie beyond it."""
    return min(len(puzzle.wrong), len(at_hand(puzzle)) + 1)


def at_hand(puzzle: Puzzle) -> list[Choice]:
    """The wrong decisions, without those that lie beyond a draw that has already lost."""
    return [each for each in puzzle.wrong if puzzle.try_in(each.line) == each.line]


def _play_of(puzzle: Puzzle, line: Line) -> object:
    return play_of(puzzle.rules, puzzle.seen.foresee(line)[-1])


def _casual_try(puzzle: Puzzle, seed: int) -> Line:
    """The simple player's first decision."""
    seen = puzzle.seen
    line: list[Move] = []
    for step in play_out(seen.rules, seen.example, seed):
        line.append(step.move)
        if step.move != DRAW and (decision := up_to_decision(seen, tuple(line))):
            return decision
    return ()


def _moves_ahead(puzzle: Puzzle) -> int:
    """The moves of cards before the answer pays: a new card, or with nothing hidden, one home."""
    steps = [step for step in puzzle.seen.foresee(puzzle.plan) if step.move != DRAW]
    if puzzle.is_proved:
        steps = list(takewhile(lambda step: Event.REACHED_FOUNDATION not in step.events, steps))
    return min(len(steps), MOST_MOVES_AHEAD)
