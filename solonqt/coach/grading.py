"""How hard a deal is, and fresh winnable deals of a given grade."""

from collections.abc import Callable

from solonqt.challenges.deal_lists import Cutoffs, Grade, grade_cutoffs
from solonqt.coach.graders import LEAST_CUTOFFS, grader_for
from solonqt.coach.graders import end_of_game as end_of_game
from solonqt.core.rules import Rules
from solonqt.core.shuffle import random_deal
from solonqt.engine.registry import solve_within
from solonqt.engine.toolkit.budget import MILLISECOND, Budget, GaveUp
from solonqt.engine.toolkit.solution import Verdict

QUICK_PROOF = 250 * MILLISECOND  # A deal that takes more work would keep its hints waiting.


def ease(rules: Rules, deal: int) -> int:
    return grader_for(rules).ease(deal, Budget())


def grade(rules: Rules, deal: int) -> Grade:
    return cutoffs_for(rules).grade(ease(rules, deal))


def find_deal(
    rules: Rules, grade: Grade, seconds: float, cancelled: Callable[[], bool] = lambda: False
) -> int | None:
    """A random deal of this grade that is proved winnable, if one turns up in `seconds` of CPU."""
    budget = Budget(seconds, cancelled)
    grader, cutoffs = grader_for(rules), cutoffs_for(rules)
    try:
        while True:
            budget.check()
            deal = random_deal()
            if (
                grader.is_worth_grading(deal, [grade], cutoffs, budget)
                and is_proved(rules, deal, budget.part(QUICK_PROOF, any_win=True))
                and cutoffs.grade(grader.ease(deal, budget)) is grade
            ):
                return deal
    except GaveUp:
        return None


def is_proved(rules: Rules, deal: int, budget: Budget) -> bool:
    return solve_within(rules, rules.deal(deal), budget).verdict is Verdict.WINNABLE


def cutoffs_for(rules: Rules) -> Cutoffs:
    return grade_cutoffs(rules) or grader_for(rules).fixed_cutoffs or LEAST_CUTOFFS
