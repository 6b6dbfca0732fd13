"""Plays Klondike without seeing the face-down cards. docs/fair-klondike.md has the method."""

from collections.abc import Sequence
from typing import NamedTuple

from solonqt import kernels
from solonqt.core.moves import DRAW
from solonqt.engine.fair.player import Effort, FairPlayer, Line, Plan
from solonqt.engine.specialists.klondike import shifts
from solonqt.engine.specialists.klondike.card_sets import bit_of
from solonqt.engine.specialists.klondike.chances import CURVES, chance_of
from solonqt.engine.specialists.klondike.deciding import BATCH
from solonqt.engine.specialists.klondike.plan_finder import PlanFinder
from solonqt.engine.specialists.klondike.race import Runner, add_samples, race
from solonqt.engine.specialists.klondike.seen_layout import DRAW_PLAY, SeenLayout, Way
from solonqt.engine.specialists.klondike.trials import Trials
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.klondike import Klondike
from solonqt.play.seen import Seen


class Allowance(NamedTuple):
    ways: int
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
_NODES_A_WAY = 64
_MOST_NODES = 400_000  # While no way at all is found.
_PLANS_SHOWN = 4


class KlondikePlayer(FairPlayer):
    rules: Klondike
    review_efforts = (Effort.QUICK, Effort.NORMAL)

    def __init__(self, rules: Klondike) -> None:
        super().__init__(rules)
        self.calibrated = kernels.are_compiled() and (rules.draw, rules.pass_limit) in CURVES
        self._allowances = _ALLOWANCES if kernels.are_compiled() else _INTERPRETED_ALLOWANCES

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        view, allowance = SeenLayout.of(self.rules, seen), self._allowances[effort]
        trials = Trials(view.layout, view.unseen, seen.seed)
        shown = _by_first_move(view, _ranked(view, trials, allowance, budget))
        if not shown:
            return []
        # A way that dropped out early has few samples, and unlucky ones. So it gets new ones.
        fresh = [Runner(runner.way) for runner in shown.values()]
        add_samples(trials, fresh, allowance.samples // 3, budget)
        best = next(iter(shown.values()))
        best.scores += fresh[0].scores
        add_samples(trials, [best], allowance.samples - len(best.scores), budget)
        plans: list[Plan] = []
        for line, runner in zip(shown, fresh, strict=True):
            score = best.mean + min(0, runner.mean - fresh[0].mean)
            error = runner.error if plans else best.error
            plans.append(_plan(view, line, score, error, effort))
        return plans

    def weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
    ) -> list[Plan]:
        start = SeenLayout.of(self.rules, seen)
        plans: list[Plan] = []
        for line in lines:
            view, way = self._as_way(seen, start, line, effort, budget)
            if way is None:
                plans.append(Plan(line, float(self.rules.is_won(view.state))))
                continue
            runner = Runner(way)
            trials = Trials(view.layout, view.unseen, seen.seed ^ 1)
            add_samples(trials, [runner], self._allowances[effort].weighing_samples, budget)
            plans.append(_plan(view, line, runner.mean, runner.error, effort))
        return plans

    def _as_way(
        self, seen: Seen, start: SeenLayout, line: Line, effort: Effort, budget: Budget
    ) -> tuple[SeenLayout, Way | None]:
        """A position on the line, and the way from it to the next new card, if there is one."""
        last = seen.foresee(line)[-1] if line else None
        if last and seen.learns_from(last):
            if last.move == DRAW:
                return start.after(line[:-1]), (DRAW_PLAY,)
            play = shifts.play_of(bit_of(last.cards[0]), last.move.target == "F", 0)
            return start.after(line[:-1]), (play,)
        view = start.after(line)
        trials = Trials(view.layout, view.unseen, seen.seed)
        ranked = _ranked(view, trials, self._allowances[effort], budget)
        return view, ranked[0].way if ranked else None


def player(rules: Klondike) -> FairPlayer:
    return KlondikePlayer(rules)


def _ranked(view: SeenLayout, trials: Trials, allowance: Allowance, budget: Budget) -> list[Runner]:
    if view.can_look_for_free:
        # Knowing the stock costs nothing, so only safe cards are played before the next draw.
        ways = _find_ways(view, _PLANS_SHOWN, budget)
        return [Runner(way) for way in ways]
    ways = _find_ways(view, allowance.ways, budget)
    is_limited = view.layout.turns_left is not None
    # Limited passes have many more decisions to make, and longer trials.
    most_trials = allowance.race_trials // (3 if is_limited else 1)
    return race(trials, ways, is_limited, most_trials, budget)


def _find_ways(view: SeenLayout, count: int, budget: Budget) -> list[Way]:
    """Take-backs only where they show a card that no other way does."""
    finder = PlanFinder(view.layout._replace(take_back=False), view.unseen)
    ways = _run(finder, count, True, budget)
    if view.layout.take_back:
        finder = PlanFinder(view.layout, view.unseen)
        finder.passed_over = sum({shifts.card_of(way[-1]) for way in ways})
        ways += [way for way in _run(finder, count // 2, not ways, budget) if way not in ways]
    return ways


def _run(finder: PlanFinder, count: int, needs_one: bool, budget: Budget) -> list[Way]:
    is_done = finder.run(_NODES_A_WAY * count, count)
    while needs_one and not (is_done or finder.plans) and finder.nodes < _MOST_NODES:
        budget.check()
        is_done = finder.run(BATCH, 1)
    return finder.plans


def _by_first_move(view: SeenLayout, ranked: list[Runner]) -> dict[Line, Runner]:
    """The best few that each begin with another move."""
    shown: dict[Line, Runner] = {}
    for runner in ranked[: 3 * _PLANS_SHOWN]:
        line = view.line_of(runner.way)
        if len(shown) < _PLANS_SHOWN and all(line[0] != other[0] for other in shown):
            shown[line] = runner
    return shown


def _plan(view: SeenLayout, line: Line, score: float, error: float, effort: Effort) -> Plan:
    low, chance, high = (chance_of(view, score + step * error, effort) for step in (-1, 0, 1))
    return Plan(line, chance, (high - low) / 2)
