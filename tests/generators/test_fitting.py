"""The fitters find numbers that were planted, and the command runs for real games."""

import json
from copy import deepcopy
from random import Random

import pytest

from generators.fitting import __main__ as command
from generators.fitting.chances import FairGame, held_out_honesty, honesty, regression
from generators.fitting.optimiser import improve
from generators.fitting.specialists import PURPOSES
from generators.fitting.spider_weights import fit_features
from solonqt.engine.fair.chances import chance, trial_terms
from solonqt.engine.fair.player import Plan
from solonqt.engine.toolkit import fitted
from solonqt.games import rules_from_key

PLANTED = {"base": -0.5, "score": 1.5, "hidden": 1.0, "score_by_hidden": 0.0, "stock": 0.0}


def planted_games(count):
    luck, games = Random(1), []
    for _ in range(count):
        terms = trial_terms(1000 * luck.random(), luck.random(), luck.random())
        games.append(FairGame(luck.random() < chance(PLANTED, terms), [Plan((), 0, terms=terms)]))
    return games


def test_the_regression_finds_a_planted_curve_and_keeps_weights_that_it_saw_nothing_of():
    found = regression(planted_games(4000), {"score": 1, "unused": 0.25})
    assert found == pytest.approx({**PLANTED, "unused": 0.25}, abs=0.3)


def test_a_true_curve_is_off_by_about_what_luck_explains_and_a_boastful_one_by_far_more():
    games = planted_games(1000)
    true = held_out_honesty(games, {})
    boasts = honesty((g.won, [chance({**PLANTED, "base": 1}, g.plans[0].terms)]) for g in games)
    assert true.gap < true.luck + 0.02 < boasts.gap / 2


def test_the_optimiser_moves_to_a_planted_optimum_within_the_limits():
    table = {"near": 100, "held": 100}

    def loss(deal):
        return abs(table["near"] - 160) + abs(table["held"] - 20) + deal % 7

    assert improve([table], loss, 0.2, {"held": (90, 200)}).is_better
    assert table == pytest.approx({"near": 160, "held": 90}, abs=9)


def test_numbers_that_change_nothing_are_left_as_they_were():
    table = {"idle": 100}
    assert not improve([table], lambda deal: deal % 7, 0, {}).is_better
    assert table == {"idle": 100}


@pytest.mark.parametrize("game", PURPOSES)
def test_every_table_of_a_specialist_has_a_purpose(game):
    tables = {name.removesuffix("_after_reserve") for name in fitted.tables("costs", game)}
    assert tables == {purpose.table for purpose in PURPOSES[game]}


@pytest.mark.parametrize(
    "game", ["klondike", *(pytest.param(g, marks=pytest.mark.long) for g in ("canfield", "spider"))]
)
def test_the_command_writes_numbers_of_the_shipped_shape(game, tmp_path, monkeypatch):
    shipped = {kind: fitted.tables(kind, game) for kind in ("costs", "chances")}
    copies = deepcopy(shipped) | {"features": fitted.tables("features", game)}
    monkeypatch.setattr(fitted, "tables", lambda kind, name: copies.get(kind, {}))
    monkeypatch.setattr(fitted, "path_of", lambda kind, name: tmp_path / kind)
    for kind, tables in shipped.items():
        command.main([game, "--only", kind, "--seconds", "0.01", "--write"])
        written = json.loads((tmp_path / kind).read_text())
        assert {name: set(table) for name, table in written.items()} == {
            name: set(table) for name, table in tables.items()
        }
    assert not next(iter(written.values()))["shown"], "One game is too few to tell."


@pytest.mark.long
def test_spiders_features_are_fitted_from_nothing(monkeypatch):
    shipped, found = fitted.tables("features", "spider"), {}
    tables = fitted.tables
    monkeypatch.setattr(
        fitted, "tables", lambda kind, name: found if kind == "features" else tables(kind, name)
    )
    fit_features(rules_from_key("spider"), 0, games_a_turn=64)

    def shape(tables):
        return {(t, kind): len(line.split()) for t in tables for kind, line in tables[t].items()}

    assert shape(found) == shape(shipped)
    one, _, four = map(int, found["always"]["suits_in_play"].split())
    assert four > one, "The same columns are worth less with four suits."
