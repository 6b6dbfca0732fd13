"""Finds a game's solver and fair player, and checks each win against the plain rules."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module

from solonqt.challenges.stored_wins import stored_win
from solonqt.core.moves import Move
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.fair.player import FairPlayer
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.play.steps import steps_of

# The games with a solver of their own, and its module in engine/specialists. All are imported on
# first use. A solver returns a short winning line, or None on proof of a loss, or raises GaveUp.
OWN_SOLVERS = {
    "klondike": "klondike",
    "canfield": "canfield",
    "spider": "spider",
    "golf": "streaks.golf",
    "tripeaks": "streaks.tripeaks",
    "pyramid": "pyramid",
}
# The games with a fair player of their own, likewise.
OWN_FAIR_PLAYERS = {
    "klondike": "klondike.fair_player",
    "canfield": "canfield.fair_player",
    "spider": "spider.fair_player",
    "golf": "streaks.fair_player",
    "tripeaks": "streaks.fair_player",
}
# The games for which the general engine has no fitted weights. Golf, TriPeaks and Pyramid have
# them, because their dead ends and Pyramid's playouts are the general engine's.
SPECIALISTS = ("klondike", "canfield", "spider")

Searcher = Callable[[Rules, State, Budget], list[Move] | None]


def search_for(rules: Rules) -> Searcher:
    own = OWN_SOLVERS.get(rules.name)
    module = f"specialists.{own}" if own else "solver"
    search: Searcher = import_module(f"solonqt.engine.{module}").search
    return search


@cache
def player_for(rules: Rules) -> FairPlayer:
    own = OWN_FAIR_PLAYERS.get(rules.name)
    module = f"specialists.{own}" if own else "fair.any_game"
    player: FairPlayer = import_module(f"solonqt.engine.{module}").player(rules)
    return player


def solve(
    rules: Rules, state: State, seconds: float, cancelled: Callable[[], bool] = lambda: False
) -> Solution:
    """Within CPU seconds. A win that is stored with a list of deals needs no search."""
    if stored := stored_win(rules, state):
        return Solution(Verdict.WINNABLE, _replayed(rules, state, stored))
    search_for(rules)  # Importing it is no part of the search's time.
    return solve_within(rules, state, Budget(seconds, cancelled))


def solve_within(rules: Rules, state: State, budget: Budget) -> Solution:
    if rules.is_won(state):
        return Solution(Verdict.WINNABLE)
    try:
        line = search_for(rules)(rules, state, budget)
    except (GaveUp, MemoryError):
        return Solution(Verdict.UNKNOWN, (), budget.spent)
    if line is None:
        return Solution(Verdict.UNWINNABLE, (), budget.spent)
    return Solution(Verdict.WINNABLE, _replayed(rules, state, line), budget.spent)


def _replayed(rules: Rules, state: State, line: Iterable[Move]) -> tuple[Move, ...]:
    """The line as a record writes it. A model that is wrong must fail loudly."""
    steps = steps_of(rules, state, line)
    if not (steps and rules.is_won(steps[-1].state)):
        raise AssertionError(f"{rules.key} #{state.deal}: the solver's line does not win")
    return tuple(step.move for step in steps)
