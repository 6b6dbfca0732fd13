"""What a move costs against the coach's own, judged on what had been seen."""

from collections.abc import Sequence
from enum import IntEnum
from math import hypot
from typing import NamedTuple

from solonqt.coach.fair.planning import plans_for, weigh
from solonqt.core.moves import DRAW, Move, Step
from solonqt.engine.fair.player import Effort, Line, Plan
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.seen import Seen
from solonqt.play.steps import legal_steps, turns_of_the_stock

_STANDARD_ERRORS = 2.0  # Both lines meet the same samples, so this overstates the noise.
_MOST_RIVALS = 4


class Mark(IntEnum):
    """Each is the least that it costs, in points of the chance of winning."""

    INACCURACY = 5
    MISTAKE = 10
    BLUNDER = 20


class Comparison(NamedTuple):
    best: Plan
    played: Plan  # The move, and the best way on from it.

    @property
    def cost(self) -> float:
        return max(0.0, self.best.chance - self.played.chance)

    @property
    def noise(self) -> float:
        return _STANDARD_ERRORS * hypot(self.best.error, self.played.error)

    @property
    def mark(self) -> Mark | None:
        if self.cost <= self.noise:
            return None
        return max((mark for mark in Mark if 100 * self.cost >= mark), default=None)


def compare(
    seen: Seen, best: Plan, move: Move, budget: Budget, *, closely: bool, went_on: Line = ()
) -> Comparison:
    """A first look, or a close one on many more samples. `went_on` is what the player did next.

    The move is given the benefit of the doubt: it is worth the best of several ways on.
    """
    player = player_for(seen.rules)
    effort = player.review_efforts[closely]
    step = seen.foresee((move,))[0]
    if can_be_made_good(seen, step):
        return Comparison(best._replace(error=0.0), Plan((move,), best.chance))
    lines: list[Line] = [(move,)]
    if not seen.is_open and not seen.learns_from(step) and not seen.rules.is_won(step.state):
        ways_on = plans_for(seen.after(step), player.review_efforts[False], budget)
        if not ways_on:
            (weighed,) = weigh(seen, [best.moves], effort, budget)
            return Comparison(weighed, Plan((move,), 0.0))
        lines = [(move, *plan.moves) for plan in ways_on[: 2 if closely else 1]]
        more = (went_on, _in_another_order(seen, best.moves, move)) if closely else ()
        lines += [(move, *line) for line in more if line and (move, *line) not in lines]
    if best.proved and seen.is_open:
        played = weigh(seen, lines, effort, budget)[0]
        # A move that the solver cannot decide is not blamed.
        return Comparison(best, played if played.proved else played._replace(chance=best.chance))
    weighed, *others = weigh(seen, [best.moves, *lines], effort, budget)
    return Comparison(best if best.proved else weighed, max(others, key=lambda plan: plan.chance))


def telling_line(seen: Seen, found: Comparison, budget: Budget) -> Line:
    """The better line to show for a marked move.

    A free look at the stock only puts the choice off. If another card's move, or another place
    for the same card, would itself have been clearly better, that is the lesson.
    """
    best = found.best
    if best.proved or best.move != DRAW or not can_be_made_good(seen, seen.foresee((DRAW,))[0]):
        return best.moves
    moves = seen.rules.legal_moves(seen.example)
    lines = [(move,) for move in moves if move not in (DRAW, found.played.move)][:_MOST_RIVALS]
    rivals = (
        weigh(seen, lines, player_for(seen.rules).review_efforts[True], budget) if lines else []
    )
    rival = max(rivals, key=lambda plan: plan.chance, default=best)
    is_the_lesson = Comparison(rival, found.played).mark and not Comparison(best, rival).mark
    return rival.moves if is_the_lesson else best.moves


def can_be_made_good(seen: Seen, step: Step) -> bool:
    """Whether one more move, or going round the stock, leads back to the same position."""
    rules, start = seen.rules, seen.rules.canonical(seen.example)
    if step.move != DRAW:
        return any(rules.canonical(back.state) == start for back in legal_steps(rules, step.state))
    return any(rules.canonical(state) == start for state in turns_of_the_stock(rules, step.state))


def _in_another_order(seen: Seen, line: Line, move: Move) -> Line:
    """The rest of `line` with `move` played first, or nothing if that cannot be done."""
    rest = list(line)
    if move in rest:
        rest.remove(move)
    try:
        return tuple(step.move for step in seen.foresee((move, *rest))[1:])
    except ValueError:
        return ()


def first_weaker(
    seen: Seen, best: Plan, lines: Sequence[Line], budget: Budget
) -> Comparison | None:
    """The first of `lines` that would be marked beside `best`."""
    if not lines:
        return None
    if best.proved and seen.is_open:
        plans = [plan for plan in weigh(seen, lines, Effort.QUICK, budget) if plan.proved]
    else:
        best, *plans = weigh(seen, [best.moves, *lines], Effort.NORMAL, budget)
    return next((found for plan in plans if (found := Comparison(best, plan)).mark), None)
