"""What each table of a specialist's costs is fitted to do well."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf, log
from typing import Any, NamedTuple

from solonqt.coach.fair.planning import forget_plans
from solonqt.core.rules import Rules
from solonqt.engine.fair.player import Effort
from solonqt.engine.registry import solve_within
from solonqt.engine.specialists import spider
from solonqt.engine.specialists.canfield.best_first import CanfieldSearch
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.specialists.canfield.costs import costs_for
from solonqt.engine.specialists.canfield.layout import layout_of
from solonqt.engine.specialists.canfield.trials import CanfieldTrials
from solonqt.engine.specialists.klondike.deciding import Decider
from solonqt.engine.specialists.klondike.layout import Layout
from solonqt.engine.specialists.streaks.fair_player import StreakTrials, near_misses
from solonqt.engine.toolkit import fitted
from solonqt.engine.toolkit.budget import MILLISECOND, Budget, GaveUp
from solonqt.games import rules_from_key
from solonqt.games.canfield import Canfield
from solonqt.games.klondike import Klondike
from solonqt.games.spider import Spider
from solonqt.play.seen import Watcher

from .chances import fair_game
from .optimiser import improve

# A search that needs more positions is cut off, and counts as that long. Klondike's costs also
# steer its trials, so they must do well in short searches.
_KLONDIKE_POSITIONS = 2000
_CANFIELD_POSITIONS = 100_000
_TRIAL_POSITIONS = 120
_STREAK_PLAYOUTS = 200


def _klondike_positions(rules: Klondike, deal: int) -> float:
    decider = Decider(Layout.of(rules, rules.deal(deal)), Budget())
    with suppress(GaveUp):
        decider.decide(_KLONDIKE_POSITIONS)
    return log(1 + decider.positions)


def _canfield_positions(purpose: str, rules: Canfield, deal: int) -> float:
    board = CanfieldBoard(layout_of(rules, rules.deal(deal)))
    search = CanfieldSearch(board, costs_for(purpose), _CANFIELD_POSITIONS, 2 * _CANFIELD_POSITIONS)
    search.start()
    search.run(_CANFIELD_POSITIONS)
    return log(1 + search.positions)


def _canfield_trial(purpose: str, rules: Canfield, deal: int) -> float:
    board = CanfieldBoard(layout_of(rules, rules.deal(deal)))
    trials = CanfieldTrials(board, 0, costs_for(purpose), _TRIAL_POSITIONS)
    return 1 - trials.score([], 0, 0, 1) / 1000


def _moves_of_a_win(rules: Rules, deal: int) -> float:
    """The costs for short wins change only the length, never whether a win is found."""
    return len(solve_within(rules, rules.deal(deal), Budget(work=200 * MILLISECOND)).moves)


def _spider_work(rules: Spider, deal: int) -> float:
    budget = Budget(work=100 * MILLISECOND, any_win=True)
    with suppress(GaveUp):
        spider.search(rules, rules.deal(deal), budget)
    return log(1 + budget.work_done)


def _fair_game_lost(rules: Rules, deal: int) -> float:
    forget_plans()
    return not fair_game(rules, deal, Effort.QUICK).won


def _streak_playouts_lost(rules: Rules, deal: int) -> float:
    trials = StreakTrials(Watcher(rules, rules.deal(deal)).seen, Budget())
    ends = trials.cards_left((), 0, _STREAK_PLAYOUTS)
    return 1 - (ends.count(0) + near_misses(ends)) / len(ends)


class Purpose(NamedTuple):
    table: str  # In Canfield, also the one for after the reserve.
    played_as: str
    loss: Callable[[Any, int], float]  # Of those rules and a deal.


def _canfield(table: str, key: str, loss: Callable[[str, Canfield, int], float]) -> Purpose:
    return Purpose(table, key, partial(loss, table))


PURPOSES = {
    "klondike": [
        Purpose("unlimited_passes", "klondike draw=3", _klondike_positions),
        Purpose("limited_passes_draw_3", "klondike draw=3 passes=3", _klondike_positions),
        Purpose("limited_passes_draw_1", "klondike draw=1 passes=1", _klondike_positions),
    ],
    "canfield": [
        _canfield("any_win", "canfield", _canfield_positions),
        _canfield("any_win_limited_passes", "canfield draw=1 passes=3", _canfield_positions),
        Purpose("short_win", "canfield", _moves_of_a_win),
        _canfield("trial", "canfield", _canfield_trial),
        _canfield("trial_limited_passes", "canfield draw=1 passes=3", _canfield_trial),
    ],
    "spider": [
        Purpose("any_win", "spider suits=4", _spider_work),
        Purpose("short_win", "spider suits=2", _moves_of_a_win),
        Purpose("fair_play", "spider suits=2", _fair_game_lost),
    ],
    "golf": [Purpose("playouts", "golf", _streak_playouts_lost)],
    "tripeaks": [Purpose("playouts", "tripeaks", _streak_playouts_lost)],
}


def limits(game: str, table: dict[str, int]) -> dict[str, tuple[float, float]]:
    """Spider's costs and Canfield's progress index arrays. A take-back is always tried last."""
    if game == "spider":
        return {name: (min(value, 1), 500) for name, value in table.items()}
    if game in ("golf", "tripeaks"):  # Their playouts take no streak that is worth less than 0.
        return dict.fromkeys(table, (0, 500))
    found = {name: (0.0, inf) for name in table if name.endswith("_progress")}
    return found | {name: (table[name],) * 2 for name in table.keys() & {"take_back"}}


def fit_costs(rules: Rules, seconds: float) -> None:
    purposes, tables = PURPOSES.get(rules.name, []), fitted.tables("costs", rules.name)
    for name, key, loss in purposes:
        own = [tables[each] for each in (name, f"{name}_after_reserve") if each in tables]
        bounds = limits(rules.name, own[0])
        fit = improve(own, partial(loss, rules_from_key(key)), seconds / len(purposes), bounds)
        print(f"{rules.name}, {name}: {fit}", flush=True)
