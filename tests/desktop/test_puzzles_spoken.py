"""What the real Orca says of a puzzle, a wrong try and a right one."""

from solonqt.coach.training.feedback import feedback_on
from solonqt.coach.training.library import all_puzzles
from solonqt.coach.training.progress import Progress
from solonqt.text.translation import said, translated
from tests.app.processes import Puppet


def test_a_puzzle_a_wrong_try_and_a_right_one_are_spoken(desktop, orca):
    puzzle = Progress().next_puzzle(all_puzzles())
    wrong, right = puzzle.wrong[0].line, puzzle.right[0].line
    missed = feedback_on(puzzle, wrong, solved=False)
    with Puppet("--game", "klondike", "--deal", 24) as puppet:
        orca.until("F1 opens the help")
        desktop.press("ctrl+e")
        heard = " ".join(orca.until("Your answer is your first move"))
        assert heard.count("Find the best move") == 1 and translated(puzzle.rules.title) in heard

        puppet.do(f"play {' '.join(map(str, wrong))}")
        heard = " ".join(orca.until("Your rating"))
        assert heard.count("Not that one") == 1 and translated(missed.why.words) in heard
        assert said(missed.answer) in heard and translated(puzzle.habit.advice) in heard

        desktop.press("alt+y")
        assert "Your rating" not in " ".join(orca.until("Find the best move"))
        puppet.do(f"play {' '.join(map(str, right))}")
        heard = " ".join(orca.until("You passed up a tempting move"))
        assert heard.count("Solved") == 1
