"""Ways to combine searches, and to run one within a budget."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from math import isqrt

from solonqt.solver.stock_games.best_first import PAUSE_EVERY, Search
from solonqt.solver.stock_games.model import Play
from solonqt.solver.toolkit.budget import Budget, GaveUp

# An easier game that is not won at once is most likely lost, so it gets most of the time.
_EASIER_GAMES_TURNS = 3
_DIVING = 8  # Of n turns, the dives get the root of n times this.


def for_at_most(positions: int, search: Search) -> Search:
    try:
        for _ in range(positions // PAUSE_EVERY):
            yield next(search)
    except StopIteration as end:
        line: list[Play] | None = end.value
        return line
    raise GaveUp


def beside_easier(search: Search, easier: Search) -> Search:
    """Runs `search` by turns with that of an easier game, whose loss would settle the matter."""
    while True:
        try:
            yield next(search)
        except StopIteration as end:
            line: list[Play] | None = end.value
            return line
        try:
            for _ in range(_EASIER_GAMES_TURNS):
                yield next(easier)
        except StopIteration as end:
            return None if end.value is None else (yield from search)


def beside_dives(search: Search, dives: Search) -> Search:
    """Runs both by turns. The dives that win mostly do so soon, so their share dwindles."""
    turn = 0
    try:
        while True:
            turn += 1
            yield next(dives if isqrt(turn * _DIVING) > isqrt((turn - 1) * _DIVING) else search)
    except StopIteration as end:
        line: list[Play] | None = end.value
        return line


def finish(search: Search, budget: Budget) -> list[Play] | None:
    with _no_garbage_collection():
        try:
            while True:
                next(search)
                budget.check()
        except StopIteration as end:
            line: list[Play] | None = end.value
            return line
        finally:
            search.close()


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """A search makes no reference cycles, and looking for them would take a fifth of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
