"""Hints that explain, from the coach who sees every card and from the fair one."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from solonqt.coach.fair.advice import advise, since_news
from solonqt.coach.fair.judging import first_weaker
from solonqt.coach.simple_player import guessed_line
from solonqt.coach.teaching.explanation import Explanation, explain, explain_fairly
from solonqt.coach.teaching.pane import percent
from solonqt.coach.teaching.tempting import names_only, passed_over, warning, why_not
from solonqt.core.moves import DRAW
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.engine.fair.player import Effort, Line
from solonqt.engine.registry import player_for, solve, solve_within
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.play.history import History
from solonqt.play.seen import Seen, seen_in
from solonqt.play.steps import steps_of

SECONDS = 2.0  # For the search, which leaves time for a guess within three.
_MOST_TEMPTATIONS = 4
_WORK_A_TEMPTATION = 40_000
_UNKNOWN = Solution(Verdict.UNKNOWN)
_A_GUESS = Phrase(QT_TRANSLATE_NOOP("Hints", "This is a best guess."))
_NO_MOVE = Phrase(QT_TRANSLATE_NOOP("Hints", "The coach sees no useful move."))
_WON = Phrase(QT_TRANSLATE_NOOP("Hints", "The game is already won."))


class Hint(NamedTuple):
    moves: Line  # One move, a row of draws, or none. The first is the one to mark on the table.
    sentences: tuple[Phrase, ...]
    solution: Solution = _UNKNOWN  # What was proved on the way, for `Knowledge.learn`.
    warning: tuple[Phrase, ...] = ()  # The last of the sentences, if they warn of a tempting move.

    def after(self, last: "Hint | None") -> tuple[Phrase, ...]:
        """The sentences, without a warning that the last hint gave too."""
        repeats = last is not None and self.warning and last.warning[:1] == self.warning[:1]
        return self.sentences[: -len(self.warning)] if repeats else self.sentences


def hint(
    history: History,
    proved: Solution = _UNKNOWN,
    seconds: float = SECONDS,
    cancelled: Callable[[], bool] = lambda: False,
) -> Hint:
    """From the coach who sees every card. `proved` is `Knowledge.solution` of the position.

    A lost position gets the same words as an undecided one, since only a move was asked for.
    """
    rules, state, seen = history.rules, history.state, seen_in(history)
    budget = Budget(cancelled=cancelled)
    if proved.verdict is Verdict.UNKNOWN:
        proved = solve(rules, state, seconds, cancelled)
    if history.won:
        return Hint((), (_WON,), proved)
    if proved.verdict is not Verdict.WINNABLE:
        # Where nothing is hidden, the fair coach would mostly repeat the search that just failed.
        plans = advise(seen, Effort.QUICK if seen.is_open else Effort.NORMAL, budget).plans
        found = explain_fairly(seen, plans[0].moves) if plans else _last_resort(seen)
        return _guess(found)._replace(solution=proved)
    line, known = steps_of(rules, state, proved.moves), seen.known_in(state)
    words: list[Phrase | None] = []
    for draws, step in islice(passed_over(rules, state, line), _MOST_TEMPTATIONS):
        after = solve_within(rules, step.state, budget.part(_WORK_A_TEMPTATION, any_win=True))
        if after.verdict is Verdict.UNWINNABLE:
            if names_only(step, rules, known):
                words = [warning(rules, step, loses=True), why_not(rules, step, line, known)]
            else:
                line = line[:draws]  # Stop there, so that the next hint can warn of it.
            break
    return _with_warning(explain(rules, state, line, known), words)._replace(solution=proved)


def fair_hint(history: History, cancelled: Callable[[], bool] = lambda: False) -> Hint:
    return fair_hint_from(seen_in(history), Budget(cancelled=cancelled))


def fair_hint_from(seen: Seen, budget: Budget) -> Hint:
    rules, state = seen.rules, seen.example
    if rules.is_won(state):
        return Hint((), (_WON,))
    plans = advise(seen, Effort.NORMAL, budget).plans
    if not plans:
        return _guess(_last_resort(seen))
    best = plans[0]
    found, line = explain_fairly(seen, best.moves), seen.foresee(best.moves)
    others = islice(passed_over(rules, state, line), _MOST_TEMPTATIONS)
    tempting = {(*(DRAW,) * draws, step.move): step for draws, step in others}
    weaker = first_weaker(seen, best, list(tempting), budget)
    if weaker is None:
        return Hint(found.moves, found.sentences)
    step, sure = tempting[weaker.played.moves], weaker.played.proved
    why = why_not(rules, step, line, seen.known_in(state))
    if not (why or sure) and player_for(rules).calibrated:
        text = QT_TRANSLATE_NOOP("Hints", "The chance would fall from {before}% to {after}%.")
        why = Phrase(text, before=percent(best.chance), after=percent(best.chance - weaker.cost))
    return _with_warning(found, [warning(rules, step, loses=sure), why])


def _with_warning(found: Explanation, words: list[Phrase | None]) -> Hint:
    said = tuple(filter(None, words))
    return Hint(found.moves, (*found.sentences, *said), warning=said)


def _guess(found: Explanation | None) -> Hint:
    return Hint(found.moves, (*found.sentences, _A_GUESS)) if found else Hint((), (_NO_MOVE,))


def _last_resort(seen: Seen) -> Explanation | None:
    """Where nothing could still win, a player may yet want to get more cards home."""
    rules, trail = seen.rules, since_news(seen)
    start = trail[0].example
    steps = steps_of(rules, start, (each.move for each in trail[1:] if each.move))
    visited = [start, *(step.state for step in steps)]
    moves = guessed_line(rules, visited[-1], set(visited))
    if not moves:
        return None
    state = seen.example
    return explain(rules, state, seen.foresee(tuple(moves)), seen.known_in(state))
