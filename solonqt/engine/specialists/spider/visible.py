"""Play from the face-up cards alone.

A beam looks for the cheapest position that they allow. A card that turns up on the way is left
alone, as if it were of no use, and the line is cut there so that the player can think again.
"""

from typing import NamedTuple

from solonqt.engine.specialists.spider.board import SpiderBoard
from solonqt.engine.specialists.spider.codes import DEAL, UNSEEN, WIDE
from solonqt.engine.specialists.spider.costs import SpiderCosts
from solonqt.engine.specialists.spider.layout import SpiderLayout, new_beam
from solonqt.engine.toolkit.budget import Budget

LAST_RESORT = 10  # Times the usual width, with every move, before a game is given up.
NO_USE = 1500  # The cost of turning up no card, when nothing else is left to do.


class Candidate(NamedTuple):
    cost: int  # Of the best position that is known to follow.
    moves: list[int]


def candidates(
    layout: SpiderLayout, has_rows: bool, costs: SpiderCosts, width: int, count: int, budget: Budget
) -> list[Candidate]:
    """Lines among the `count` cheapest, best first, each with another first move.

    The first turns up a card, deals, or lowers the cost, so following it cannot circle. There
    are none if no row is left and no card can be turned up.
    """
    found = _cheapest(layout, costs, width, count, False, budget)
    if not found[0].moves and not has_rows:
        digging = costs._replace(no_news=NO_USE, patience=2 * costs.patience)
        found = _cheapest(layout, digging, LAST_RESORT * width, count, True, budget)
        if not found[0].moves:
            return []
    dealing = _dealing(layout, costs) if has_rows and not all(each.moves for each in found) else []
    by_first_move: dict[int, Candidate] = {}
    for cost, moves in found:
        if line := moves or dealing:
            by_first_move.setdefault(line[0], Candidate(cost, line))
    return list(by_first_move.values())


def least_cost(layout: SpiderLayout, costs: SpiderCosts, width: int, budget: Budget) -> int:
    return _cheapest(layout, costs, width, 1, False, budget)[0].cost


def _cheapest(
    layout: SpiderLayout,
    costs: SpiderCosts,
    width: int,
    count: int,
    every_move: bool,
    budget: Budget,
) -> list[Candidate]:
    beam = new_beam(layout, costs, width, budget)
    start = beam.board.position()
    beam.find_win(every_move)
    found = []
    for cost, end in beam.cheapest(count, costs.no_news):
        beam.board.set_position(start)
        found.append(Candidate(cost, _until_news(beam.board, beam.moves_to(end))))
    return found


def _until_news(board: SpiderBoard, moves: list[int]) -> list[int]:
    for made, move in enumerate(moves, 1):
        board.play(move)
        if board.shows_unseen():
            return moves[:made]
    return moves


def _dealing(layout: SpiderLayout, costs: SpiderCosts) -> list[int]:
    """Fill the spaces and deal, unless a card turns up first."""
    board = SpiderLayout(layout.columns, [UNSEEN] * WIDE).board(costs)
    line = []
    while not board.can_deal():
        line.append(board.filling_move(0))
        board.play(line[-1])
        if board.shows_unseen():
            return line
    return [*line, DEAL]
