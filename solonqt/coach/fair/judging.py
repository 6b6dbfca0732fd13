"""What a decision costs against the coach's own, judged on what had been seen."""

from collections.abc import Sequence
from enum import IntEnum
from math import hypot
from typing import NamedTuple

from solonqt.coach.fair.advice import plans_in_hand
from solonqt.coach.fair.planning import carried_on, past_the_card, plans_for, weigh
from solonqt.engine.fair.player import Effort, Line, Plan
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.seen import Seen

WORTH_A_CLOSE_LOOK = 0.04
_HALVING_LOSS = 0.07  # Losing this share of the chances at every decision halves the accuracy.
_STANDARD_ERRORS = 2.0  # Both lines meet the same samples, so this overstates the noise.


class Mark(IntEnum):
    """Each is the least that it costs, in points of the chance of winning."""

    INACCURACY = 5
    MISTAKE = 10
    BLUNDER = 20


class Comparison(NamedTuple):
    best: Plan
    played: Plan  # The decision, and the best way on from it.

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


class Stake(NamedTuple):
    best: float  # The chance that a decision put at stake.
    kept: float
    makes_headway: bool = True
    is_clear: bool = False  # Whether its loss is more than noise.

    @property
    def lost(self) -> float:
        return self.best - self.kept


def accuracy(decisions: Sequence[Stake]) -> int | None:
    """Out of 100, from the unforced decisions. None if nothing was at stake.

    A decision weighs as much as the chance that it put at stake. So play in a hopeless position
    earns nothing, and a hard game is rated like an easy one. One that makes no headway counts only
    for what it lost, or aimless moves would water down the mistakes.
    """
    at_stake = sum(each.best if each.makes_headway else max(0.0, each.lost) for each in decisions)
    at_stake = max([at_stake, *(each.best for each in decisions)])  # One always counts in full.
    # Noise makes some decisions seem to gain, and that evens out what it makes others lose.
    slips = max(0.0, sum(each.lost for each in decisions if not each.is_clear))
    lost = slips + sum(each.lost for each in decisions if each.is_clear)
    return round(100 * 0.5 ** (lost / at_stake / _HALVING_LOSS)) if at_stake else None


def judge(
    seen: Seen, played: Line, budget: Budget, least: Mark = Mark.INACCURACY
) -> Comparison | None:
    """A decision beside the coach's plan. None if nothing could still win.

    One that is plainly short of the `least` mark of interest is not looked at closely.
    """
    found = first_look(seen, played, budget)
    if found and found.cost >= WORTH_A_CLOSE_LOOK * least / Mark.INACCURACY:
        return close_look(seen, played, found, budget)
    return found


def first_look(seen: Seen, played: Line, budget: Budget) -> Comparison | None:
    """On few samples, which is not enough for a mark. None if nothing could still win."""
    plans = plans_for(seen, player_for(seen.rules).review_efforts[False], budget)
    if not plans:
        return None
    if plans[0].moves[: len(played)] == played:
        return Comparison(plans[0], plans[0])
    return compare(seen, plans[0], played, budget, closely=False)


def close_look(
    seen: Seen, played: Line, first: Comparison, budget: Budget, went_on: Line = ()
) -> Comparison:
    """On many more samples. A player who does what the fair hint says is never blamed."""
    if not first.best.proved:
        advised = plans_in_hand(seen, Effort.NORMAL, budget)
        if advised and advised[0].moves[: len(played)] == played:
            return Comparison(advised[0], advised[0])
    return compare(seen, first.best, played, budget, closely=True, went_on=went_on)


def compare(
    seen: Seen, best: Plan, played: Line, budget: Budget, *, closely: bool, went_on: Line = ()
) -> Comparison:
    """On the same samples. `went_on` is what the player did next, up to a new card.

    The line is given the benefit of the doubt: it is worth the best of several ways on.
    """
    efforts = player_for(seen.rules).review_efforts
    effort = efforts[closely]
    if best.proved and seen.is_open:
        (plan,) = weigh(seen, [played], effort, budget)
        # A move that the solver cannot decide is not blamed.
        return Comparison(best, plan if plan.proved else plan._replace(chance=best.chance))
    lines = [played] if seen.is_open else carried_on(seen, played, efforts[False], budget)
    if closely and lines and lines != [played]:
        more = ((*played, *went_on), _in_another_order(seen, best.moves, played))
        lines[2:] = [line for line in more if len(line) > len(played)]
    weighed, *others = weigh(seen, [best.moves, *(lines if closely else lines[:1])], effort, budget)
    way_on = max(others, key=lambda plan: plan.chance, default=Plan(played, 0.0))
    found = Comparison(best if best.proved else weighed, way_on)
    return _confirmed(seen, found, budget) if closely and way_on.moves == played else found


def _confirmed(seen: Seen, found: Comparison, budget: Budget) -> Comparison:
    return found._replace(played=past_the_card(seen, found.played, budget)) if found.mark else found


def _in_another_order(seen: Seen, line: Line, played: Line) -> Line:
    """The rest of `line` with `played` first, or nothing if that cannot be done."""
    rest = list(line)
    for move in played:
        if move in rest:
            rest.remove(move)
    try:
        return tuple(step.move for step in seen.foresee((*played, *rest)))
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
    looks = (_confirmed(seen, Comparison(best, plan), budget) for plan in plans)
    return next((found for found in looks if found.mark), None)
