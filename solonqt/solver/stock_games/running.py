"""Ways to combine searches, and to run one within a budget."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from solonqt.solver.budget import Budget, GaveUp
from solonqt.solver.stock_games.best_first import PAUSE_EVERY, Search
from solonqt.solver.stock_games.model import Play

# An easier game that is not won at once is most likely lost, so it gets most of the time.
_EASIER_GAMES_TURNS = 3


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
