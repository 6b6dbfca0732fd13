"""Klondike for the solver."""

from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.games.klondike import Klondike
from solonqt.solver.klondike.columns import Columns
from solonqt.solver.klondike.deadlock import is_deadlocked_by_twins
from solonqt.solver.klondike.open_talon import OpenTalonModel
from solonqt.solver.klondike.table import KlondikeModel
from solonqt.solver.stock_games.best_first import explore
from solonqt.solver.stock_games.model import Play
from solonqt.solver.stock_games.notation import moves_for
from solonqt.solver.stock_games.running import beside_easier, finish
from solonqt.solver.stock_games.talon import Talon
from solonqt.solver.toolkit.budget import Budget


def search(rules: Klondike, state: State, budget: Budget) -> list[Move] | None:
    columns, talon = Columns(rules, state), Talon.of(rules, state)
    # Take-backs seldom matter, and the game without them is much quicker to search.
    plays = _find_plays(columns, talon, False, budget)
    if plays is None and rules.take_back:
        plays = _find_plays(columns, talon, True, budget)
    return None if plays is None else moves_for(rules, state, plays, whole_runs=False)


def _find_plays(
    columns: Columns, talon: Talon, take_back: bool, budget: Budget
) -> list[Play] | None:
    at_hand = columns.up if take_back else 0
    if is_deadlocked_by_twins(columns, columns.roots, columns.built, columns.up, at_hand, talon):
        return None
    with_open_talon = explore(OpenTalonModel(columns, talon.cards, take_back))
    if talon.is_open:
        return finish(with_open_talon, budget)
    as_dealt = explore(KlondikeModel(columns, talon, take_back))
    return finish(beside_easier(as_dealt, with_open_talon), budget)
