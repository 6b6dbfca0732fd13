"""Every solver's proofs of loss, under every option, against a search that prunes nothing."""

from random import Random

import pytest

from tests.solver.oracle import Oracle
from tests.solver.proofs import PLAYED_RULES, check_proofs, late_position

LOSSES = 20
MOST_POSITIONS = 10_000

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


@every_option
def test_what_the_solver_calls_lost_is_lost(rules, record_property):
    tally = check_proofs(rules, LOSSES, MOST_POSITIONS)
    record_property("proofs", str(tally))
    print(tally)
    assert not tally.wrong
    assert tally.skipped <= tally.confirmed // 3, str(tally)
