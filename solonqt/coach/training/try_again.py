"""The solver process's part: it makes a puzzle of a player's mistake, and judges a new try."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from itertools import islice

from solonqt.coach.decisions import is_safe_play, open_decisions, play_of
from solonqt.coach.fair.judging import Comparison, Mark
from solonqt.coach.teaching.why import why
from solonqt.coach.training.progress import Mistake
from solonqt.coach.training.puzzle import Puzzle
from solonqt.coach.training.setting import (
    clear_the_way,
    has_seen_the_stock,
    is_worth_setting,
    puzzle_of,
    weigh_closely,
)
from solonqt.core.moves import DRAW, Move
from solonqt.engine.fair.player import Effort, Line, Plan
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.seen import Seen, seen_in
from solonqt.play.steps import step_of
from solonqt.records import RecordError, read_record

_MOST_DECISIONS = 30  # With more, the wait would be long, and most of them are harmless.
_MOST_POSITIONS, _WAYS_ON = 5, 2  # That are tried in all, and from each.


def puzzle_from(mistake: Mistake, cancelled: Callable[[], bool] = lambda: False) -> Puzzle | None:
    """None unless the mistake fails, and so do most of the decisions that are open.

    Where several would do, some are played for the player, as long as that shows no new card.
    """
    try:
        start = read_record(mistake.record, limited=False).attempt.history
        step = step_of(start.rules, start.state, Move.parse(mistake.move))
    except (RecordError, ValueError):
        return None
    budget = Budget(cancelled=cancelled)
    played = play_of(start.rules, seen_in(start).foresee((step.move,))[0])
    waiting = [start]
    for game in islice(waiting, _MOST_POSITIONS):
        clear_the_way(game)
        seen = seen_in(game)
        right, wrong = _sorted_out(seen, played, budget)
        if is_worth_setting(right, wrong) and not any(is_safe_play(seen, p.moves) for p in right):
            puzzle = puzzle_of(mistake.id, game, right, wrong, budget)
            return replace(puzzle, habit=why(seen, wrong[0].moves, puzzle.plan).habit)
        quiet = [plan for plan in right if not seen.learns_from(seen.foresee(plan.moves)[-1])]
        for plan in quiet[:_WAYS_ON]:
            waiting.append(game.fork())
            for move in plan.moves:
                waiting[-1].play(move)
    return None


def _sorted_out(seen: Seen, played: Hashable, budget: Budget) -> tuple[list[Plan], list[Plan]]:
    """The right decisions, best first, and the wrong ones. Neither unless `played` is wrong."""
    lines, effort = _open_to_a_try(seen), _effort(seen)
    again = [line for line in lines if play_of(seen.rules, seen.foresee(line)[-1]) == played]
    if not again or len(lines) > _MOST_DECISIONS:
        return [], []
    plans = weigh_closely(seen, list(dict.fromkeys([*again, *lines])), effort, budget)
    best = max(plans, key=lambda plan: plan.chance)
    wrong = [plan for plan in plans if _falls_short(best, plan)]
    right = sorted((plan for plan in plans if plan not in wrong), key=lambda plan: -plan.chance)
    return (right, wrong) if plans[0] in wrong else ([], [])


def judge_try(puzzle: Puzzle, line: Line, cancelled: Callable[[], bool] = lambda: False) -> bool:
    """For a try that the puzzle has no verdict on, since it came after other moves."""
    seen, lines = puzzle.seen, [puzzle.right[0].line, line]
    return not _falls_short(*weigh_closely(seen, lines, _effort(seen), Budget(cancelled=cancelled)))


def _open_to_a_try(seen: Seen) -> list[Line]:
    """Drawing on to a new card is one of the choices, where the look could not be taken free."""
    lines = open_decisions(seen)
    draws: Line = (DRAW,)
    if not has_seen_the_stock(seen) and not any(set(line) == {DRAW} for line in lines):
        while not seen.learns_from(seen.foresee(draws)[-1]):
            draws += (DRAW,)
        lines.append(draws)
    return lines


def _effort(seen: Seen) -> Effort:
    return player_for(seen.rules).review_efforts[False]


def _falls_short(best: Plan, tried: Plan) -> bool:
    """Where a win is proved, a try that the solver cannot decide gets the benefit of the doubt."""
    if best.proved and not tried.proved and tried.chance > 0.5:
        return False
    found = Comparison(best, tried)
    return 100 * found.cost >= Mark.INACCURACY and found.cost > found.noise / 2
