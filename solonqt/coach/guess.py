"""The hint where there is no proof."""

from collections.abc import Collection, Iterator

from solonqt.coach.tactics import Carry, Tactics, tactics_for
from solonqt.core.moves import DRAW, Move, Refusal
from solonqt.core.rules import Rules
from solonqt.core.state import State


def best_guess(rules: Rules, state: State, visited: Collection[State]) -> Move | None:
    """A sensible move that leads to no position in `visited`, or None if none is useful.

    Every guess makes progress or shortens the way to it, so guesses cannot circle.
    """
    if rules.is_won(state):
        return None
    if move := _card_move(rules, state, visited):
        return move
    # Passes are counted in a position, so `visited` alone would let the stock turn for ever.
    last_pass = state.passes_used + max(1, rules.redeals)
    while True:
        step = rules.turn_stock(state)
        if isinstance(step, Refusal) or step.state.passes_used > last_pass or step.state in visited:
            return None
        state = step.state
        if _card_move(rules, state, visited):
            return DRAW


def _card_move(rules: Rules, state: State, visited: Collection[State]) -> Move | None:
    tactics = tactics_for(rules)
    for plan in _plans(tactics, state):
        moves, position = [], state
        for carry in plan:
            step = rules.play(position, tactics.move(carry))
            if isinstance(step, Refusal) or step.state in visited:
                break
            moves.append(step.move)
            position = step.state
        else:
            return moves[0]
    return None


def _plans(tactics: Tactics, state: State) -> Iterator[list[Carry]]:
    progress, shuffles = tactics.carries(state)
    for carry in sorted(progress, key=lambda carry: -tactics.worth(state, carry, progress)):
        yield [carry]
    yield from sorted(tactics.digs(state, shuffles), key=len)
