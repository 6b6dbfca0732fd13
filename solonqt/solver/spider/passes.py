"""Sets up one pass of the search."""

from solonqt import kernels
from solonqt.solver.spider.beam import SpiderBeam
from solonqt.solver.spider.costs import SpiderCosts
from solonqt.solver.spider.layout import SpiderLayout
from solonqt.solver.toolkit.budget import Budget

LAYERS = 60  # Full ones that a stage has room for.
WORK_A_CHECK = 50 if kernels.are_compiled() else 4000


def new_beam(layout: SpiderLayout, costs: SpiderCosts, width: int, budget: Budget) -> SpiderBeam:
    budget.check(WORK_A_CHECK)
    room = LAYERS * width + 100
    board = layout.board(costs, 2 * room)
    return SpiderBeam(board, costs, width, room, lambda: budget.check(WORK_A_CHECK))
