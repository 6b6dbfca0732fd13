"""The ways on from one Canfield position, and their scores on samples."""

from collections.abc import Sequence
from typing import NamedTuple

from solonqt import kernels
from solonqt.core.moves import DRAW, Step
from solonqt.core.state import State
from solonqt.engine.fair.player import Line
from solonqt.engine.fair.race import Contest, Score
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.specialists.canfield.costs import CostTables, costs_for
from solonqt.engine.specialists.canfield.layout import (
    DRAW_PLAY,
    FOUNDATION,
    CanfieldLayout,
    layout_of,
    number_of,
)
from solonqt.engine.specialists.canfield.notation import moves_for
from solonqt.engine.specialists.canfield.plan_finder import CanfieldPlanFinder
from solonqt.engine.specialists.canfield.trials import CanfieldTrials
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.canfield import Canfield
from solonqt.play.seen import UNSEEN, Seen

_WAYS = 24 if kernels.are_compiled() else 6
_WAYS_BESIDE_A_LOOK = 4
_POSITIONS_A_WAY = 50
_MOST_POSITIONS = 200_000  # While no way at all is found.
_BATCH = 16 if kernels.are_compiled() else 1  # Trials between checks of the budget.


class _Tuning(NamedTuple):
    cost_tables: CostTables
    positions_a_trial: int
    move_regret: int  # Keeps the ways that are tried short.
    play_handicap: float  # Trials overrate a long way, as one of many that could be lucky.


_UNLIMITED = _Tuning(costs_for("trial"), 100, 300, 0.025)
_LIMITED = _Tuning(costs_for("trial_limited_passes"), 150, 60, 0.004)


class _Entry(NamedTuple):
    trials: CanfieldTrials
    plays: list[int]
    handicap: float = 0.0


def can_look_for_free(rules: Canfield, seen: Seen, state: State) -> bool:
    """Whether draws would show the rest of the stock, and lead back to a position as good."""
    in_step = len(state.piles[rules.waste].cards) % rules.draw == 0
    return in_step and not rules.pass_limit and UNSEEN in seen.state.piles[rules.stock].cards


class CanfieldContest(Contest):
    def __init__(self, rules: Canfield, seen: Seen, budget: Budget) -> None:
        self._rules, self._seen, self._budget = rules, seen, budget
        self._unseen = sum(1 << number_of(card, seen.state.base_rank) for card in seen.unseen)
        self._tuning = _LIMITED if rules.pass_limit else _UNLIMITED
        self._entries: dict[Line, _Entry] = {}

    def ways_on(self, line: Line) -> list[Line]:
        steps = self._seen.foresee(line)
        states = [self._seen.example, *(step.state for step in steps)]
        if steps and (self._seen.learns_from(steps[-1]) or self._rules.is_won(states[-1])):
            self._entries[line] = _Entry(self._trials(states[-2]), [self._play_of(steps[-1])])
            return [line]
        layout = layout_of(self._rules, states[-1])
        is_free = can_look_for_free(self._rules, self._seen, states[-1])
        finder = self._ways_from(layout, _WAYS_BESIDE_A_LOOK if is_free else _WAYS)
        trials, lines = self._trials(states[-1]), list[Line]()
        for way in finder.plans:
            whole = (*line, *moves_for(layout, finder.line_of(way)))
            whole += (DRAW,) * (way[-1] == DRAW_PLAY)
            # The first way plays only safe cards before it draws. If that is free, none is better.
            handicap = 1.0 if is_free and lines else self._tuning.play_handicap * len(way)
            self._entries[whole] = _Entry(trials, way, handicap)
            lines.append(whole)
        return lines

    def scores(self, lines: Sequence[Line], series: int, samples: int) -> list[Score]:
        seed, scores = self._seen.seed ^ series << 40, []
        for trials, plays, handicap in map(self._entries.__getitem__, lines):
            total = 0
            for first in range(0, samples, _BATCH):
                total += trials.score(plays, seed, first, min(_BATCH, samples - first))
                self._budget.check()
            scores.append(Score(total / 1000 - handicap * samples, total / 1000, samples))
        return scores

    def _ways_from(self, layout: CanfieldLayout, count: int) -> CanfieldPlanFinder:
        early, late = (
            dict(costs, move=self._tuning.move_regret) for costs in self._tuning.cost_tables
        )
        finder = CanfieldPlanFinder(
            CanfieldBoard(layout), self._unseen, (early, late), _MOST_POSITIONS
        )
        while finder.run(_POSITIONS_A_WAY * count, count) and not finder.plans:
            self._budget.check()
        return finder

    def _trials(self, state: State) -> CanfieldTrials:
        board, tuning = CanfieldBoard(layout_of(self._rules, state)), self._tuning
        return CanfieldTrials(board, self._unseen, tuning.cost_tables, tuning.positions_a_trial)

    def _play_of(self, step: Step) -> int:
        if step.move == DRAW:
            return DRAW_PLAY
        columns = self._rules.columns
        target = columns.index(step.target) if step.target in columns else FOUNDATION
        return number_of(step.cards[0], step.state.base_rank) + 64 * target
