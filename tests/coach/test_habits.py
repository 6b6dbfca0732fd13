"""Each habit has been tried in the benchmark, and has a worked example that is true."""

import pytest

from solonqt.coach.fair.judging import Comparison, Mark
from solonqt.coach.fair.planning import carried_on, weigh
from solonqt.coach.habits import Habit
from solonqt.coach.lessons.habit_notes import NOTES
from solonqt.engine.fair.player import Effort
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.seen import seen_in
from tests.benchmarks.habits import TRIALS


def test_every_habit_is_in_the_benchmark():
    assert set(Habit) <= {trial.name for trial in TRIALS}


@pytest.mark.parametrize("habit", Habit)
def test_the_tempting_move_of_an_example_breaks_its_habit_and_is_a_mistake(habit):
    example, budget = NOTES[habit].example, Budget()
    seen = seen_in(example.history())
    lines = [
        (carried_on(seen, line, Effort.QUICK, budget) or [line])[0]
        for line in (example.better_line, (example.move,))
    ]

    assert example.worked().why.habit is habit
    assert 100 * Comparison(*weigh(seen, lines, Effort.NORMAL, budget)).cost >= Mark.INACCURACY
