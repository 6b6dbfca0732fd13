"""Judges another try at a move that the review marked."""

from collections.abc import Callable
from typing import NamedTuple

from solonqt.coach.fair.advice import advise
from solonqt.coach.fair.judging import compare
from solonqt.coach.teaching.explanation import explain_fairly
from solonqt.core.moves import Move
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.history import History
from solonqt.play.seen import seen_through


class Judgement(NamedTuple):
    accepted: bool
    sentences: tuple[Phrase, ...]  # They give the answer away only if the try is accepted.


def judge_try(
    history: History, number: int, move: Move, cancelled: Callable[[], bool] = lambda: False
) -> Judgement:
    """`move` is a legal move in place of move `number` of the game. Any near the best will do."""
    budget, trail = Budget(cancelled=cancelled), seen_through(history)
    seen = trail[number - 1]
    move = seen.foresee((move,))[0].move  # As a record writes it.
    plans = advise(seen, player_for(seen.rules).review_efforts[False], budget).plans
    if not plans:
        return Judgement(True, (Phrase(QT_TRANSLATE_NOOP("Review", "No move can win from here.")),))
    answer = explain_fairly(seen, plans[0].moves)
    if move == plans[0].move:
        best = Phrase(QT_TRANSLATE_NOOP("Review", "Yes, that is the best move."))
        return Judgement(True, (best, answer.reason) if answer.reason else (best,))
    if move == trail[number].move:
        text = QT_TRANSLATE_NOOP("Review", "That is the move that you played. Try another.")
        return Judgement(False, (Phrase(text),))
    found = compare(seen, plans[0], move, budget, closely=True)
    if not found.mark:
        text = QT_TRANSLATE_NOOP("Review", "Yes, that is about as good as the coach's move.")
    elif found.played.proved:
        text = QT_TRANSLATE_NOOP("Review", "That would lose the game. Try another move.")
    else:
        text = QT_TRANSLATE_NOOP("Review", "There is a better move than that. Try another.")
    return Judgement(not found.mark, (Phrase(text),))
