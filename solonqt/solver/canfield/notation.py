"""Turns a line of the kernel's into moves of the plain rules."""

from collections.abc import Iterator

from solonqt.core.moves import DRAW, Move
from solonqt.solver.canfield.layout import FOUNDATION, RESERVE, TALON, CanfieldLayout, Carried

_KEYS = {TALON: "S", RESERVE: "R", FOUNDATION: "F", 0: "1", 1: "2", 2: "3", 3: "4"}


def moves_for(layout: CanfieldLayout, line: list[Carried]) -> list[Move]:
    lengths = dict(enumerate(map(len, layout.columns))) | {RESERVE: len(layout.reserve)}
    lengths |= {TALON: len(layout.row), FOUNDATION: len(layout.up)}
    moves = []
    for _, source, target, count, draws in line:
        moves += [DRAW] * draws
        if 1 < count < lengths[source] and not layout.partial_runs:
            spaces = [column for column in range(4) if not lengths[column]]
            moves += _ferried(source, target, count, spaces)
        else:
            moves.append(Move(_KEYS[source], _KEYS[target], count))
        lengths[source] -= count
        lengths[target] += count
        if source >= 0 and not lengths[source] and lengths[RESERVE]:
            lengths[source] = 1
            lengths[RESERVE] -= 1
    return moves


def _ferried(source: int, target: int, count: int, spaces: list[int]) -> Iterator[Move]:
    """Part of a column, through two empty ones: each card in turn takes those before it."""
    # The cards stop at the two by turns, and the last stop on the way must not be the target.
    stops = sorted(spaces, key=lambda space: space == target)[:2]
    route = [*(stops[to_go % 2] for to_go in reversed(range(count - 1))), target]
    for moved, stop in enumerate(route):
        yield Move(_KEYS[source], _KEYS[stop], 1)
        if moved:
            yield Move(_KEYS[route[moved - 1]], _KEYS[stop], moved)
