"""Plays Canfield without seeing the reserve or the stock, as docs/solver-canfield.md describes."""

from solonqt.engine.fair.player import Effort, FairPlayer, Plan
from solonqt.engine.fair.race import Contest, RacingPlayer
from solonqt.engine.specialists.canfield.chances import CURVES, UNFITTED
from solonqt.engine.specialists.canfield.contest import CanfieldContest, can_look_for_free
from solonqt.engine.toolkit.budget import Budget
from solonqt.games.canfield import Canfield
from solonqt.play.seen import Seen


class CanfieldPlayer(RacingPlayer):
    rules: Canfield

    def __init__(self, rules: Canfield) -> None:
        curve = CURVES.get((rules.draw, rules.pass_limit, rules.partial_runs), UNFITTED)
        super().__init__(rules, curve)
        self.calibrated &= curve is not UNFITTED
        self.tries = 300 if rules.pass_limit else 600

    def contest(self, seen: Seen, budget: Budget) -> Contest:
        return CanfieldContest(self.rules, seen, budget)

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        if effort is Effort.NORMAL and can_look_for_free(self.rules, seen, seen.state):
            effort = Effort.QUICK  # There is nothing to choose, only a chance to tell.
        return super().plans(seen, effort, budget)


def player(rules: Canfield) -> FairPlayer:
    return CanfieldPlayer(rules)
