"""Canfield for the solver."""

from contextlib import suppress

from solonqt.core.moves import Move, Step
from solonqt.core.state import State
from solonqt.games.canfield import Canfield
from solonqt.solver.canfield import costs
from solonqt.solver.canfield.table import CanfieldModel
from solonqt.solver.stock_games.best_first import Search, explore
from solonqt.solver.stock_games.dives import dive
from solonqt.solver.stock_games.notation import moves_for
from solonqt.solver.stock_games.running import beside_dives, finish, for_at_most
from solonqt.solver.toolkit.budget import Budget, GaveUp

# A caller with this many seconds to give would rather wait a little than get so long a line.
_PATIENT_SECONDS = 3
_LONG_LINE = 150
_SHORTCUT_EVERY = 30  # Moves.
_POSITIONS_A_SHORTCUT = 1000


def search(rules: Canfield, state: State, budget: Budget) -> list[Move] | None:
    if rules.pass_limit:
        thorough = explore(CanfieldModel(rules, state, costs.LIMITED))
        thorough = beside_dives(thorough, _dives(rules, state))
    else:
        thorough = explore(CanfieldModel(rules, state, costs.DOGGED))
    line = _line_from(thorough, rules, state, budget)
    if line and budget.seconds >= _PATIENT_SECONDS:
        return _shortened(line, rules, state, budget)
    return line


def _shortened(line: list[Move], rules: Canfield, state: State, budget: Budget) -> list[Move]:
    """Follows the line, and now and then looks for a quicker way to the end."""
    done = 0
    while len(line) > _LONG_LINE and done < len(line) - _SHORTCUT_EVERY:
        brisk = explore(CanfieldModel(rules, state, costs.BRISK))
        for shortcut in (_dives(rules, state), brisk):
            with suppress(GaveUp):
                rest = _line_from(
                    for_at_most(_POSITIONS_A_SHORTCUT, shortcut), rules, state, budget
                )
                if rest and done + len(rest) < len(line):
                    line = line[:done] + rest
        for move in line[done : done + _SHORTCUT_EVERY]:
            step = rules.play(state, move)
            assert isinstance(step, Step)
            state = step.state
        done += _SHORTCUT_EVERY
    return line


def _dives(rules: Canfield, state: State) -> Search:
    return dive(CanfieldModel(rules, state, costs.EAGER), costs.WHIM)


def _line_from(search: Search, rules: Canfield, state: State, budget: Budget) -> list[Move] | None:
    plays = finish(search, budget)
    return None if plays is None else moves_for(rules, state, plays, not rules.partial_runs)
