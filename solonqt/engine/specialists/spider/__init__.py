"""Spider's solver: ever wider beam searches. docs/specialists.md has the method."""

from collections.abc import Iterator
from contextlib import suppress

from solonqt import kernels
from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.engine.specialists.spider.codes import plain_move
from solonqt.engine.specialists.spider.costs import SpiderCosts, costs_for, varied
from solonqt.engine.specialists.spider.layout import SpiderLayout, new_beam
from solonqt.engine.specialists.spider.lines import shortened, with_fillings
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.games.spider import Spider

WIDTHS = (6, 16, 40, 100, 250, 600, 1500, 4000, 8000)  # The widest pass takes about 130 MB.
RETRIES = 50  # At the greatest width, with other costs.
ROOMY = 200  # Steps for each unit of width. A pass that takes fewer was short of positions.
SHORTENING_WIDTH = 160 if kernels.are_compiled() else 6


def search(rules: Spider, state: State, budget: Budget) -> list[Move] | None:
    layout = SpiderLayout.of(rules, state)
    line = _first_win(layout, budget)
    if line is None:
        return None
    if not budget.any_win:
        line = shortened(layout, line)
        with suppress(GaveUp):
            if other := _beam_win(layout, costs_for("short_win"), SHORTENING_WIDTH, False, budget)[
                0
            ]:
                line = min(line, shortened(layout, other), key=len)
    return [plain_move(move) for move in line]


def _first_win(layout: SpiderLayout, budget: Budget) -> list[int] | None:
    is_cramped = False
    for width, costs in _passes():
        line, steps = _beam_win(layout, costs, width, is_cramped, budget)
        if line:
            return line
        # Where moves are few, the odd ones are worth trying, and all of them may be within reach.
        is_cramped = steps < ROOMY * width
        if is_cramped:
            beam = new_beam(layout, costs, width, budget)
            if beam.try_everything():
                return beam.moves_to(beam.winner) if beam.has_won() else None
            del beam  # Before the next pass takes as much memory again.
    raise GaveUp


def _passes() -> Iterator[tuple[int, SpiderCosts]]:
    costs = costs_for("any_win")
    yield from ((width, costs) for width in WIDTHS)
    yield from ((WIDTHS[-1], varied(costs, seed)) for seed in range(RETRIES))


def _beam_win(
    layout: SpiderLayout, costs: SpiderCosts, width: int, every_move: bool, budget: Budget
) -> tuple[list[int], int]:
    """The line of one pass, which is empty if it failed, and the steps that it took."""
    beam = new_beam(layout, costs, width, budget)
    moves = beam.moves_to(beam.winner) if beam.find_win(every_move) else []
    return with_fillings(layout, costs, moves), beam.steps
