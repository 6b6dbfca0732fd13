"""Moves played out on a position, by the plain rules."""

from collections.abc import Iterable, Iterator

from solonqt.core.moves import Move, Step
from solonqt.core.rules import Rules
from solonqt.core.state import State


def legal_steps(rules: Rules, state: State) -> list[Step]:
    """One for each legal move."""
    return [step_of(rules, state, move) for move in rules.legal_moves(state)]


def steps_of(rules: Rules, state: State, moves: Iterable[Move]) -> list[Step]:
    """One move after another. Raises ValueError if one is refused."""
    steps = []
    for move in moves:
        steps.append(step_of(rules, state, move))
        state = steps[-1].state
    return steps


def turns_of_the_stock(rules: Rules, state: State) -> Iterator[State]:
    """The position, and those that draws alone lead to."""
    met = set()
    while (position := rules.canonical(state)) not in met:
        met.add(position)
        yield state
        step = rules.turn_stock(state)
        if not isinstance(step, Step):
            return
        state = step.state


def step_of(rules: Rules, state: State, move: Move) -> Step:
    """For a move that must be legal. Raises ValueError if it is refused."""
    step = rules.play(state, move)
    if not isinstance(step, Step):
        raise ValueError(f"{rules.key} #{state.deal}: {move} is refused. {step.value}")
    return step
