import pytest

from solonqt.coach.lessons.maker import lesson_for, stored_wins
from solonqt.coach.lessons.written import WRITTEN_LESSONS
from solonqt.core.moves import Move
from solonqt.games import GAMES
from solonqt.play.steps import steps_of

MADE = [name for name in GAMES if name not in WRITTEN_LESSONS]
# No move can show these.
PROHIBITIONS = {
    "King and ace are not neighbours.",
    "No card can be moved to an empty fan.",
    "An empty column stays empty.",
    "Before a row is dealt, every column must hold a card, unless too few cards are left.",
    "You go through the stock only once.",
    "A gap after a king or a gap takes nothing.",
}


@pytest.mark.parametrize("name", MADE)
def test_a_lesson_is_the_start_of_a_win_and_says_each_rule_once_at_a_move_that_uses_it(name):
    lesson, win = lesson_for(name), [*map(Move.parse, stored_wins()[name].moves.split())]
    rules, history = lesson.rules, lesson.opening()
    goal, _, sentences = rules.explanation()
    said = []
    for task in lesson.tasks:
        for move in task.lead_in:
            history.play(move)
        before = history.state
        used = rules.sentences_used(before, history.play(*task.moves))
        said += [each for each in task.words if each in sentences]
        assert all(each in used for each in task.words if each in sentences)
    *unshown, _ = lesson.closing

    assert str(lesson.tasks[0].words[0]) == f"Your aim: {goal}" and 7 <= len(lesson.tasks) <= 15
    assert sorted(map(str, said + unshown)) == sorted(map(str, sentences))
    assert set(map(str, unshown)) <= PROHIBITIONS
    assert history.moves == win[: history.move_count] and not history.won
    assert not rules.finishing_moves(history.state)
    assert rules.is_won(steps_of(rules, history.opening, win)[-1].state)
