"""Klondike for the solver. docs/specialists.md explains the search and its proofs."""

from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.engine.specialists.klondike.deciding import Decider
from solonqt.engine.specialists.klondike.layout import Layout
from solonqt.engine.specialists.klondike.notation import moves_for
from solonqt.engine.specialists.klondike.shortening import shortest_found
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.klondike import Klondike


def search(rules: Klondike, state: State, budget: Budget) -> list[Move] | None:
    layout = Layout.of(rules, state)
    # Take-backs seldom matter, and the game without them is much quicker to search.
    line = Decider(layout._replace(take_back=False), budget).decide()
    if line is None and layout.take_back:
        line = Decider(layout, budget).decide()
    if line is None:
        return None
    if budget.any_win:
        return moves_for(rules, state, line)
    return shortest_found(rules, state, line, budget)
