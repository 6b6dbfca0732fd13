"""What the Coach pane shows: the chance of winning, and the best few moves with their reasons."""

from collections.abc import Callable
from typing import NamedTuple

from solonqt.coach.decisions import is_decision
from solonqt.coach.disorder import disorder_for
from solonqt.coach.fair.advice import advise, best_first, plan_after
from solonqt.coach.fair.judging import Comparison
from solonqt.coach.fair.planning import weigh
from solonqt.coach.teaching.explanation import explain_fairly
from solonqt.coach.teaching.tempting import tempting_steps
from solonqt.core.moves import DRAW, Move
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.engine.fair.player import Effort, Plan
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.history import History
from solonqt.play.seen import Seen, seen_in
from solonqt.play.steps import legal_steps

MOST_MOVES = 4
_LOSES = Phrase(QT_TRANSLATE_NOOP("Coach pane", "That would lose the game."))
_STILL_WINS = Phrase(QT_TRANSLATE_NOOP("Coach pane", "The game can still be won after that."))
_WAITS = Phrase(QT_TRANSLATE_NOOP("Coach pane", "That gains nothing by itself."))


class RankedMove(NamedTuple):
    move: Move
    chance: float | None  # None where the game's chances only rank the moves. 0 or 1 is a proof.
    instruction: Phrase
    reason: Phrase


class Outlook(NamedTuple):
    chance: float | None  # Of winning from here. None where it has not been measured to be honest.
    headline: Phrase
    moves: tuple[RankedMove, ...]  # Best first.


def outlook(history: History, cancelled: Callable[[], bool] = lambda: False) -> Outlook:
    return outlook_from(seen_in(history), Budget(cancelled=cancelled))


def outlook_from(seen: Seen, budget: Budget) -> Outlook:
    advice = advise(seen, Effort.NORMAL, budget)
    if not advice.plans:
        if advice.chance:
            return Outlook(1.0, Phrase(QT_TRANSLATE_NOOP("Coach pane", "The game is won.")), ())
        text = QT_TRANSLATE_NOOP("Coach pane", "The coach finds nothing that could still win.")
        honest = seen.is_open or player_for(seen.rules).calibrated
        return Outlook(0.0 if honest else None, Phrase(text), ())
    plans = [*advice.plans[:MOST_MOVES]]
    plans += [_valued(seen, plans[0], move, budget) for move in _other_moves(seen, plans)]
    moves = tuple(_ranked(seen, plan) for plan in best_first(plans[0], plans[1:]))
    chance = moves[0].chance
    if plans[0].proved:
        headline = Phrase(QT_TRANSLATE_NOOP("Coach pane", "With the best play, this game is won."))
    elif chance is None and len(moves) == 1:
        headline = Phrase(QT_TRANSLATE_NOOP("Coach pane", "This move looks best."))
    elif chance is None:
        headline = Phrase(QT_TRANSLATE_NOOP("Coach pane", "These moves look best, in this order."))
    else:
        text = QT_TRANSLATE_NOOP("Coach pane", "The chance of winning is about {percent}%.")
        headline = Phrase(text, percent=percent(chance))
    return Outlook(chance, headline, moves)


def percent(chance: float) -> int:
    """For an estimate, which never claims to be certain."""
    return min(99, max(1, round(100 * chance)))


def _other_moves(seen: Seen, plans: list[Plan]) -> list[Move]:
    """Fills the list with the moves that a player would think of."""
    rules, state = seen.rules, seen.example
    steps = sorted(legal_steps(rules, state), key=lambda step: disorder_for(rules)(step.state))
    likely = [*tempting_steps(rules, state), *(step for step in steps if step.move == DRAW)]
    taken = {seen.foresee((plan.move,))[0].cards for plan in plans if plan.move != DRAW}
    moves = [plan.move for plan in plans]
    for step in (*likely, *(steps if seen.is_open else ())):
        if step.move not in moves and (step in likely or step.cards not in taken):
            taken.add(step.cards)
            moves.append(step.move)
    return moves[len(plans) : MOST_MOVES]


def _valued(seen: Seen, best: Plan, move: Move, budget: Budget) -> Plan:
    if seen.is_open:
        (plan,) = weigh(seen, [(move,)], Effort.QUICK, budget)
        if plan.proved or not player_for(seen.rules).calibrated:
            return plan
    if after := plan_after(seen, move, Effort.NORMAL, budget):
        return after
    if not is_decision(seen, seen.foresee((move,))[0]):
        return Plan((move,), best.chance)
    cost = Comparison(*weigh(seen, [best.moves, (move,)], Effort.NORMAL, budget)).cost
    return Plan((move,), max(0.0, best.chance - cost))


def _ranked(seen: Seen, plan: Plan) -> RankedMove:
    found = explain_fairly(seen, plan.moves)
    reason = found.reason or (_STILL_WINS if plan.proved else _WAITS)
    if plan.proved and not plan.chance:
        reason = _LOSES
    honest = plan.proved or player_for(seen.rules).calibrated
    return RankedMove(plan.move, plan.shown_chance if honest else None, found.instruction, reason)
