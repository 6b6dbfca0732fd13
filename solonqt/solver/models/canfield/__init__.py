"""Canfield for the solver."""

from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.games.canfield import Canfield
from solonqt.solver.budget import Budget
from solonqt.solver.models.canfield.table import CanfieldModel
from solonqt.solver.stock_games.depth_first import find_line
from solonqt.solver.stock_games.notation import moves_for


def search(rules: Canfield, state: State, budget: Budget) -> list[Move] | None:
    plays = find_line(CanfieldModel(rules, state, False), budget)
    if plays is None and rules.partial_runs:
        plays = find_line(CanfieldModel(rules, state, True), budget)
    return None if plays is None else moves_for(rules, state, plays, False)
