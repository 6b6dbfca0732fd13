"""Hints that explain, from the coach who sees every card and from the fair one."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from solonqt.coach.fair.advice import plans_in_hand, since_news
from solonqt.coach.fair.judging import first_weaker
from solonqt.coach.habits import Habit, habit_kept
from solonqt.coach.simple_player import guessed_line
from solonqt.coach.teaching.explanation import Explanation, explain, explain_fairly
from solonqt.coach.teaching.pane import percent
from solonqt.coach.teaching.tempting import (
    left_for_later,
    names_only,
    passed_by_the_stock,
    passed_over,
    warning,
)
from solonqt.coach.teaching.why import clear_cause
from solonqt.core.cards import KING
from solonqt.core.moves import DRAW, Step
from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.core.state import State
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
_LOOKED = Phrase(QT_TRANSLATE_NOOP("Hints", "The coach looked at face-down cards for this hint."))
_LOOKED_AHEAD = Phrase(
    QT_TRANSLATE_NOOP("Hints", "The coach looked at what a redeal will bring for this hint.")
)


class Hint(NamedTuple):
    moves: Line  # One move, a row of draws, or none. The first is the one to mark on the table.
    sentences: tuple[Phrase, ...]
    solution: Solution = _UNKNOWN  # What was proved on the way, for `Knowledge.learn`.
    habit: Habit | None = None  # The one that the move keeps, or that a tempting move would break.
    looked: Phrase | None = None  # Says so, if the coach has looked at what the player cannot see.


class _Temptation(NamedTuple):
    """A move that the hint passes over, and that is worse."""

    draws: int  # Before it.
    step: Step
    loses: bool  # For certain.
    cost: Phrase | None = None  # To be said where the cards show no plain cause.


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
    if proved.verdict is Verdict.WINNABLE:
        found = _from_a_win(seen, state, steps_of(rules, state, proved.moves), budget)
    # Where nothing is hidden, the fair coach would mostly repeat the search that just failed.
    elif plans := plans_in_hand(seen, Effort.QUICK if seen.is_open else Effort.NORMAL, budget):
        found = _as_a_guess(_from_a_plan(seen, plans[0].moves, None))
    else:
        found = _last_resort(seen)
    return found._replace(solution=proved, looked=_what_was_looked_at(seen))


def fair_hint(history: History, cancelled: Callable[[], bool] = lambda: False) -> Hint:
    return fair_hint_from(seen_in(history), Budget(cancelled=cancelled))


def fair_hint_from(seen: Seen, budget: Budget) -> Hint:
    rules, state = seen.rules, seen.example
    if rules.is_won(state):
        return Hint((), (_WON,))
    plans = plans_in_hand(seen, Effort.NORMAL, budget)
    if not plans:
        return _last_resort(seen)
    best = plans[0]
    others = islice(passed_over(rules, state, seen.foresee(best.moves)), _MOST_TEMPTATIONS)
    tempting = {(*(DRAW,) * draws, step.move): (draws, step) for draws, step in others}
    weaker = first_weaker(seen, best, list(tempting), budget)
    if weaker is None:
        return _from_a_plan(seen, best.moves, None)
    worse = _Temptation(*tempting[weaker.played.moves], loses=weaker.played.proved)
    if not worse.loses and player_for(rules).calibrated:
        text = QT_TRANSLATE_NOOP("Hints", "The chance would fall from {before}% to {after}%.")
        cost = Phrase(text, before=percent(best.chance), after=percent(best.chance - weaker.cost))
        worse = worse._replace(cost=cost)
    return _from_a_plan(seen, best.moves, worse)


def _from_a_win(seen: Seen, state: State, line: list[Step], budget: Budget) -> Hint:
    """A row of draws stops at an unseen card that needs a word, which the next hint says."""
    rules, known, worse = seen.rules, seen.known_in(state), None
    for draws, step in passed_by_the_stock(rules, state, line):
        if not names_only(step, rules, known):
            line = line[:draws]
            break
    for draws, step in islice(passed_over(rules, state, line), _MOST_TEMPTATIONS):
        after = solve_within(rules, step.state, budget.part(_WORK_A_TEMPTATION, any_win=True))
        if after.verdict is Verdict.UNWINNABLE:
            if names_only(step, rules, known):
                worse = _Temptation(draws, step, loses=True)
            else:
                line = line[:draws]
            break
    return _in_full(seen, state, line, explain(rules, state, line, known), worse)


def _from_a_plan(seen: Seen, plan: Line, worse: _Temptation | None) -> Hint:
    return _in_full(seen, seen.example, seen.foresee(plan), explain_fairly(seen, plan), worse)


def _in_full(
    seen: Seen, state: State, line: list[Step], found: Explanation, worse: _Temptation | None
) -> Hint:
    """With its habit, a warning, and a word on the lowest card that it draws past."""
    rules, words, habit = seen.rules, [*found.sentences], habit_kept(seen.rules, state, line[0])
    passed = [step for _, step in passed_by_the_stock(rules, state, line)]
    lowest = min(
        passed, key=lambda step: (step.cards[0].rank - state.base_rank) % KING, default=None
    )
    if lowest and not (worse and worse.step.cards == lowest.cards):
        words.append(left_for_later(rules, lowest, line, seen.known_in(state)))
        if lowest.source == rules.waste and rules.draw > 1:
            habit = Habit.STOCK_ORDER
    if worse:
        instead, plan = (*(DRAW,) * worse.draws, worse.step.move), tuple(s.move for s in line)
        can_be_foreseen = len(seen.foresee(instead)) == len(instead)
        cause = clear_cause(seen, instead, plan) if can_be_foreseen else None
        words.append(warning(rules, worse.step, worse.loses))
        words += filter(None, [cause.first_sentence.words if cause else worse.cost])
        habit = (cause and cause.habit) or habit
    return Hint(found.moves, tuple(words), habit=habit)


def _what_was_looked_at(seen: Seen) -> Phrase | None:
    if seen.is_open:
        return None
    return _LOOKED if seen.unseen else _LOOKED_AHEAD


def _as_a_guess(found: Hint) -> Hint:
    return found._replace(sentences=(*found.sentences, _A_GUESS))


def _last_resort(seen: Seen) -> Hint:
    """Where nothing could still win, a player may yet want to get more cards home."""
    rules, trail = seen.rules, since_news(seen)
    start = trail[0].example
    steps = steps_of(rules, start, (each.move for each in trail[1:] if each.move))
    visited = [start, *(step.state for step in steps)]
    moves = guessed_line(rules, visited[-1], set(visited))
    if not moves:
        return Hint((), (_NO_MOVE,))
    state = seen.example
    found = explain(rules, state, seen.foresee(tuple(moves)), seen.known_in(state))
    return _as_a_guess(Hint(found.moves, found.sentences))
