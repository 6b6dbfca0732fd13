"""What the coach says of one decision: a mark with its better line, or praise."""

from collections.abc import Hashable
from typing import NamedTuple

from solonqt.coach.decisions import is_decision, is_safe_play
from solonqt.coach.disorder import disorder_for
from solonqt.coach.fair.better_line import better_line
from solonqt.coach.fair.judging import Comparison, Mark
from solonqt.coach.teaching.explanation import Explanation, explain_fairly
from solonqt.coach.teaching.tempting import tempting_steps
from solonqt.coach.teaching.why import Why, why
from solonqt.core.moves import DRAW, Step
from solonqt.engine.fair.player import Line
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.seen import Seen
from solonqt.play.steps import legal_steps


class MarkedDecision(NamedTuple):
    """Its lines start from the same position, and only their last moves can show a new card.

    In a review, `better` may first draw cards that the player turned up later.
    """

    mark: Mark
    cost: float  # The chance of winning that it lost, from 0 to 1.
    played: Line
    better: Line  # Up to and including the better decision.
    why: Why  # What the decision gave up.
    instead: Explanation  # The start of the better line, in words.


class Praise(NamedTuple):
    """For a hard decision that was found."""

    resisted: Line  # The obvious one, which would have been a mistake.
    gain: float
    why: Why


def mark_decision(
    seen: Seen, played: Line, found: Comparison | None, budget: Budget, played_next: Hashable = None
) -> MarkedDecision | None:
    """`found` is how it was judged. None if it cost little, or there is nothing better to show."""
    better = better_line(seen, played, found, budget, played_next) if found and found.mark else None
    if not (better and better.found.mark):
        return None
    plan = better.found.best.moves
    plan = plan if plan[: len(better.line)] == better.line else better.line
    words = why(seen, played, plan)
    return MarkedDecision(
        better.found.mark, better.found.cost, played, better.line, words, explain_fairly(seen, plan)
    )


def risky_steps(seen: Seen) -> list[Step]:
    """The legal moves that could cost something, the most inviting first."""
    rules, state = seen.rules, seen.example
    tempting, disorder = tempting_steps(rules, state), disorder_for(rules)
    others = (step for step in legal_steps(rules, state) if step not in tempting)
    steps = [*tempting, *sorted(others, key=lambda s: (s.move == DRAW, disorder(s.state)))]
    return [s for s in steps if is_decision(seen, s) and not is_safe_play(seen, (s.move,))]
