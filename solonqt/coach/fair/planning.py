"""Asks the right judge about one position: the exact solver if nothing is hidden, or else the
game's fair player. Answers are remembered, which saves time and changes none of them.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from solonqt.core.moves import Event
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.fair.player import Effort, Line, Plan
from solonqt.engine.registry import player_for, solve_within
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Verdict
from solonqt.play.seen import Seen
from solonqt.play.steps import steps_of

_LONGER_SEARCH = 8
_STEADY = 0.02  # A standard error.
_MOST_REMEMBERED = 1500
# A position's plans, or with a line, what that line is worth.
_remembered: dict[tuple[Seen, Effort, Line | None], list[Plan]] = {}


def plans_for(seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
    """Best first. Raises GaveUp if `budget` is cancelled."""
    return _recalled(seen, effort, None, budget)


def carried_on(seen: Seen, line: Line, effort: Effort, budget: Budget) -> list[Line]:
    """The plans that begin with `line`, best first. Empty if nothing could win after it."""
    after = seen
    for move in line:
        step = after.foresee((move,))[0]
        if after.learns_from(step) or seen.rules.is_won(step.state):
            return [line]
        after = after.after(step)
    return [(*line, *plan.moves) for plan in plans_for(after, effort, budget)]


def forget_plans() -> None:
    _remembered.clear()


def weigh(seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget) -> list[Plan]:
    """What each line is worth, on the same fresh samples. Raises GaveUp if cancelled."""
    return [_recalled(seen, effort, line, budget)[0] for line in lines]


def steadied(seen: Seen, plan: Plan, effort: Effort, budget: Budget) -> Plan:
    """A plan whose chance rests on few samples is tried on more, and the two figures are pooled."""
    if plan.error <= _STEADY:
        return plan
    (again,) = weigh(seen, [plan.moves], effort, budget)
    share = plan.error**2 / (plan.error**2 + again.error**2)
    chance = plan.chance + share * (again.chance - plan.chance)
    return plan._replace(chance=chance, error=again.error * sqrt(share))


def past_the_card(seen: Seen, plan: Plan, budget: Budget) -> Plan:
    """A plan that turns up a card is worth no less than the coach's plans after each such card.

    A trial may make the same poor choice after it in most samples, which the coach would not.
    """
    rules, last = seen.rules, seen.foresee(plan.moves)[-1]
    turns_up = Event.TURNED_UP in last.events and seen.learns_from(last)
    if not (turns_up and player_for(rules).undervalues_turning):
        return plan
    ends = (seen.after(steps_of(rules, state, plan.moves)[-1]) for state in seen.rotations())
    ways_on = (plans_for(end, Effort.QUICK, budget) for end in ends)
    chance = fmean(plans[0].chance if plans else 0.0 for plans in ways_on)
    return plan._replace(chance=max(plan.chance, chance))


def verdict_on(rules: Rules, state: State, effort: Effort, budget: Budget) -> Verdict:
    """For a position in which nothing is hidden."""
    work = player_for(rules).exact_work[effort]
    return solve_within(rules, state, budget.part(work, any_win=True)).verdict


def _recalled(seen: Seen, effort: Effort, line: Line | None, budget: Budget) -> list[Plan]:
    seen = Seen(seen.rules, seen.state, seen.unseen)  # Without the moves before it.
    key = (seen, effort, line)
    if key not in _remembered:
        plans = (
            _find_plans(seen, effort, budget)
            if line is None
            else _weigh(seen, line, effort, budget)
        )
        budget.check(0)  # An answer that was cut short must not be kept.
        if len(_remembered) >= _MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]
        _remembered[key] = plans
    return _remembered[key]


def _weigh(seen: Seen, line: Line, effort: Effort, budget: Budget) -> list[Plan]:
    if seen.is_open:
        end = seen.foresee(line)[-1].state if line else seen.example
        verdict = verdict_on(seen.rules, end, effort, budget)
        if verdict is not Verdict.UNKNOWN:
            return [Plan(line, float(verdict is Verdict.WINNABLE), proved=True)]
    return player_for(seen.rules).weigh(seen, [line], effort, budget)


def _find_plans(seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
    rules, state, player = seen.rules, seen.example, player_for(seen.rules)
    if rules.is_won(state):
        return []
    if seen.is_open:
        work = player.exact_work[effort]
        solution = solve_within(rules, state, budget.part(work))
        if solution.verdict is Verdict.UNKNOWN and player.searches_again:
            solution = solve_within(rules, state, budget.part(_LONGER_SEARCH * work, any_win=True))
        if solution.verdict is not Verdict.UNKNOWN:
            return [Plan(solution.moves, 1.0, proved=True)] if solution.moves else []
    plans = player.plans(seen, effort, budget)
    # Some games can be won with cards still unseen.
    last = seen.foresee(plans[0].moves)[-1] if plans else None
    if last and rules.is_won(last.state) and not seen.learns_from(last):
        return [Plan(plans[0].moves, 1.0, proved=True)]
    return plans
