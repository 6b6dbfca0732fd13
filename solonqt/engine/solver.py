"""Solves any game: runs the one search until it decides, and then shortens the win."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random

from solonqt.core.moves import Move
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.board.board import Board
from solonqt.engine.board.loading import board_of
from solonqt.engine.board.notation import plain_line
from solonqt.engine.search.best_first import Search
from solonqt.engine.search.weights import Weights, weights_of
from solonqt.engine.toolkit.budget import Budget, GaveUp

_NO_LIMIT = 2**30
_LATER_TRY = 150_000  # Expansions.
_SHORTENING = ((3, 2000), (5, 2000))  # How many times more a move costs, and the expansions.


def search(rules: Rules, state: State, budget: Budget) -> list[Move] | None:
    """A short winning line, or None on proof that there is none. Raises GaveUp."""
    board = board_of(rules, state)
    searcher = Search(board, budget)
    numbers = weights_of(rules, "solver")
    if not decide(searcher, board, numbers):
        return None
    line = searcher.line(searcher.win)
    with suppress(GaveUp):
        for factor, expansions in () if budget.any_win else _SHORTENING:
            searcher.longest = searcher.win_length
            searcher.start(board, Weights({**numbers, "move": factor * numbers["move"]}), False)
            searcher.run(expansions)
            if searcher.win >= 0:
                line = searcher.line(searcher.win)
    return plain_line(rules, board, line)


def decide(searcher: Search, board: Board, numbers: Mapping[str, int]) -> bool:
    """Whether there is a win. Any one try that runs out of positions is a proof."""
    for weights, expansions in _tries(numbers):
        searcher.start(board, weights, False)
        searcher.run(expansions)
        if searcher.win >= 0 or searcher.is_exhausted:
            break
    return searcher.win >= 0


def _tries(numbers: Mapping[str, int]) -> Iterator[tuple[Weights, int]]:
    """One try goes on until memory is full. Then other weights lead other ways, without end."""
    yield Weights(numbers), _NO_LIMIT
    chance = Random(0)
    while True:
        varied = {name: number * (0.5 + chance.random()) for name, number in numbers.items()}
        yield Weights(varied), _LATER_TRY
