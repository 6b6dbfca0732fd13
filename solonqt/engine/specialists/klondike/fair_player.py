"""Plays Klondike without seeing the face-down cards. docs/specialists.md has the method."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from solonqt import kernels
from solonqt.core.moves import DRAW
from solonqt.engine.fair.chances import ChanceCurve, trial_terms
from solonqt.engine.fair.player import Effort, FairPlayer, Line, Plan, Terms
from solonqt.engine.fair.race import Runner, race
from solonqt.engine.specialists.klondike import shifts
from solonqt.engine.specialists.klondike.card_sets import bit_of
from solonqt.engine.specialists.klondike.deciding import BATCH
from solonqt.engine.specialists.klondike.plan_finder import PlanFinder
from solonqt.engine.specialists.klondike.seen_layout import DRAW_PLAY, Plays, SeenLayout
from solonqt.engine.specialists.klondike.trials import Trials
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.klondike import Klondike
from solonqt.play.seen import Seen


class Allowance(NamedTuple):
    plans: int
    race_trials: int
    samples: int  # At least, for the chance of the best plan. Other plans get a third as many.
    weighing_samples: int


_ALLOWANCES = {
    Effort.QUICK: Allowance(8, 600, 120, 300),
    Effort.NORMAL: Allowance(16, 6000, 300, 1200),
    Effort.DEEP: Allowance(24, 48_000, 1200, 4800),
}
# Interpreted, the kernels are over a hundred times slower.
_INTERPRETED_ALLOWANCES = {
    Effort.QUICK: Allowance(3, 18, 6, 8),
    Effort.NORMAL: Allowance(5, 90, 12, 20),
    Effort.DEEP: Allowance(8, 600, 48, 100),
}
_NODES_A_PLAN = 64
_MOST_NODES = 400_000  # While no plan at all is found.
_PLANS_SHOWN = 4
_TRIALS_A_CHECK = 128 if kernels.are_compiled() else 1
_HANDICAP, _FADING_HANDICAP = 3, 600


class KlondikePlayer(FairPlayer):
    rules: Klondike
    review_efforts = (Effort.QUICK, Effort.NORMAL)

    def __init__(self, rules: Klondike) -> None:
        super().__init__(rules)
        self._curve = ChanceCurve(rules)
        self.calibrated = self._curve.is_honest
        self.undervalues_turning = self.calibrated
        self._allowances = _ALLOWANCES if kernels.are_compiled() else _INTERPRETED_ALLOWANCES

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        view, allowance = SeenLayout.of(self.rules, seen), self._allowances[effort]
        trials = Trials(view.layout, view.unseen, seen.seed)
        shown = _by_first_move(view, _ranked(view, trials, allowance, budget))
        if not shown:
            return []
        # A plan that dropped out early has few samples, and unlucky ones. So it gets new ones.
        fresh = [Runner(runner.plan) for runner in shown.values()]
        _add_samples(trials, budget, fresh, allowance.samples // 3)
        best = next(iter(shown.values()))
        best.scores += fresh[0].scores
        _add_samples(trials, budget, [best], allowance.samples - len(best.scores))
        plans: list[Plan] = []
        for line, runner in zip(shown, fresh, strict=True):
            score = best.mean + min(0, runner.mean - fresh[0].mean)
            error = runner.error if plans else best.error
            plans.append(self._curve.plan(line, score, error, partial(_terms, view, effort)))
        return plans

    def weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
    ) -> list[Plan]:
        start = SeenLayout.of(self.rules, seen)
        plans: list[Plan] = []
        for line in lines:
            view, plays = self._carried_on(seen, start, line, effort, budget)
            if plays is None:
                plans.append(Plan(line, float(self.rules.is_won(view.state))))
                continue
            runner = Runner(plays)
            trials = Trials(view.layout, view.unseen, seen.seed ^ 1)
            _add_samples(trials, budget, [runner], self._allowances[effort].weighing_samples)
            terms_of = partial(_terms, view, effort)
            plans.append(self._curve.plan(line, runner.mean, runner.error, terms_of))
        return plans

    def _carried_on(
        self, seen: Seen, start: SeenLayout, line: Line, effort: Effort, budget: Budget
    ) -> tuple[SeenLayout, Plays | None]:
        """A position on the line, and the plays from it to the next new card, if there are any."""
        last = seen.foresee(line)[-1] if line else None
        if last and seen.learns_from(last):
            if last.move == DRAW:
                return start.after(line[:-1]), (DRAW_PLAY,)
            play = shifts.play_of(bit_of(last.cards[0]), last.move.target == "F", 0)
            return start.after(line[:-1]), (play,)
        view = start.after(line)
        trials = Trials(view.layout, view.unseen, seen.seed)
        ranked = _ranked(view, trials, self._allowances[effort], budget)
        return view, ranked[0].plan if ranked else None


def player(rules: Klondike) -> FairPlayer:
    return KlondikePlayer(rules)


def _ranked(
    view: SeenLayout, trials: Trials, allowance: Allowance, budget: Budget
) -> list[Runner[Plays]]:
    if view.can_look_for_free:
        # Knowing the stock costs nothing, so only safe cards are played before the next draw.
        return [Runner(plays) for plays in _find_plans(view, _PLANS_SHOWN, budget)]
    is_limited = view.layout.turns_left is not None
    runners = [_runner(plays, is_limited) for plays in _find_plans(view, allowance.plans, budget)]
    # Limited passes have many more decisions to make, and longer trials.
    allowed = allowance.race_trials // (3 if is_limited else 1)
    return race(runners, partial(_add_samples, trials, budget), allowed, cautiously=True)


def _runner(plays: Plays, is_limited: bool) -> Runner[Plays]:
    """With unlimited passes, the longer plan is mostly the worse, since it commits more cards.
    With limited ones, it is mostly worse to draw than to turn up a card.
    """
    points = 2 * (plays[-1] == DRAW_PLAY) if is_limited else len(plays)
    return Runner(plays, points * _HANDICAP, points * _FADING_HANDICAP)


def _add_samples(
    trials: Trials, budget: Budget, runners: list[Runner[Plays]], samples: int
) -> None:
    plans, scores = [runner.plan for runner in runners], [runner.scores for runner in runners]
    batch = max(1, _TRIALS_A_CHECK // len(runners))
    for done in range(0, samples, batch):
        trials.run(plans, scores, min(batch, samples - done))
        budget.check()


def _find_plans(view: SeenLayout, count: int, budget: Budget) -> list[Plays]:
    """Take-backs only where they show a card that no other plan does."""
    finder = PlanFinder(view.layout._replace(take_back=False), view.unseen)
    found = _run(finder, count, True, budget)
    if view.layout.take_back:
        finder = PlanFinder(view.layout, view.unseen)
        finder.passed_over = sum({shifts.card_of(plays[-1]) for plays in found})
        more = _run(finder, count // 2, not found, budget)
        found += [plays for plays in more if plays not in found]
    return found


def _run(finder: PlanFinder, count: int, needs_one: bool, budget: Budget) -> list[Plays]:
    is_done = finder.run(_NODES_A_PLAN * count, count)
    while needs_one and not (is_done or finder.plans) and finder.nodes < _MOST_NODES:
        budget.check()
        is_done = finder.run(BATCH, 1)
    return finder.plans


def _by_first_move(view: SeenLayout, ranked: list[Runner[Plays]]) -> dict[Line, Runner[Plays]]:
    """The best few that each begin with another move."""
    shown: dict[Line, Runner[Plays]] = {}
    for runner in ranked[: 3 * _PLANS_SHOWN]:
        line = view.line_of(runner.plan)
        if len(shown) < _PLANS_SHOWN and all(line[0] != other[0] for other in shown):
            shown[line] = runner
    return shown


def _terms(view: SeenLayout, effort: Effort, score: float) -> Terms:
    hidden = min(view.hidden_count / 21, 1)
    terms = trial_terms(score, hidden, (sum(view.layout.row) & view.unseen).bit_count() / 24)
    return terms if effort is Effort.NORMAL else (*terms, (f"hidden_at_{effort}", hidden))
