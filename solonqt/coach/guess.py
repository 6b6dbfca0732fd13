"""The hint where nothing can still win, for a player who wants to get more cards home."""

from collections.abc import Collection, Iterable, Iterator

from solonqt.coach.lookahead import gains, way_to_draw
from solonqt.coach.tactics import Shift, Tactics, tactics_for
from solonqt.core.moves import DRAW, Event, Move, Refusal
from solonqt.core.rules import Rules
from solonqt.core.state import State

_LOOKAHEAD = 40  # Positions tried where the tactics do not fit.


def guessed_line(rules: Rules, state: State, visited: Collection[State]) -> list[Move]:
    """Sensible moves up to some progress, through no position in `visited`. Empty if none is.

    Every guess makes progress or shortens the way to it, so guesses cannot circle.
    """
    if rules.is_won(state):
        return []
    if moves := _card_moves(rules, state, visited):
        return moves
    if len(filling := way_to_draw(rules, state)) > 1:
        return _unvisited(rules, state, filling, visited)
    # Passes are counted in a position, so `visited` alone would let the stock turn for ever.
    last_pass = state.passes_used + max(1, rules.redeals)
    draws = []
    while True:
        step = rules.turn_stock(state)
        if isinstance(step, Refusal) or step.state.passes_used > last_pass or step.state in visited:
            return []
        state = step.state
        draws.append(DRAW)
        if (moves := _card_moves(rules, state, visited)) or step.events[0] is Event.DEALT:
            return draws + moves


def _card_moves(rules: Rules, state: State, visited: Collection[State]) -> list[Move]:
    tactics = tactics_for(rules)
    if tactics is None:
        found = gains(rules, state, _LOOKAHEAD, visited)
        return list(max(found, key=lambda gain: gain.worth).moves) if found else []
    plans = (map(tactics.move, plan) for plan in _plans(tactics, state))
    return next(filter(None, (_unvisited(rules, state, plan, visited) for plan in plans)), [])


def _unvisited(
    rules: Rules, state: State, moves: Iterable[Move], visited: Collection[State]
) -> list[Move]:
    """The moves as a record writes them, or none if one is refused or leads back."""
    written = []
    for move in moves:
        step = rules.play(state, move)
        if isinstance(step, Refusal) or step.state in visited:
            return []
        written.append(step.move)
        state = step.state
    return written


def _plans(tactics: Tactics, state: State) -> Iterator[list[Shift]]:
    progress, shuffles = tactics.shifts(state)
    for shift in sorted(progress, key=lambda shift: -tactics.worth(state, shift, progress)):
        yield [shift]
    yield from sorted(tactics.digs(state, shuffles), key=len)
