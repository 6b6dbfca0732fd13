"""Finds a game's search, runs it, and checks its line against the plain rules."""

from collections.abc import Callable, Iterable
from importlib import import_module

from solonqt.challenges.stored_wins import stored_win
from solonqt.core.moves import Move
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.play.steps import steps_of

# Each module has `search(rules, state, budget)`, which returns a short winning line, or None on
# proof that there is none, or raises GaveUp. They are imported on first use.
SEARCHES = {
    "klondike": "solonqt.engine.specialists.klondike",
    "canfield": "solonqt.engine.specialists.canfield",
    "golf": "solonqt.solver.golf",
    "la-belle-lucie": "solonqt.solver.fans.la_belle_lucie",
    "intelligence": "solonqt.solver.fans.intelligence",
    "freecell": "solonqt.solver.freecell",
    "spider": "solonqt.engine.specialists.spider",
    "pyramid": "solonqt.solver.pyramid",
    "tripeaks": "solonqt.solver.tripeaks",
}
GENERAL_SEARCH = "solonqt.solver.general"

Searcher = Callable[[Rules, State, Budget], list[Move] | None]


def search_for(rules: Rules) -> Searcher:
    """The game's own search, or the general one if it has none."""
    search: Searcher = import_module(SEARCHES.get(rules.name, GENERAL_SEARCH)).search
    return search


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
