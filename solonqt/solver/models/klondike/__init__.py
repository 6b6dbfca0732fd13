"""Klondike for the solver."""

from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.games.klondike import Klondike
from solonqt.solver.budget import Budget
from solonqt.solver.models.klondike.table import KlondikeModel
from solonqt.solver.stock_games.depth_first import find_line
from solonqt.solver.stock_games.notation import moves_for


def search(rules: Klondike, state: State, budget: Budget) -> list[Move] | None:
    plays = find_line(KlondikeModel(rules, state, False), budget)
    if plays is None and rules.take_back:
        plays = find_line(KlondikeModel(rules, state, True), budget)
    return None if plays is None else moves_for(rules, state, plays, True)
