"""How hard a deal is, and fresh winnable deals of a given grade. docs/deals.md has the method."""

from collections.abc import Callable, Generator

from solonqt.challenges.deal_lists import Cutoffs, Grade, grade_cutoffs
from solonqt.coach.disorder import disorder_for
from solonqt.coach.simple_player import play_out
from solonqt.core.rules import Rules
from solonqt.core.shuffle import random_deal
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import MILLISECOND, Budget, GaveUp
from solonqt.engine.toolkit.solution import Verdict

GAMES_PLAYED = 8
WIN = 1000  # The ease that each game won adds.
QUICK_PROOF = 250 * MILLISECOND  # A deal that takes more work would keep its hints waiting.
_WITHOUT_A_LIST = Cutoffs(medium=WIN, easy=WIN * GAMES_PLAYED // 2)


def ease(rules: Rules, deal: int, budget: Budget | None = None) -> int:
    """WIN for each game that the simple player wins, and up to WIN for how far its games get.

    The second part ranks the deals that it never wins. Neither depends on the machine.
    """
    work = _measure_ease(rules, deal)
    while True:
        try:
            next(work)
        except StopIteration as end:
            return int(end.value)
        if budget:
            budget.check(0)


def grade(rules: Rules, deal: int, budget: Budget | None = None) -> Grade:
    return _cutoffs(rules).grade(ease(rules, deal, budget))


def grade_in_slices(rules: Rules, deal: int) -> Generator[None, None, Grade]:
    """It pauses after every move of the simple player, so a window can do it between events."""
    return _cutoffs(rules).grade((yield from _measure_ease(rules, deal)))


def _cutoffs(rules: Rules) -> Cutoffs:
    return grade_cutoffs(rules) or _WITHOUT_A_LIST


def _measure_ease(rules: Rules, deal: int) -> Generator[None, None, int]:
    opening, disorder, wins, left = rules.deal(deal), disorder_for(rules), 0, 0
    for seed in range(GAMES_PLAYED):
        end = opening
        for step in play_out(rules, opening, seed):
            end = step.state
            yield
        wins += rules.is_won(end)
        left += 0 if rules.is_won(end) else disorder(end)
    cleared = WIN - WIN * left // (GAMES_PLAYED * disorder(opening))
    return WIN * wins + min(max(cleared, 0), WIN - 1)


def find_deal(
    rules: Rules, wanted: Grade, seconds: float, cancelled: Callable[[], bool] = lambda: False
) -> int | None:
    """A random deal of this grade that is proved winnable, if one turns up in `seconds` of CPU."""
    budget = Budget(seconds, cancelled)
    try:
        while True:
            budget.check()
            deal, proof = random_deal(), budget.part(QUICK_PROOF, any_win=True)
            if is_proved(rules, deal, proof) and grade(rules, deal, budget) is wanted:
                return deal
    except GaveUp:
        return None


def is_proved(rules: Rules, deal: int, budget: Budget) -> bool:
    return solve_within(rules, rules.deal(deal), budget).verdict is Verdict.WINNABLE
