"""Canfield for the solver."""

from contextlib import suppress

from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.games.canfield import Canfield
from solonqt.solver.budget import Budget, GaveUp
from solonqt.solver.models.canfield import costs
from solonqt.solver.models.canfield.table import CanfieldModel
from solonqt.solver.stock_games.best_first import Search, explore
from solonqt.solver.stock_games.notation import moves_for
from solonqt.solver.stock_games.running import finish, for_at_most

# A caller with this many seconds to give would rather wait a little than get so long a line.
_PATIENT_SECONDS = 3
_LONG_LINE = 250
_POSITIONS_TO_SHORTEN = 10_000


def search(rules: Canfield, state: State, budget: Budget) -> list[Move] | None:
    def line_from(search: Search) -> list[Move] | None:
        plays = finish(search, budget)
        return None if plays is None else moves_for(rules, state, plays, not rules.partial_runs)

    style = costs.LIMITED if rules.pass_limit else costs.DOGGED
    line = line_from(explore(CanfieldModel(rules, state, style)))
    if line and len(line) > _LONG_LINE and budget.seconds >= _PATIENT_SECONDS:
        with suppress(GaveUp):
            brisk = explore(CanfieldModel(rules, state, costs.BRISK))
            line = min(line, line_from(for_at_most(_POSITIONS_TO_SHORTEN, brisk)) or line, key=len)
    return line
