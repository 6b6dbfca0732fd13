"""The search for a game that has no model of its own. It knows only the plain rules.

It prunes nothing but positions already met, so its verdicts hold for any game. It is about a
thousand times slower than a compiled model.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from solonqt.core.moves import Move
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.steps import legal_steps
from solonqt.solver.disorder import disorder_for

_WORK_A_POSITION, _WORK_A_MOVE = 100, 40

_Ways = dict[State, tuple[State, Move] | None]


def search(rules: Rules, state: State, budget: Budget) -> list[Move] | None:
    came_by: _Ways = {}
    for position in explore(rules, state, budget, came_by):
        if rules.is_won(position):
            return _line_to(position, came_by)
    return None


def explore(rules: Rules, state: State, budget: Budget, came_by: _Ways) -> Iterator[State]:
    """Every position in reach, the most promising first. `came_by` gets the way to each."""
    disorder = disorder_for(rules)
    state = _outline(rules, state)
    came_by[state] = None
    yield state
    queue = [(0, 0, 0, state)]
    while queue:
        _, _, depth, state = heappop(queue)
        steps = legal_steps(rules, state)
        for step in steps:
            after = _outline(rules, step.state)
            if after not in came_by:
                came_by[after] = (state, step.move)
                yield after
                # Among equals the newest goes first, which follows one idea to its end.
                heappush(queue, (disorder(after) + depth, -len(came_by), depth + 1, after))
        budget.check(_WORK_A_POSITION + _WORK_A_MOVE * len(steps))


def _outline(rules: Rules, state: State) -> State:
    """Under the top of a discard pile that gives nothing back, the order cannot matter."""
    discards = () if rules.take_back else (i for i in rules.foundations if not rules.places[i].suit)
    piles = ((index, state.piles[index].cards) for index in discards)
    tidy = {index: Pile((*sorted(cards[:-1]), *cards[-1:])) for index, cards in piles}
    return rules.canonical(state.with_piles(tidy) if tidy else state)


def _line_to(state: State, came_by: _Ways) -> list[Move]:
    line = []
    while way := came_by[state]:
        state, move = way
        line.append(move)
    return line[::-1]
