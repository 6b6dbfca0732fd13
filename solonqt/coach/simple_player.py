"""A player of modest skill, who sees only the face-up cards and never undoes a move.

The grades of deals rest on its play, so that must not change.
"""

from collections.abc import Iterator
from random import Random

from solonqt.coach.lookahead import gains, way_to_draw
from solonqt.coach.tactics import Tactics, tactics_for
from solonqt.core.moves import DRAW, Move, Refusal, Step
from solonqt.core.rules import Rules
from solonqt.core.state import State

_NOISE = 20  # The most that chance adds to the worth of a move.
_PASSES_OVER = 0.1  # The share of playable waste cards that it leaves.
_LOOKAHEAD = 12  # Positions tried where the tactics do not fit.


def play_out(rules: Rules, state: State, seed: int) -> Iterator[Step]:
    """The moves of one game, until it is won or a whole pass has offered nothing."""
    tactics = tactics_for(rules)
    chance = Random(seed)
    last_chance = state.passes_used
    while True:
        moves = _choose(tactics, state, chance) if tactics else _look_ahead(rules, state, chance)
        if moves:
            last_chance = state.passes_used
        elif state.passes_used > last_chance + 1:
            return
        elif not tactics:
            moves = way_to_draw(rules, state)
        for move in moves or [DRAW]:
            step = rules.play(state, move)
            if isinstance(step, Refusal):
                return
            yield step
            state = step.state


def _choose(tactics: Tactics, state: State, chance: Random) -> list[Move]:
    progress, shuffles = tactics.shifts(state)
    if not progress:
        return [tactics.move(shift) for shift in next(tactics.digs(state, shuffles), ())]
    best = progress[0]
    if len(progress) > 1:
        # Only random() is promised to stay the same across Python versions.
        best = max(
            progress, key=lambda c: tactics.worth(state, c, progress) + _NOISE * chance.random()
        )
    if tactics.may_wait(state, best) and chance.random() < _PASSES_OVER:
        return [DRAW]
    return [tactics.move(best)]


def _look_ahead(rules: Rules, state: State, chance: Random) -> list[Move]:
    found = gains(rules, state, _LOOKAHEAD)
    best = max(found, key=lambda gain: gain.worth + _NOISE * chance.random(), default=None)
    return list(best.moves) if best else []
