"""Proves that a game can make no more progress."""

from collections.abc import Callable

from solonqt.core.moves import DRAW
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import State
from solonqt.engine.board.loading import board_of
from solonqt.engine.search.best_first import Search
from solonqt.engine.search.weights import Weights, weights_of
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.play.dead_end import DeadEnd, plainly_alive
from solonqt.play.steps import turns_of_the_stock
from solonqt.play.stuck import is_surely_stuck

_MOST_WORK = 1_000_000  # About a second. Beyond that the player has moves enough.


def dead_end(
    rules: Rules, start: State, cancelled: Callable[[], bool] = lambda: False
) -> DeadEnd | None:
    """Never wrong: it answers only with a proof that no position in reach offers progress."""
    if plainly_alive(rules, start):
        return None
    turns = list(turns_of_the_stock(rules, start))
    if all(move == DRAW for turned in turns for move in rules.legal_moves(turned)):
        return DeadEnd.NO_MOVES
    wastes = [] if rules.waste == NO_PILE else [turned.piles[rules.waste] for turned in turns]
    if is_surely_stuck(rules, start, {waste.top for waste in wastes if waste.cards}):
        return DeadEnd.ONLY_SHUFFLES
    board, budget = board_of(rules, start), Budget(cancelled=cancelled, work=_MOST_WORK)
    search = Search(board, budget)
    search.seeks_progress = True
    try:
        budget.check(0)
        search.start(board, Weights(weights_of(rules, "solver")), False)
        search.run(2**30)
    except GaveUp:
        return None
    return DeadEnd.ONLY_SHUFFLES if search.is_exhausted else None
