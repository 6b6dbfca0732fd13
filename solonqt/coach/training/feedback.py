"""What a player is told after a try, in cards that they could see."""

from typing import NamedTuple

from solonqt.coach.habits import Habit
from solonqt.coach.teaching.explanation import explain
from solonqt.coach.teaching.instructions import first_turn, instruction
from solonqt.coach.teaching.why import Why, praise, why
from solonqt.coach.training.puzzle import Puzzle
from solonqt.core.phrase import Phrase
from solonqt.engine.fair.player import Line
from solonqt.text.words import exact_move_name


class Feedback(NamedTuple):
    tried: Phrase  # The name of the try's last move.
    why: Why  # What the try gave up, or else what the most tempting decision would have.
    habit: Habit | None
    answer: tuple[Phrase, ...]  # A sentence for each move up to the decision.
    reason: tuple[Phrase, ...]  # What the answer gains, if that can be put in a sentence.
    is_the_answer: bool  # A player's own mistake may have other right answers.


def feedback_on(puzzle: Puzzle, line: Line, solved: bool) -> Feedback:
    seen = puzzle.seen
    if solved:
        found = praise(seen, puzzle.plan, puzzle.wrong[0].line)
    else:
        found = why(seen, line, puzzle.plan)
    rules, last = puzzle.rules, seen.foresee(line)[-1]
    steps, known = seen.foresee(puzzle.plan), seen.known_in(seen.example)
    answer, at, decision = [], 0, len(puzzle.right[0].line) - 1
    while at <= decision:
        answer.append(instruction(rules, steps[at:], known))
        at += len(first_turn(steps[at:]))
    before = steps[decision - 1].state if decision else seen.example
    return Feedback(
        exact_move_name(rules, last),
        found,
        found.habit or puzzle.habit,
        tuple(answer),
        explain(rules, before, steps[decision:], known).sentences[1:],
        last.cards[0] == steps[decision].cards[0],
    )
