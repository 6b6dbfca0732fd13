"""Fits the weights of the one evaluation to a game: for its solver, then for its fair player."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from math import inf, log
from random import Random

from solonqt.core.rules import Rules
from solonqt.engine.board.loading import board_of
from solonqt.engine.fair.any_game import AnyGamePlayer, playouts_from
from solonqt.engine.registry import SPECIALISTS, player_for
from solonqt.engine.search.best_first import Search
from solonqt.engine.search.weights import Weights, weights_of
from solonqt.engine.toolkit import fitted
from solonqt.engine.toolkit.budget import Budget, GaveUp
from solonqt.play.history import History
from solonqt.play.seen import Seen, seen_in
from solonqt.play.steps import step_of

from .optimiser import FIRST_DEAL, Pace, improve

_PACE = Pace(batch=1, nudge=0.35, step=0.12, share_for_checking=0.1, doubt=0)
_LIMITS = {
    "move": (1, 100),  # The search for a shorter win multiplies it.
    "repeat": (1, inf),
    "stock_grain": (16, inf),
    "progress_grain": (16, inf),
}
_OF_THE_SEARCH = {
    "solver": ("move", "repeat", "stock_grain", "progress_grain"),
    "fair": ("move", "delay", "turn"),
}
_WORK_FOR_A_DEAL = 20_000  # Of one pack. Two get four times as much.
_PLAYOUTS_FOR_A_DEAL = 2
_WORK_FOR_A_DECISION = 40_000  # At the deal. Later playouts are shorter.


def fit_solver(rules: Rules, seconds: float) -> None:
    def loss(deal: int) -> float:
        """The logarithm of the work for a win. A search that fails is judged by how far it got."""
        board = board_of(rules, rules.deal(deal))
        search = Search(board, Budget(work=_WORK_FOR_A_DEAL * rules.packs**2))
        search.start(board, Weights(weights_of(rules, "solver")), False)
        with suppress(GaveUp):
            search.run(2**30)
        shortfall = 0 if search.is_exhausted or search.win >= 0 else 1
        return log(search.judged + 2000) + shortfall * (
            0.5 + search.fewest_left / board.facts.cards
        )

    if rules.name not in SPECIALISTS:
        _fit(rules, "solver", loss, seconds)


def fit_fair_player(rules: Rules, seconds: float) -> None:
    @lru_cache(maxsize=1)
    def opening(deal: int) -> Seen:
        return seen_in(History(rules, deal))

    def loss(deal: int) -> float:
        seen = opening(deal)
        playouts = playouts_from(seen, board_of(rules, seen.state), Budget())
        playouts.sees_all = False
        return -sum(playouts.play([], deal << 8 | n) for n in range(_PLAYOUTS_FOR_A_DEAL))

    if isinstance(player_for(rules), AnyGamePlayer) and not opening(FIRST_DEAL).is_open:
        _fit(rules, "fair", loss, seconds)
        _count_trials(rules, opening(FIRST_DEAL))


def _count_trials(rules: Rules, seen: Seen) -> None:
    """As many playouts for a decision as its share of the work pays for."""
    budget, played = Budget(), 0
    playouts = playouts_from(seen, board_of(rules, seen.state), budget)
    while budget.work_done < 20 * _WORK_FOR_A_DECISION:
        playouts.play([], played)
        played += 1
    fitted.tables("weights", rules.name).setdefault("effort", {})["trials"] = played // 20 + 1


def _fit(rules: Rules, name: str, loss: Callable[[int], float], seconds: float) -> None:
    tables = fitted.tables("weights", rules.name)
    if name not in tables:
        tables[name] = _weights_that_matter(rules, name)
    print(
        f"{rules.key}, {name}: {improve([tables[name]], loss, seconds, _LIMITS, _PACE)}", flush=True
    )


def _weights_that_matter(rules: Rules, name: str) -> dict[str, int]:
    """Those that change the cost of some position. A game with no cells has no use for theirs."""
    numbers, chance, boards = weights_of(rules, name), Random(0), []
    if name == "fair":  # What guides the solver is a good start.
        numbers |= fitted.tables("weights", rules.name).get("solver", {})
        numbers |= {"move": 4, "repeat": 0, "stock_grain": 0}
    for deal in range(FIRST_DEAL - 10, FIRST_DEAL):
        state = rules.deal(deal)
        for _ in range(40):
            if legal := rules.legal_moves(state):
                state = step_of(rules, state, chance.choice(legal)).state
        boards.append(board_of(rules, state))

    def costs(changes: dict[str, int]) -> list[int]:
        weights = Weights(numbers | changes)
        return [Search(board, Budget()).cost_of(board, weights) for board in boards]

    usual, of_the_search = costs({}), _OF_THE_SEARCH[name]
    return {
        key: number
        for key, number in numbers.items()
        if key in of_the_search or costs({key: number + 100}) != usual
    }
