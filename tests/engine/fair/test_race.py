"""The race finds the best plan, with about the trials that it is given."""

from random import Random

import pytest

from solonqt.engine.fair.race import Runner, race


def run(rates, trials, cautiously, seed=0, handicaps=()):
    chance = Random(seed)

    def add_samples(running, samples):
        for _ in range(samples):
            luck = chance.random()
            for runner in running:
                runner.scores.append(1000 * (luck < rates[runner.plan]))

    runners = [Runner(plan, *handicaps[plan : plan + 1]) for plan in range(len(rates))]
    return race(runners, add_samples, trials, cautiously=cautiously)


@pytest.mark.parametrize("cautiously", [False, True])
def test_the_best_plan_wins_and_gets_the_most_samples(cautiously):
    for seed in range(10):
        ranked = run([0.2, 0.4, 0.1, 0.7, 0.5, 0.3], 1200, cautiously, seed)
        samples = [len(runner.scores) for runner in ranked]
        assert ranked[0].plan == 3
        assert samples == sorted(samples, reverse=True)
        assert sum(samples) <= 1200 * 9 / 8


@pytest.mark.parametrize("cautiously", [False, True])
def test_among_equals_the_first_wins_unless_it_is_handicapped(cautiously):
    assert run([0.5] * 3, 300, cautiously)[0].plan == 0
    assert run([0.5] * 3, 300, cautiously, handicaps=(5,))[0].plan == 1


def test_a_cautious_race_ends_early_where_the_choice_is_plain():
    assert sum(len(runner.scores) for runner in run([0, 1], 8000, True)) == 1000


@pytest.mark.parametrize("rates", [[], [0.5]])
def test_a_plan_with_no_rival_is_not_tried(rates):
    assert [runner.scores for runner in run(rates, 100, False)] == [[]] * len(rates)
