"""How hard a deal is, and fresh winnable deals of a given grade."""

from collections import deque
from collections.abc import Callable

from solonqt.challenges.deal_lists import Cutoffs, Grade, grade_cutoffs
from solonqt.coach.simple_player import play_out
from solonqt.core.rules import Rules
from solonqt.core.shuffle import random_deal
from solonqt.core.state import State
from solonqt.solver.registry import solve
from solonqt.solver.toolkit.budget import Budget, GaveUp
from solonqt.solver.toolkit.solution import Verdict

GAMES_PLAYED = 16
WIN = 1000  # The ease that each game won adds.
QUICK_PROOF = 0.25  # Seconds. A deal that takes longer to prove would keep its hints waiting.
# A Medium deal is won at least once, and an Easy one at least one time in four.
LEAST_CUTOFFS = Cutoffs(medium=WIN, easy=WIN * GAMES_PLAYED // 4)


def ease(rules: Rules, deal: int, check: Callable[[], None] = lambda: None) -> int:
    """WIN for each game that the simple player wins, plus up to WIN for how far it gets.

    The second part ranks the deals that it never wins.
    """
    opening = rules.deal(deal)
    wins = cards_up = 0
    for seed in range(GAMES_PLAYED):
        check()
        end = end_of_game(rules, opening, seed)
        wins += rules.is_won(end)
        cards_up += rules.cards_up(end)
    return WIN * wins + WIN * cards_up // (GAMES_PLAYED * 52 * rules.packs)


def end_of_game(rules: Rules, opening: State, seed: int) -> State:
    """Where the simple player stops."""
    last = deque(play_out(rules, opening, seed), maxlen=1)
    return last[0].state if last else opening


def wins_first_game(rules: Rules, deal: int) -> bool:
    """A cheap sieve for the deals that the simple player wins, which are rare in some games."""
    return rules.is_won(end_of_game(rules, rules.deal(deal), 0))


def grade(rules: Rules, deal: int) -> Grade:
    return cutoffs_for(rules).grade(ease(rules, deal))


def find_deal(
    rules: Rules, grade: Grade, seconds: float, cancelled: Callable[[], bool] = lambda: False
) -> int | None:
    """A random deal of this grade that is proved winnable, if one turns up in `seconds` of CPU."""
    budget = Budget(seconds, cancelled)
    cutoffs = cutoffs_for(rules)
    needs_wins = grade is not Grade.HARD and cutoffs.medium >= WIN
    try:
        while True:
            budget.check()
            deal = random_deal()
            if needs_wins and not wins_first_game(rules, deal):
                continue
            limit = min(QUICK_PROOF, seconds - budget.spent)
            if (
                solve(rules, rules.deal(deal), limit, cancelled).verdict is Verdict.WINNABLE
                and cutoffs.grade(ease(rules, deal, budget.check)) is grade
            ):
                return deal
    except GaveUp:
        return None


def cutoffs_for(rules: Rules) -> Cutoffs:
    return grade_cutoffs(rules) or LEAST_CUTOFFS
