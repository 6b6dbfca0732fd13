"""Makes any game's lesson from a win, and the sentences of the rules that its moves use.

The player makes the opening moves and the first move that uses each rule. The coach makes those
between. packaging/generators/make_lessons.py picks the wins.
"""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from solonqt.coach.lessons.lesson import Lesson, Sentences, Task
from solonqt.coach.lessons.written import WRITTEN_LESSONS
from solonqt.coach.teaching.explanation import explain
from solonqt.core.moves import DRAW, Move, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.games import GAMES
from solonqt.paths import RESOURCES
from solonqt.play.steps import steps_of

WINS_FILE = RESOURCES / "deals" / "lessons.json"
_OPENING_MOVES = 7
_SHORTEST_LEAD_IN = 3  # Fewer moves are quicker made than watched.
#: {goal} is a sentence, such as "Move every card to the foundations."
_AIM = QT_TRANSLATE_NOOP("Lessons", "Your aim: {goal}")
_ALL_TAUGHT = QT_TRANSLATE_NOOP("Lessons", "Those are all the rules, and this deal can be won.")


class Win(NamedTuple):
    shuffle: int  # The number of the shuffle that gives its pack.
    moves: str  # As in a record.


@cache
def stored_wins() -> dict[str, Win]:
    return {game: Win(*win) for game, win in json.loads(WINS_FILE.read_bytes()).items()}


def has_lesson(game: str) -> bool:
    return game in WRITTEN_LESSONS or game in stored_wins()


def lesson_for(game: str) -> Lesson:
    return WRITTEN_LESSONS.get(game) or make_lesson(GAMES[game](), stored_wins()[game])


def make_lesson(rules: Rules, win: Win) -> Lesson:
    pack = tuple(rules.shuffled(win.shuffle))
    opening = rules.deal_cards(pack)
    steps = steps_of(rules, opening, map(Move.parse, win.moves.split()))
    states = [opening, *(step.state for step in steps)]
    uses = [rules.sentences_used(before, step) for before, step in zip(states, steps, strict=False)]
    goal, _, sentences = rules.explanation()
    taught = _teaching_plan(Phrase(_AIM, goal=goal), uses)
    tasks, done = [], 0
    for index in _players_moves(sorted(taught)):
        said = taught.get(index, [])
        words = (*said, *_advice(rules, states[index], steps[index:], with_reason=not said))
        lead_in = tuple(step.move for step in steps[done:index])
        tasks.append(Task((steps[index].move,), words, lead_in))
        done = index + 1
    # No move shows what is forbidden.
    left = [each for each in sentences if not any(each in used for used in uses)]
    return Lesson(rules, pack, tuple(tasks), (*left, _ALL_TAUGHT))


def _teaching_plan(goal: Phrase, uses: Sequence[list[Phrase]]) -> dict[int, list[Phrase]]:
    """The sentences to say before each move. One waits if the opening has a quieter move for it."""
    plan: dict[int, list[Phrase]] = {0: [goal]}
    said: set[Phrase] = set()
    for index, used in enumerate(uses):
        for sentence in (each for each in used if each not in said):
            can_wait = any(sentence in later for later in uses[index + 1 : _OPENING_MOVES])
            if not (can_wait and index in plan):
                plan.setdefault(index, []).append(sentence)
                said.add(sentence)
    return plan


def _players_moves(teaching: list[int]) -> list[int]:
    moves = list(range(_OPENING_MOVES))
    for index in teaching:
        gap = range(moves[-1] + 1, index)
        if index > moves[-1]:
            moves += [index] if len(gap) >= _SHORTEST_LEAD_IN else [*gap, index]
    return moves


def _advice(rules: Rules, state: State, line: Sequence[Step], *, with_reason: bool) -> Sentences:
    """In the words of a hint, but for one move: a hint would name a row of draws as one."""
    if all(step.move == DRAW for step in line[:2]):
        line = line[:1]
    found = explain(rules, state, line, {card for pile in state.piles for card in pile.face_up})
    return found.sentences if with_reason else (found.instruction,)
