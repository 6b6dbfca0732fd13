"""Pyramid: find a win or prove that there is none, then look for wins that draw less."""

from contextlib import suppress

from solonqt import kernels
from solonqt.core.moves import Move
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.specialists.pyramid.depth_first import PyramidSearch
from solonqt.engine.specialists.pyramid.notation import PASS, plain_steps, read_layout
from solonqt.engine.toolkit.budget import Budget, GaveUp

ROOM = 6_000_000  # Positions. They take 134 MB, and half as much again while the table grows.
_WORK = 80 if kernels.are_compiled() else 4000  # For 256 positions.
_NO_LIMIT = 2**60
_SHORTENING_POSITIONS = 30_000


def search(rules: Rules, state: State, budget: Budget) -> list[Move] | None:
    assert rules.pass_limit is not None
    covers, talon, time = read_layout(rules, state)
    kernel = PyramidSearch(covers, talon, ROOM, budget, _WORK)
    if not kernel.run(kernel.cards, time, PASS * rules.pass_limit, _NO_LIMIT):
        return None
    pairs = kernel.pairs()
    stop = kernel.visited + (0 if budget.any_win else _SHORTENING_POSITIONS)
    with suppress(GaveUp):
        while kernel.finish and kernel.run(
            kernel.cards, time, kernel.finish, stop - kernel.visited
        ):
            pairs = kernel.pairs()
    return [step.move for step in plain_steps(rules, state, pairs)]
