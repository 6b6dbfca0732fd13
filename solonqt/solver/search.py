"""Runs a game's solver model and checks its line against the plain rules.

A model is the module or package in `models/` that is named after the game. It has one function,
`search(rules, state, budget)`, which returns a short winning line, or None on proof that there
is none, or raises GaveUp.
"""

from collections.abc import Callable, Iterable
from importlib import import_module

from solonqt.core.moves import Move, Refusal
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.solver.budget import Budget, GaveUp
from solonqt.solver.solution import Solution, Verdict


def solve(
    rules: Rules, state: State, seconds: float, cancelled: Callable[[], bool] = lambda: False
) -> Solution:
    if rules.is_won(state):
        return Solution(Verdict.WINNABLE)
    model = import_module(f"solonqt.solver.models.{rules.name.replace('-', '_')}")
    budget = Budget(seconds, cancelled)
    try:
        line = model.search(rules, state, budget)
    except (GaveUp, MemoryError):
        return Solution(Verdict.UNKNOWN, (), budget.spent)
    if line is None:
        return Solution(Verdict.UNWINNABLE, (), budget.spent)
    return Solution(Verdict.WINNABLE, _replayed(rules, state, line), budget.spent)


def _replayed(rules: Rules, state: State, line: Iterable[Move]) -> tuple[Move, ...]:
    """The line as a record writes it. A model that is wrong must fail loudly."""
    moves = []
    for move in line:
        step = rules.play(state, move)
        if isinstance(step, Refusal):
            raise AssertionError(f"{rules.key} #{state.deal}: the solver's {move} is {step.name}")
        moves.append(step.move)
        state = step.state
    if not rules.is_won(state):
        raise AssertionError(f"{rules.key} #{state.deal}: the solver's line does not win")
    return tuple(moves)
