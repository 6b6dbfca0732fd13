"""Sets up one pass of the search."""

from solonqt import kernels
from solonqt.solver.spider.beam import Beam
from solonqt.solver.spider.costs import Costs
from solonqt.solver.spider.layout import Layout
from solonqt.solver.toolkit.budget import Budget

LAYERS = 60  # Full ones that a stage has room for.
WORK_A_CHECK = 50 if kernels.are_compiled() else 4000


def new_beam(layout: Layout, costs: Costs, width: int, budget: Budget) -> Beam:
    budget.check(WORK_A_CHECK)
    room = LAYERS * width + 100
    board = layout.board(costs, 2 * room)
    return Beam(board, costs, width, room, lambda: budget.check(WORK_A_CHECK))
