"""FreeCell's standard notation: `3a 32 1h`, where `a` to `d` are the cells and `h` is home.

It leaves two things unsaid: which cards went up by themselves, and how many cards went to an empty
column. The usual reading is tried first, and another only if that one comes to an illegal move.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solonqt.core.moves import Move, Refusal, Step
from solonqt.core.options import AutoPlace
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.state import State
from solonqt.play.history import History
from solonqt.records.errors import TOO_MUCH_TEXT, Piece, RecordError, at_line, illegal_move, quoted

# Freecell Solver adds the number of cards, in hexadecimal, after a "v".
_MOVE = re.compile(r"(?i)([1-8a-d])([1-8a-dh])(?:v([1-9a-d]))?[.!]?")
_KEYS = {"a": "C1", "b": "C2", "c": "C3", "d": "C4", "h": "F"}
_MOST_MOVES = 1000
_MOST_TRIES = 1500  # For each habit.


class _Habit(NamedTuple):
    """When the poster's program sends safe cards up by itself."""

    at_the_start: bool
    after_a_move: bool


_HABITS = (_Habit(False, True), _Habit(True, True), _Habit(False, False))  # Microsoft's first.


class _Replay(NamedTuple):
    """The first `done` written moves, in one reading."""

    done: int
    state: State
    turns: tuple[tuple[Step, ...], ...]  # A written move, and the cards that went up after it.


def is_standard_move(word: str) -> bool:
    return bool(_MOVE.fullmatch(word))


def play_standard_moves(history: History, words: Sequence[Piece]) -> None:
    """Raises RecordError, for the reading that got furthest."""
    if len(words) > _MOST_MOVES:
        raise RecordError(TOO_MUCH_TEXT)
    moves = [_parsed(word, number) for number, word in enumerate(words, 1)]
    replays = (_furthest(history, moves, habit) for habit in _HABITS)
    best = max(replays, key=lambda replay: (replay.done, history.rules.is_won(replay.state)))
    if best.done < len(moves):
        refusal = history.rules.play(best.state, moves[best.done])
        assert isinstance(refusal, Refusal)
        line, text = words[best.done]
        raise RecordError(at_line(line, illegal_move(best.done + 1, text, refusal)))
    for turn in best.turns:
        for order, step in enumerate(turn):
            history.play(step.move, joined=order > 0)


def _parsed(word: Piece, number: int) -> Move:
    if not (found := _MOVE.fullmatch(word.text.lower())):
        cause = QT_TRANSLATE_NOOP(
            "Record errors", "move {number}, {text}, is not a move; moves look like 3a, 32 or 1h"
        )
        raise RecordError(at_line(word.line, Phrase(cause, number=number, text=quoted(word.text))))
    source, target = (_KEYS.get(key, key) for key in found.group(1, 2))
    return Move(source, target, int(found[3], 16) if found[3] else None)


def _furthest(history: History, moves: list[Move], habit: _Habit) -> _Replay:
    rules = history.rules

    def sent_up(state: State, by_itself: bool) -> tuple[Step, ...]:
        return tuple(rules.send_up(state, AutoPlace.SAFE)) if by_itself else ()

    def readings_of(state: State, move: Move) -> Iterator[Step | Refusal]:
        yield (longest := rules.play(state, move))
        if isinstance(longest, Step) and move.cards is None:
            for count in range(1, len(longest.cards)):
                yield rules.play(state, move._replace(cards=count))

    def onward(replay: _Replay) -> list[_Replay]:
        steps = (s for s in readings_of(replay.state, moves[replay.done]) if isinstance(s, Step))
        turns = ((step, *sent_up(step.state, habit.after_a_move)) for step in steps)
        return [_Replay(replay.done + 1, turn[-1].state, (*replay.turns, turn)) for turn in turns]

    first = sent_up(history.state, habit.at_the_start)
    best = _Replay(0, first[-1].state if first else history.state, (first,))
    waiting = [best]
    for _ in range(_MOST_TRIES):
        if not waiting or best.done == len(moves):
            break
        replays = onward(waiting.pop())
        best = max([best, *replays], key=lambda replay: replay.done)
        waiting += reversed(replays)
    return best
