"""Every solver's proofs of loss, under every option, against a search that prunes nothing."""

from random import Random

import pytest

from solonqt.games import GAMES
from tests.solver.oracle import Oracle
from tests.solver.proofs import PLAYED_RULES, check_proofs, late_position

LOSSES = 6
MOST_POSITIONS = 30_000
MOST_POSITIONS_BY_PLAIN_RULES = 4000  # In Pyramid, which the oracle has no quicker way to walk.

every_option = pytest.mark.parametrize("rules", PLAYED_RULES, ids=lambda rules: rules.play_key)


@every_option
def test_the_oracle_makes_just_the_moves_of_the_plain_rules(rules):
    chance = Random(rules.play_key)
    for state in (rules.deal(5), late_position(rules, chance, 14), late_position(rules, chance, 8)):
        oracle = Oracle(rules, state)
        key = oracle.key(state)
        for _ in range(25):
            plain = oracle.plain_successors(key)
            if not plain:
                break
            assert set(oracle.successors(key)) == set(plain)
            key = chance.choice(plain + plain[-1:] * 3)


@pytest.mark.parametrize("name", GAMES)
def test_what_the_solver_calls_lost_is_lost(name):
    most = MOST_POSITIONS_BY_PLAIN_RULES if GAMES[name].plays_in_pairs else MOST_POSITIONS
    tallies = {r: check_proofs(r, LOSSES, most) for r in PLAYED_RULES if r.name == name}
    report = "\n".join(f"{rules.play_key}: {tally}" for rules, tally in tallies.items())
    print(report)

    assert [state for tally in tallies.values() for state in tally.wrong] == []
    assert all(tally.confirmed >= LOSSES // 2 for tally in tallies.values()), report
