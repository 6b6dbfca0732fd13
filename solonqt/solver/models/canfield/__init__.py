"""Canfield for the solver."""

from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.games.canfield import Canfield
from solonqt.solver.budget import Budget
from solonqt.solver.models.canfield import costs
from solonqt.solver.models.canfield.table import CanfieldModel
from solonqt.solver.stock_games.best_first import Search, explore
from solonqt.solver.stock_games.notation import moves_for
from solonqt.solver.stock_games.running import finish, in_turn


def search(rules: Canfield, state: State, budget: Budget) -> list[Move] | None:
    def in_style(style: costs.Style) -> Search:
        return explore(CanfieldModel(rules, state, style))

    if rules.pass_limit:
        plays = finish(in_style(costs.LIMITED), budget)
    else:
        brisk, dogged = in_style(costs.BRISK), in_style(costs.DOGGED)
        plays = finish(in_turn(brisk, costs.BRISK_POSITIONS, dogged), budget)
    return None if plays is None else moves_for(rules, state, plays, not rules.partial_runs)
