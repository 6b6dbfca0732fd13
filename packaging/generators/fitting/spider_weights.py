"""Fits the weights of Spider's features to the fair player's own games, from nothing.

Each position that a plan aimed at should be worth what the next one was worth, and the last of them
the result: temporal differences. Games are played and learnt from in turns, so the play improves.
"""

from collections.abc import Iterable, Sequence
from itertools import count, cycle, islice
from time import process_time
from typing import NamedTuple

import numpy as np

from solonqt.core.rules import Rules
from solonqt.engine.specialists.spider.codes import DEAL
from solonqt.engine.specialists.spider.costs import costs_for
from solonqt.engine.specialists.spider.evaluation import feature_counts
from solonqt.engine.specialists.spider.feature_kinds import FEATURES
from solonqt.engine.specialists.spider.layout import SpiderLayout
from solonqt.engine.specialists.spider.visible import VisibleSearch
from solonqt.engine.specialists.spider.weights import (
    CERTAIN,
    COST_OF_ODDS,
    TABLES,
    SpiderWeights,
    combined,
    factors,
    fitted_weights,
)
from solonqt.engine.toolkit import fitted
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.spider import Spider

from .spider_learner import Learner, Numbers, Positions, Tables, as_tables

FIRST_DEAL = 10_000_001  # Apart from those on which chances are fitted, or play is reported.
_SUITS_IN_TURN = (4, 2, 4, 4, 2, 4, 2, 4, 4, 2, 4, 4, 2, 4, 2, 1)  # The harder, the more to learn.
_ROWS = range(6)
_WIDTH = 60
_GAMES_A_TURN = 1500
_STEPS_A_TURN = 800
_BATCH = 1024
_RATES = (0.001, 0.001, 0.001, 0.0005)  # By turn. The last goes on.
_PULL = 10  # Divided by the games that have been played.
_GOES_ON = -1


class Position(NamedTuple):
    features: bytearray
    cost: int
    factors: tuple[int, ...]


class Game(NamedTuple):
    won: bool
    positions: list[Position]  # The one that each plan aimed at.


def fit_features(rules: Rules, seconds: float, games_a_turn: int = _GAMES_A_TURN) -> None:
    if rules.name != Spider.name:
        return
    end, chance = process_time() + seconds, np.random.default_rng(0)
    deals = zip(cycle(_SUITS_IN_TURN), count(FIRST_DEAL))
    tables = as_tables(np.zeros((FEATURES, len(TABLES)), np.float32))
    games, learner = list[Game](), None
    for turn in count():
        games += _games(tables, islice(deals, games_a_turn))
        positions, results = _as_arrays(games)
        learner = learner or Learner(positions)
        for _ in range(_STEPS_A_TURN):
            batch = chance.integers(0, len(results), _BATCH)
            following = learner.chances(positions.at((batch + 1) % len(results)))
            aims = np.where(results[batch] == _GOES_ON, following, results[batch])
            rate = _RATES[min(turn, len(_RATES) - 1)]
            learner.step(positions.at(batch), aims, rate, _PULL / len(games))
        tables = learner.tables()
        wins = sum(game.won for game in games[-games_a_turn:])
        print(f"spider, turn {turn + 1}: {wins} of {games_a_turn} games won", flush=True)
        if process_time() >= end:
            break
    fitted.tables("features", rules.name).update(tables)
    fitted_weights.cache_clear()


def _games(tables: Tables, deals: Iterable[tuple[int, int]]) -> list[Game]:
    weights = {
        suits: [combined(tables, suits, rows) for rows in _ROWS] for suits in set(_SUITS_IN_TURN)
    }
    return [_play(Spider({"suits": str(suits)}), deal, weights[suits]) for suits, deal in deals]


def _play(rules: Spider, deal: int, weights: Sequence[SpiderWeights]) -> Game:
    """On the search's own board, which is much faster. The weights are by the rows left."""
    costs = costs_for("fair_play")
    board = SpiderLayout.of(rules, rules.deal(deal)).board(costs)
    rows, positions = board.rows, list[Position]()
    while found := VisibleSearch(weights[rows], _WIDTH, Budget()).candidates(board.visible_cards()):
        if found[0].cost == -CERTAIN:
            return Game(True, positions)
        end = SpiderLayout(found[0].end, []).board(costs)
        features = feature_counts(end, rows, rules.suits)
        positions.append(
            Position(features, end.cost(), factors(rules.suits, rows, end.shows_unseen()))
        )
        for move in found[0].moves:
            if move == DEAL:
                board.deal(board.rows - rows)
                rows -= 1
            else:
                board.play(move)
    return Game(board.is_clear(), positions)


def _as_arrays(games: Sequence[Game]) -> tuple[Positions, Numbers]:
    """Every position in order, and the result of each that ended its game."""
    features, costs, by_table = zip(*(at for game in games for at in game.positions), strict=True)
    results = [
        result for game in games for result in [_GOES_ON] * (len(game.positions) - 1) + [game.won]
    ]
    positions = Positions(
        np.frombuffer(b"".join(features), np.uint8).reshape(-1, FEATURES),
        np.array(costs, np.float32) / np.float32(COST_OF_ODDS),
        np.array(by_table, np.float32),
    )
    return positions, np.array(results, np.float32)
