"""The search for a game that has no model of its own. It knows only the plain rules.

It prunes nothing but positions already met, so its verdicts hold for any game. It is about a
thousand times slower than a compiled model.
"""

from heapq import heappop, heappush

from solonqt.core.moves import Move, Step
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.solver.toolkit.budget import Budget

_WORK_A_POSITION, _WORK_A_MOVE = 100, 30
_CARD_LEFT, _FACE_DOWN, _BURIES_LOWER = 6, 4, 3  # Each counts as so many moves to go.

_Ways = dict[State, tuple[State, Move] | None]


def search(rules: Rules, state: State, budget: Budget) -> list[Move] | None:
    """Best first, by a rough measure of the disorder that is left."""
    start = rules.canonical(state)
    came_by: _Ways = {start: None}
    queue = [(0, 0, 0, start)]
    while queue:
        _, _, depth, state = heappop(queue)
        moves = rules.legal_moves(state)
        for move in moves:
            step = rules.play(state, move)
            assert isinstance(step, Step)
            after = rules.canonical(step.state)
            if after in came_by:
                continue
            came_by[after] = (state, move)
            if rules.is_won(after):
                return _line_to(after, came_by)
            # Among equals the newest goes first, which follows one idea to its end.
            heappush(queue, (disorder(rules, after) + depth // 2, -len(came_by), depth + 1, after))
        budget.check(_WORK_A_POSITION + _WORK_A_MOVE * len(moves))
    return None


def disorder(rules: Rules, state: State) -> int:
    """Less is nearer to a win, in most patience games."""
    total = -_CARD_LEFT * rules.cards_up(state)
    for index in rules.columns:
        pile = state.piles[index]
        total += _FACE_DOWN * pile.face_down + len(pile.cards)
        lowest = 13
        for card in pile.face_up:
            rung = (card.rank - state.base_rank) % 13
            total += _BURIES_LOWER * (rung > lowest)
            lowest = min(lowest, rung)
    return total


def _line_to(state: State, came_by: _Ways) -> list[Move]:
    line = []
    while way := came_by[state]:
        state, move = way
        line.append(move)
    return line[::-1]
