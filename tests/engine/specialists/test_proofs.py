"""The specialists' proofs of loss, under every option, against a search that prunes nothing."""

from random import Random

import pytest

from solonqt.games import GAMES
from tests.engine.oracle import Oracle
from tests.engine.specialists.proofs import PLAYED_RULES, SPECIALISTS, check_proofs, late_position

LOSSES = 6
MOST_POSITIONS = 30_000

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


@pytest.mark.long
@pytest.mark.parametrize("name", SPECIALISTS)
def test_what_the_solver_calls_lost_is_lost(name):
    tallies = {r: check_proofs(r, LOSSES, MOST_POSITIONS) for r in PLAYED_RULES if r.name == name}
    report = "\n".join(f"{rules.play_key}: {tally}" for rules, tally in tallies.items())
    print(report)

    assert [state for tally in tallies.values() for state in tally.wrong] == []
    assert all(tally.confirmed >= LOSSES // 2 for tally in tallies.values()), report


@pytest.mark.parametrize("name", SPECIALISTS)
def test_a_few_losses_under_the_default_rules_are_real(name):
    tally = check_proofs(GAMES[name](), 3, MOST_POSITIONS // 10)
    assert tally.confirmed and not tally.wrong, tally
