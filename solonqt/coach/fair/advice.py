"""The fair coach's advice, and whole games played by it.

Planning afresh after every move could circle, as each plan might undo the last. So the coach
plans from where the last new card showed, and goes on with that plan while the moves since then
fit it. Nothing needs to be stored: the same moves always lead to the same advice.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from solonqt.coach.decisions import up_to_decision
from solonqt.coach.fair.planning import plans_for, steadied
from solonqt.core.moves import Move, Step
from solonqt.core.state import State
from solonqt.engine.fair.player import Effort, Line, Plan
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.history import History
from solonqt.play.seen import Seen, Watcher
from solonqt.play.steps import step_of

_EXACT_RESTARTS = 2


class FairAdvice(NamedTuple):
    plans: tuple[Plan, ...]  # Best first, each with another first move.
    chance: float  # That of the first plan; with none, 1 if the game is won and 0 if not.

    @property
    def move(self) -> Move | None:
        return self.plans[0].move if self.plans else None

    def as_plain_data(self, seen: Seen) -> dict[str, Any]:
        """The fields of `advise --json`. A line with no decision in sight is given whole."""
        choices = [
            {
                "move": str(plan.move),
                "chance": round(plan.chance, 4),
                "line": [str(move) for move in up_to_decision(seen, plan.moves) or plan.moves],
            }
            for plan in self.plans
        ]
        move = choices[0]["move"] if choices else None
        return {"choices": choices, "move": move, "chance": round(self.chance, 4)}


def advise(seen: Seen, effort: Effort = Effort.NORMAL, budget: Budget | None = None) -> FairAdvice:
    """The best plan, and the other moves that were weighed. Raises GaveUp if cancelled."""
    budget = budget or Budget()
    best = best_plan(seen, effort, budget)
    if not best:
        return FairAdvice((), float(seen.rules.is_won(seen.state)))
    first, *rough = plans_in_hand(seen, effort, budget)
    others = [
        plan_after(seen, plan.move, effort, budget)
        or plan._replace(chance=max(0.0, best.chance - (first.chance - plan.chance)))
        for plan in rough
    ]
    return FairAdvice(best_first(best, others), best.chance)


def best_plan(seen: Seen, effort: Effort, budget: Budget) -> Plan | None:
    """The first plan of `advise`, with the chance that is told.

    A move that shows nothing cannot better a position, nor should the coach's own move worsen it.
    Where a new plan's figure says otherwise, it and the last plan's measure the same thing, so
    their mean is told.
    """
    if seen.rules.is_won(seen.state):
        return None
    trail = since_news(seen)
    start, best = _steady_plan(trail, effort, budget)
    if not best or best.proved or not start:
        return best
    _, last = _steady_plan(trail[:start], effort, budget)
    if last and (best.chance > last.chance or last.move == trail[start].move):
        return best._replace(chance=(best.chance + last.chance) / 2)
    return best


def plans_in_hand(seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
    """A plan for each move that `advise` lists, in less time. Their chances are rougher."""
    if seen.rules.is_won(seen.state):
        return []
    by_move: dict[Move, Plan] = {}
    for plan in _plans_under_way(since_news(seen), effort, budget)[1]:
        by_move.setdefault(plan.move, plan)
    return list(by_move.values())


def plan_after(seen: Seen, move: Move, effort: Effort, budget: Budget) -> Plan | None:
    """A move is worth what the coach will say once it is played. None if it shows a new card."""
    step = seen.foresee((move,))[0]
    if seen.learns_from(step):
        return None
    if seen.rules.is_won(step.state):
        return Plan((move,), 1.0, proved=True)
    best = best_plan(seen.after(step), effort, budget)
    return best._replace(moves=(move, *best.moves)) if best else Plan((move,), 0.0)


def best_first(best: Plan, others: Iterable[Plan]) -> tuple[Plan, ...]:
    """A player may prefer a plan for more than its chance, but a list must read best first."""
    capped = (plan._replace(chance=min(best.chance, plan.chance)) for plan in others)
    return best, *sorted(capped, key=lambda plan: -plan.chance)


def autoplay(history: History, effort: Effort = Effort.NORMAL) -> Iterator[tuple[FairAdvice, Step]]:
    """Follows the advice by the plain rules until there is none. `history` is left as it is.

    Each advice has only its first plan, with its rough chance.
    """
    rules, state = history.rules, history.state
    watcher = Watcher(rules, history.opening)
    for entry in history.entries[: history.move_count]:
        watcher.watch(entry.step)
    while plans := plans_in_hand(watcher.seen, effort, Budget()):
        step = step_of(rules, state, plans[0].move)
        yield FairAdvice((plans[0],), plans[0].chance), step
        state = step.state
        watcher.watch(step)


def since_news(seen: Seen) -> list[Seen]:
    """What was seen when the last new card showed, and after each move since."""
    trail = [seen]
    while not seen.is_news and seen.before:
        seen = seen.before
        trail.append(seen)
    return trail[::-1]


def _steady_plan(trail: list[Seen], effort: Effort, budget: Budget) -> tuple[int, Plan | None]:
    """It is measured where it starts, so that its chance stays the same while it is followed."""
    start, plans = _plans_under_way(trail, effort, budget)
    if not (plans and player_for(trail[0].rules).calibrated):
        return start, plans[0] if plans else None
    done = tuple(seen.move for seen in trail[start + 1 :] if seen.move)
    whole = plans[0]._replace(moves=done + plans[0].moves)
    return start, steadied(trail[start], whole, effort, budget)._replace(moves=plans[0].moves)


def _plans_under_way(trail: list[Seen], effort: Effort, budget: Budget) -> tuple[int, list[Plan]]:
    """Where the plan that the last moves have followed began, and what is left of it and of the
    others that they fit.
    """
    played = tuple(seen.move for seen in trail[1:] if seen.move)
    now = len(played)
    start = restarts = 0
    while True:
        plans = _plans_from(trail, start, effort, budget)
        if start == now:
            return start, plans
        done = played[start:]
        best = plans[0].moves if plans else ()
        fitting = _shared_length(best, done)
        if fitting == len(done) < len(best):
            return start, [
                plan._replace(moves=plan.moves[fitting:])
                for plan in plans
                if _shared_length(plan.moves, done) == fitting < len(plan.moves)
            ]
        if best and fitting == len(best):
            start += fitting
        else:
            restarts += 1
            start += fitting + 1
            if restarts > _EXACT_RESTARTS:
                start = _restart_point(start, now)


def _plans_from(trail: list[Seen], start: int, effort: Effort, budget: Budget) -> list[Plan]:
    """The plans at one position, without any that only lead back to an earlier one."""
    seen = trail[start]
    plans = plans_for(seen, effort, budget)
    if start == 0:
        return plans
    canonical = seen.rules.canonical
    # Samples differ from one position to the next, so only what shows can be compared.
    earlier = {_face_up(canonical(each.state)) for each in trail[: start + 1]}
    for order, plan in enumerate(plans):
        last = seen.foresee(plan.moves)[-1]
        if seen.learns_from(last) or _face_up(canonical(last.state)) not in earlier:
            return plans[order:]
    return []


def _face_up(state: State) -> object:
    return state.passes_used, tuple((pile.face_down, pile.face_up) for pile in state.piles)


def _shared_length(one: Line, other: Line) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def _restart_point(low: int, high: int) -> int:
    """The number from `low` to `high` that is a multiple of the largest power of two.

    A player who has gone their own way for long would cost a plan for every move. Planning only
    from round move numbers costs a few. Each new start lasts at least twice as long as the one
    before, so one of them is followed to its end.
    """
    while high & (high - 1) >= low:
        high &= high - 1
    return high
