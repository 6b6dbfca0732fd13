"""How each game measures the ease of a deal. No measure depends on the machine."""

from collections import deque
from collections.abc import Collection
from functools import cache
from math import inf

from solonqt.challenges.deal_lists import Cutoffs, Grade
from solonqt.coach.simple_player import play_out
from solonqt.core.moves import Step
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.engine.registry import solve_within
from solonqt.engine.specialists.spider.codes import plain_move
from solonqt.engine.specialists.spider.costs import costs_for, varied
from solonqt.engine.specialists.spider.layout import SpiderLayout
from solonqt.engine.specialists.spider.visible import candidates
from solonqt.engine.toolkit.budget import MILLISECOND, Budget, GaveUp
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games.freecell import FreeCell
from solonqt.games.spider import Spider

GAMES_PLAYED = 16
WIN = 1000  # The ease that each game won adds.
# A Medium deal is won at least once, and an Easy one at least one time in four.
LEAST_CUTOFFS = Cutoffs(medium=WIN, easy=WIN * GAMES_PLAYED // 4)


def end_of_game(rules: Rules, opening: State, seed: int) -> State:
    """Where the simple player stops."""
    last = deque(play_out(rules, opening, seed), maxlen=1)
    return last[0].state if last else opening


class Grader:
    """Grades by the games of the simple player."""

    fixed_cutoffs: Cutoffs | None = None  # Otherwise they are set from a sample of deals.

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def ease(self, deal: int, budget: Budget) -> int:
        """WIN for each game that is won, plus up to WIN for how far the games get.

        The second part ranks the deals that are never won.
        """
        rules, opening = self.rules, self.rules.deal(deal)
        ends = [self.play(opening, seed, budget) for seed in range(GAMES_PLAYED)]
        cards_up = sum(map(rules.cards_up, ends))
        return WIN * sum(map(rules.is_won, ends)) + WIN * cards_up // (len(ends) * 52 * rules.packs)

    def is_worth_grading(
        self, deal: int, wanted: Collection[Grade], cutoffs: Cutoffs, budget: Budget
    ) -> bool:
        """A cheap sieve: where every wanted grade needs a win, the first game must be one."""
        needs_a_win = Grade.HARD not in wanted and cutoffs.medium >= WIN
        return not needs_a_win or self.rules.is_won(self.play(self.rules.deal(deal), 0, budget))

    def play(self, opening: State, seed: int, budget: Budget) -> State:
        """The end of one game."""
        budget.check()
        return end_of_game(self.rules, opening, seed)


class SpiderGrader(Grader):
    """The simple player never wins with four suits, so a narrow fair search plays instead.

    It is wider with more suits, as the people who choose them are better players.
    """

    rules: Spider
    _WIDTHS = {1: 1, 2: 6, 4: 24}  # noqa: RUF012

    def play(self, opening: State, seed: int, budget: Budget) -> State:
        rules, state = self.rules, opening
        costs, width = varied(costs_for("fair_play"), seed), self._WIDTHS[rules.suits]
        while not rules.is_won(state):
            has_rows = bool(state.piles[rules.stock].cards)
            found = candidates(
                SpiderLayout.visible(rules, state), has_rows, costs, width, 1, budget
            )
            if not found:
                break
            for move in found[0].moves:
                step = rules.play(state, plain_move(move))
                assert isinstance(step, Step)
                state = step.state
        return state


class FreeCellGrader(Grader):
    """Nothing is hidden, so a deal is as hard as it is tight.

    Ease is WIN for each cell that a win can do without, or 0 if it needs more than two.
    """

    fixed_cutoffs = Cutoffs(medium=2 * WIN, easy=3 * WIN)

    def ease(self, deal: int, budget: Budget) -> int:
        """Raises GaveUp for the rare deal that the solver cannot settle."""
        return self._ease(deal, budget, inf)

    def is_worth_grading(
        self, deal: int, wanted: Collection[Grade], cutoffs: Cutoffs, budget: Budget
    ) -> bool:
        try:
            return cutoffs.grade(self._ease(deal, budget, 100 * MILLISECOND)) in wanted
        except GaveUp:
            return False

    def _ease(self, deal: int, budget: Budget, work: float) -> int:
        for cells in (1, 2):
            rules = _with_cells(cells)
            verdict = solve_within(rules, rules.deal(deal), budget.part(work, any_win=True)).verdict
            if verdict is Verdict.UNKNOWN:
                raise GaveUp
            if verdict is Verdict.WINNABLE:
                return WIN * (len(self.rules.cells) - cells)
        return 0


@cache
def _with_cells(count: int) -> FreeCell:
    class FewerCells(FreeCell):
        places = FreeCell.places[:count] + FreeCell.places[len(FreeCell().cells) :]

    return FewerCells()


_GRADERS = {"spider": SpiderGrader, "freecell": FreeCellGrader}


def grader_for(rules: Rules) -> Grader:
    return _GRADERS.get(rules.name, Grader)(rules)
