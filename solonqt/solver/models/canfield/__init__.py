"""Canfield for the solver."""

from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.games.canfield import Canfield
from solonqt.solver.budget import Budget
from solonqt.solver.models.canfield.table import CanfieldModel
from solonqt.solver.stock_games.best_first import explore, finish
from solonqt.solver.stock_games.notation import moves_for


def search(rules: Canfield, state: State, budget: Budget) -> list[Move] | None:
    plays = finish(explore(CanfieldModel(rules, state)), budget)
    return None if plays is None else moves_for(rules, state, plays, not rules.partial_runs)
