"""Solves any game: runs the one search until it decides, and then shortens the win."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random

from solonqt.core.form import Lift
from solonqt.core.moves import Move
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.board import moves
from solonqt.engine.board.board import Board
from solonqt.engine.board.loading import board_of, plain_move
from solonqt.engine.search.best_first import Search
from solonqt.engine.search.weights import Weights
from solonqt.engine.toolkit import fitted
from solonqt.engine.toolkit.budget import Budget, GaveUp

_NO_LIMIT = 2**30
_FIRST_TRIES = (10_000, 10_000, 10_000)  # Expansions.
_LATER_TRY = 150_000
_SHORTENING = ((3, 2000), (5, 2000))  # How many times more a move costs, and the expansions.


def weights_of(rules: Rules, table: str) -> dict[str, int]:
    """Those fitted for the game's `solver` or `fair` player, or else a set for any game."""
    own = fitted.tables("weights", rules.name).get(table, {})
    return {**fitted.tables("weights", "any-game")[table], **own}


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


def plain_line(rules: Rules, start: Board, line: list[int]) -> list[Move]:
    """The search moves a run at once where the rules move it a card at a time."""
    if rules.form.lift is not Lift.ONE_CARD or all(move >> 12 <= 1 for move in line):
        return [plain_move(rules, move) for move in line]
    board = Board(start.facts, start.pack)
    board.copy_from(start)
    steps = []
    for move in line:
        source, target, count = move & 63, move >> 6 & 63, move >> 12
        free = [pile for pile in range(board.facts.piles) if not board.filled >> pile & 1]
        cells = [pile for pile in free if pile in rules.cells]
        spaces = [
            p for p in free if p in rules.columns and p != target and board.facts.spaces_double
        ]
        steps += _by_steps(source, target, count, cells, spaces) if count > 1 else [move]
        moves.play(board, move)
    return [plain_move(rules, move) for move in steps]


def _by_steps(
    source: int, target: int, count: int, cells: list[int], spaces: list[int]
) -> list[int]:
    if count <= len(cells) + len(spaces) + 1:
        stops = [*cells, *spaces][: count - 1]
        there = [moves.code(source, stop, 1) for stop in (*stops, target)]
        return there + [moves.code(stop, target, 1) for stop in reversed(stops)]
    stop, *others = spaces
    upper = count // 2
    return [
        *_by_steps(source, stop, upper, cells, others),
        *_by_steps(source, target, count - upper, cells, others),
        *_by_steps(stop, target, upper, cells, others),
    ]
