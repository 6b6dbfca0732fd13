"""Chooses what to show in place of a decision that cost something."""

from collections.abc import Hashable, Iterator
from itertools import islice
from typing import NamedTuple

from solonqt.coach.decisions import (
    ends_in_a_look,
    is_safe_play,
    lines_to_decisions,
    open_decisions,
    play_of,
    shortest_way,
)
from solonqt.coach.fair.judging import Comparison
from solonqt.coach.fair.planning import carried_on, plans_for, weigh
from solonqt.core.moves import DRAW, Event
from solonqt.engine.fair.player import Line
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.seen import Seen

_MOST_RIVALS = 6
_MOST_PROVED_RIVALS = 16  # A verdict costs less than a plan.


class Better(NamedTuple):
    line: Line  # Up to and including the better decision.
    found: Comparison  # Its whole plan beside what was played. It always has a mark.


def better_line(
    seen: Seen, played: Line, found: Comparison, budget: Budget, played_next: Hashable = None
) -> Better | None:
    """For a decision that `found` marks. `played_next` is the `play_of` the one after it.

    The coach's own plan may only look through the stock, or begin with what the player did next.
    Then another decision is shown, if one is clearly better too. The look is the last resort.
    """
    if line := line_to_show(seen, played, found.best.moves, played_next):
        return Better(line, found)
    others = (way for way in open_decisions(seen) if line_to_show(seen, played, way, played_next))
    is_proof = found.best.proved and seen.is_open
    rivals = _winning(seen, others, budget) if is_proof else _strongest(seen, others, budget)
    for plan in rivals:
        (best,) = weigh(seen, [plan], player_for(seen.rules).review_efforts[True], budget)
        rival = Comparison(best._replace(chance=min(best.chance, found.best.chance)), found.played)
        if rival.mark and (line := line_to_show(seen, played, plan, played_next)):
            return Better(line, rival)
    plan = found.best.moves
    is_new = plan[: len(played)] != played
    return Better(plan, found) if is_new and ends_in_a_look(seen.rules, plan) else None


def line_to_show(seen: Seen, played: Line, plan: Line, played_next: Hashable) -> Line:
    """The start of `plan`, to a decision that differs from the player's. Empty if it has none."""
    rules, line = seen.rules, _telling_decision(seen, plan)
    if not line or line[: len(played)] == played or ends_in_a_look(rules, line):
        return ()
    own, last = seen.foresee(played)[-1], seen.foresee(line)[-1]
    if DRAW not in (*line, own.move) and last.cards != own.cards and is_safe_play(seen, line):
        return ()  # The player could send that card up and still make the same mistake.
    # A deal is another decision once the columns have been put in order for it.
    deals_again = Event.DEALT in last.events and last.move == own.move and len(line) > 1
    is_other = play_of(rules, last) not in (played_next, play_of(rules, own))
    return line if deals_again or is_other else ()


def _telling_decision(seen: Seen, plan: Line) -> Line:
    """The first that is a real choice: not a safe card going up, or a draw on the way to a card."""
    first: Line = ()
    for line in lines_to_decisions(seen, plan):
        only_turns = line[-1] == DRAW and Event.DEALT not in seen.foresee(line)[-1].events
        if not (only_turns or is_safe_play(seen, line)):
            return shortest_way(seen, line)
        if not first or first[-1] == DRAW:
            first = line
    return first and shortest_way(seen, first)


def _winning(seen: Seen, lines: Iterator[Line], budget: Budget) -> Iterator[Line]:
    effort = player_for(seen.rules).review_efforts[False]
    for line in islice(lines, _MOST_PROVED_RIVALS):
        (plan,) = weigh(seen, [line], effort, budget)
        if plan.proved and plan.chance:
            yield from carried_on(seen, line, effort, budget)[:1]


def _strongest(seen: Seen, lines: Iterator[Line], budget: Budget) -> Iterator[Line]:
    """The two best by a first look. Those that the coach itself has weighed are tried first."""
    effort = player_for(seen.rules).review_efforts[False]
    weighed = [plan.moves for plan in plans_for(seen, effort, budget)]
    likely = sorted(lines, key=lambda line: all(plan[: len(line)] != line for plan in weighed))
    plans = [
        way for line in likely[:_MOST_RIVALS] for way in carried_on(seen, line, effort, budget)[:1]
    ]
    ranked = sorted(weigh(seen, plans, effort, budget), key=lambda plan: -plan.chance)
    return (plan.moves for plan in ranked[:2])
