"""Plays Canfield without seeing the reserve or the stock, as docs/specialists.md describes."""

from typing import NamedTuple

from solonqt import kernels
from solonqt.core.moves import DRAW, Step
from solonqt.core.state import State
from solonqt.engine.fair.chances import trial_terms
from solonqt.engine.fair.player import Effort, FairPlayer, Line, Plan, Terms
from solonqt.engine.fair.race import Runner
from solonqt.engine.fair.racing_player import LineTrials, RacingPlayer
from solonqt.engine.specialists.canfield.board import CanfieldBoard
from solonqt.engine.specialists.canfield.costs import costs_for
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

_PLANS = 24 if kernels.are_compiled() else 6
_PLANS_BESIDE_A_LOOK = 4
_POSITIONS_A_PLAN = 50
_MOST_POSITIONS = 200_000  # While no plan at all is found.
_BATCH = 16 if kernels.are_compiled() else 1  # Trials between checks of the budget.
_HIDDEN_RESERVE = 12
_STOCK = 34


class _Settings(NamedTuple):
    costs: str
    positions_a_trial: int
    move_regret: int  # Keeps the plans that are tried short.
    play_handicap: int  # Trials overrate a long plan, as one of many that could be lucky.


_UNLIMITED = _Settings("trial", 100, 300, 25)
_LIMITED = _Settings("trial_limited_passes", 150, 60, 4)


class CanfieldPlayer(RacingPlayer):
    rules: Canfield

    def __init__(self, rules: Canfield) -> None:
        super().__init__(rules)
        self.trial_count = 300 if rules.pass_limit else 600

    def line_trials(self, seen: Seen, budget: Budget) -> LineTrials:
        return CanfieldLineTrials(self.rules, seen, budget)

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        if effort is Effort.NORMAL and can_look_for_free(self.rules, seen, seen.state):
            effort = Effort.QUICK  # There is nothing to choose, only a chance to tell.
        return super().plans(seen, effort, budget)


def player(rules: Canfield) -> FairPlayer:
    return CanfieldPlayer(rules)


def can_look_for_free(rules: Canfield, seen: Seen, state: State) -> bool:
    """Whether draws would show the rest of the stock, and lead back to a position as good."""
    in_step = len(state.piles[rules.waste].cards) % rules.draw == 0
    return in_step and not rules.pass_limit and UNSEEN in seen.state.piles[rules.stock].cards


class CanfieldLineTrials(LineTrials):
    def __init__(self, rules: Canfield, seen: Seen, budget: Budget) -> None:
        self._rules, self._seen, self._budget = rules, seen, budget
        self._unseen = sum(1 << number_of(card, seen.state.base_rank) for card in seen.unseen)
        self._settings = _LIMITED if rules.pass_limit else _UNLIMITED
        self._costs = costs_for(self._settings.costs)
        # For each line, trials from a position on it, and its plays from there.
        self._entries: dict[Line, tuple[CanfieldTrials, list[int]]] = {}

    def continuations(self, line: Line) -> list[Runner[Line]]:
        steps = self._seen.foresee(line)
        states = [self._seen.example, *(step.state for step in steps)]
        if steps and (self._seen.learns_from(steps[-1]) or self._rules.is_won(states[-1])):
            self._entries[line] = self._trials(states[-2]), [self._play_of(steps[-1])]
            return [Runner(line)]
        layout = layout_of(self._rules, states[-1])
        is_free = can_look_for_free(self._rules, self._seen, states[-1])
        finder = self._find_plans(layout, _PLANS_BESIDE_A_LOOK if is_free else _PLANS)
        trials, runners = self._trials(states[-1]), list[Runner[Line]]()
        for plays in finder.plans:
            whole = (*line, *moves_for(layout, finder.line_of(plays)))
            whole += (DRAW,) * (plays[-1] == DRAW_PLAY)
            self._entries[whole] = trials, plays
            # The first plays only safe cards before it draws. If that is free, none is better.
            handicap = 1000 if is_free and runners else self._settings.play_handicap * len(plays)
            runners.append(Runner(whole, handicap))
        return runners

    def scores(self, line: Line, series: int, samples: int) -> list[int]:
        trials, plays = self._entries[line]
        seed, scores = self._seen.seed ^ series << 40, []
        for sample in range(samples):
            if not sample % _BATCH:
                self._budget.check()
            scores.append(trials.score(plays, seed, sample, 1))
        return scores

    def terms(self, score: float) -> Terms:
        unseen = len(self._seen.unseen)
        stock = max(0, unseen - _HIDDEN_RESERVE) / _STOCK
        return trial_terms(score, min(unseen / _HIDDEN_RESERVE, 1), stock)

    def _find_plans(self, layout: CanfieldLayout, count: int) -> CanfieldPlanFinder:
        early, late = (dict(costs, move=self._settings.move_regret) for costs in self._costs)
        board = CanfieldBoard(layout)
        finder = CanfieldPlanFinder(board, self._unseen, (early, late), _MOST_POSITIONS)
        while finder.run(_POSITIONS_A_PLAN * count, count) and not finder.plans:
            self._budget.check()
        return finder

    def _trials(self, state: State) -> CanfieldTrials:
        board = CanfieldBoard(layout_of(self._rules, state))
        return CanfieldTrials(board, self._unseen, self._costs, self._settings.positions_a_trial)

    def _play_of(self, step: Step) -> int:
        if step.move == DRAW:
            return DRAW_PLAY
        columns = self._rules.columns
        target = columns.index(step.target) if step.target in columns else FOUNDATION
        return number_of(step.cards[0], step.state.base_rank) + 64 * target
