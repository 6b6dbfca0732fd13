"""Turns a line of the kernel's into moves of the plain rules, as a record writes them."""

from collections.abc import Iterator

from solonqt.core.moves import DRAW, Move
from solonqt.engine.specialists.canfield.layout import (
    FOUNDATION,
    RESERVE,
    TALON,
    CanfieldLayout,
    Carried,
)

_KEYS = {TALON: "S", RESERVE: "R", FOUNDATION: "F", 0: "1", 1: "2", 2: "3", 3: "4"}
_RING = 26  # Two runs of a column fit on the same card only if they differ by this many cards.


def moves_for(layout: CanfieldLayout, line: list[Carried]) -> list[Move]:
    lengths = [len(column) for column in layout.columns]
    reserve = len(layout.reserve)
    moves = []
    for _, start, end, cards, draws in line:
        moves += [DRAW] * draws
        steps = [(start, end, cards)]
        if cards > 1 and cards < lengths[start] and not layout.partial_runs:
            steps = list(_ferried(start, end, cards, lengths))
        for source, target, count in steps:
            is_longest = _is_longest(source, target, count, lengths, layout.partial_runs)
            moves.append(Move(_KEYS[source], _KEYS[target], None if is_longest else count))
            if target != FOUNDATION:
                lengths[target] += count
            if source == RESERVE:
                reserve -= 1
            elif source != TALON:
                lengths[source] -= count
                if reserve and not lengths[source]:
                    lengths[source], reserve = 1, reserve - 1
    return moves


def _is_longest(source: int, target: int, count: int, lengths: list[int], partial: bool) -> bool:
    """Whether no longer run could make the same move, so that a record leaves the count out."""
    if source in (TALON, RESERVE) or target == FOUNDATION or count == lengths[source]:
        return True
    left = lengths[source] - count
    return bool(lengths[target]) and (left < _RING if partial else left != _RING)


def _ferried(
    source: int, target: int, count: int, lengths: list[int]
) -> Iterator[tuple[int, int, int]]:
    """Part of a column, through two empty ones: each card in turn takes those before it."""
    spaces = [column for column, length in enumerate(lengths) if not length]
    # The cards stop at the two by turns, and the last stop on the way must not be the target.
    stops = sorted(spaces, key=lambda space: space == target)[:2]
    route = [*(stops[to_go % 2] for to_go in reversed(range(count - 1))), target]
    for moved, stop in enumerate(route):
        yield source, stop, 1
        if moved:
            yield route[moved - 1], stop, moved
