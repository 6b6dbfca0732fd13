"""Reviews a game as it could be known: the chances, what each move cost, and what was luck."""

from collections.abc import Iterator
from math import exp, prod, sqrt
from typing import NamedTuple

from solonqt.coach.fair.advice import advise
from solonqt.coach.fair.judging import Comparison, Mark, compare, telling_line
from solonqt.coach.fair.planning import verdict_on, weigh
from solonqt.coach.teaching.explanation import Explanation, explain_fairly
from solonqt.coach.turning_point import TurningPoint
from solonqt.core.moves import Move
from solonqt.core.state import State
from solonqt.engine.fair.player import Effort, Line, Plan
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Verdict
from solonqt.play.seen import Seen

MOST_CLOSE_LOOKS = 12  # They go to the moves that seemed to cost most.
_WORTH_A_CLOSE_LOOK = 0.04
_LEAST_CHANCE = 0.01
_LEAST_SCALE = 0.1  # A share of a smaller chance would be mostly noise.


class JudgedMove(NamedTuple):
    """The chance after it is the chance before, less `cost`, plus `luck`."""

    move: Move
    chance: float  # After it, and after any card that it showed.
    cost: float = 0.0  # The player's doing. Only a marked move has any.
    luck: float = 0.0  # The rest: mostly the doing of a card that the move showed.
    mark: Mark | None = None
    better: Explanation | None = None  # For a marked move.


class FairReview:
    """Run `work` to its end. The results can be read at any point."""

    def __init__(self, trail: list[Seen], budget: Budget) -> None:
        """`trail` is what had been seen at the deal and after each move."""
        self._trail, self._budget = trail, budget
        self._played = [seen.move for seen in trail[1:] if seen.move]
        self._effort = player_for(trail[0].rules).review_efforts[False]
        self._chances: list[float] = []
        self._compared: dict[int, Comparison] = {}  # By the position before the move.
        self._marked: dict[int, tuple[Comparison, Explanation]] = {}
        self._choices = 0
        self._in_circles = _in_circles(trail)
        # Once nothing is hidden, a few verdicts settle every position before and after them.
        self._first_open = next((at for at, seen in enumerate(trail) if seen.is_open), len(trail))
        self._proofs = TurningPoint(len(trail) - 1 - self._first_open)
        self.is_proved = self._first_open == 0  # Whether every chance so far is a proof.

    def work(self) -> Iterator[float]:
        """Yields the share that is done."""
        for position in range(len(self._trail)):
            self._look_at(position)
            yield 0.7 * (position + 1) / len(self._trail)
        costs = {at: found.cost for at, found in self._compared.items() if at not in self._marked}
        doubted = [at for at, cost in costs.items() if cost >= _WORTH_A_CLOSE_LOOK]
        doubted = sorted(doubted, key=lambda at: -costs[at])[:MOST_CLOSE_LOOKS]
        for order, position in enumerate(doubted, 1):
            self._look_closely_at(position)
            yield 0.7 + 0.3 * order / len(doubted)

    @property
    def opening_chance(self) -> float | None:
        return self._chances[0] if self._chances else None

    @property
    def moves(self) -> tuple[JudgedMove, ...]:
        """Those reached so far. Between new cards, estimates differ only by noise, and are held."""
        judged: list[JudgedMove] = []
        for position, estimate in enumerate(self._chances[1:]):
            before = judged[-1].chance if judged else self._chances[0]
            found, better = self._marked.get(position, (None, None))
            cost = min(before, found.cost) if found else 0.0
            if estimate:  # The game is not lost for certain.
                cost = min(cost, max(0.0, before - _LEAST_CHANCE))
            after = self._trail[position + 1]
            is_new = after.is_news or estimate in (0, 1) or (after.is_open and not cost)
            chance = estimate if is_new else before - cost
            luck = chance - (before - cost)
            move = self._played[position]
            judged.append(JudgedMove(move, chance, cost, luck, found and found.mark, better))
        return tuple(judged)

    @property
    def accuracy(self) -> int | None:
        """Out of 100. Each marked move takes off half of the share of the chances that it threw
        away, so a move that loses for certain halves it. None if there was never a choice.
        """
        shares = (found.cost / found.best.chance for found, _ in self._marked.values())
        kept = prod(1 - share / 2 for share in shares) * exp(-self._small_slips() / 2)
        return round(100 * kept) if self._choices else None

    def _small_slips(self) -> float:
        """The shares that the unmarked moves threw away, as far as their sum is beyond noise."""
        total = variance = 0.0
        for position, (best, played) in self._compared.items():
            if position not in self._marked:
                scale = max(best.chance, _LEAST_SCALE)
                total += (best.chance - played.chance) / scale
                variance += (best.error**2 + played.error**2) / scale**2
        return max(0.0, total - sqrt(variance))

    def _look_at(self, position: int) -> None:
        seen = self._trail[position]
        move = self._played[position] if position < len(self._played) else None
        if position in self._in_circles and not seen.is_news:
            self._chances.append(self._chances[-1])
            return
        if seen.is_open and self._is_settled(position, move):
            return
        advice = advise(seen, self._effort, self._budget)
        self._chances.append(self._chance(seen, advice.plans[0]) if advice.plans else advice.chance)
        if move is None or not advice.plans:
            return
        self._choices += len(seen.rules.legal_moves(seen.example)) > 1
        if move != advice.move and position not in self._in_circles:
            found = compare(seen, advice.plans[0], move, self._budget, closely=False)
            if seen.is_open and found.best.proved and found.mark:
                self._mark(position, found)
            self._compared[position] = found

    def _chance(self, seen: Seen, best: Plan) -> float:
        """After a new card it takes more samples, or their noise would pass for luck."""
        if seen.is_news and best.error:
            again = weigh(seen, [best.moves], self._effort, self._budget)[0]
            weight = best.error**2 / (best.error**2 + again.error**2)
            best = best._replace(chance=best.chance + weight * (again.chance - best.chance))
        return best.shown_chance

    def _is_settled(self, position: int, move: Move | None) -> bool:
        """Where nothing is hidden, only a move that provably loses a won game needs a look."""
        rules = self._trail[position].rules
        while (asked := self._proofs.question()) is not None:
            state = self._trail[self._first_open + asked].example
            self._proofs.answer(asked, verdict_on(rules, state, Effort.NORMAL, self._budget))
            self._budget.check(0)
        at = position - self._first_open
        if self._proofs.losing_move == at + 1:
            return False
        verdict = self._proofs.verdict(at)
        if verdict is not Verdict.UNKNOWN:
            self._chances.append(float(verdict is Verdict.WINNABLE))
            self._choices += move is not None and verdict is Verdict.WINNABLE
        elif at and self._proofs.verdict(at - 1) is Verdict.UNKNOWN:
            self._chances.append(self._chances[-1])
        else:
            plans = player_for(rules).weigh(self._trail[position], [()], Effort.QUICK, self._budget)
            self._chances.append(plans[0].shown_chance)
            self.is_proved = False
        return True

    def _look_closely_at(self, position: int) -> None:
        seen, move = self._trail[position], self._played[position]
        best, went_on = self._compared[position].best, self._until_news(position + 1)
        found = compare(seen, best, move, self._budget, closely=True, went_on=went_on)
        self._compared[position] = found
        if found.mark:
            self._mark(position, found)

    def _mark(self, position: int, found: Comparison) -> None:
        seen = self._trail[position]
        better = telling_line(seen, found, self._budget)
        self._marked[position] = found, explain_fairly(seen, better)

    def _until_news(self, position: int) -> Line:
        """The player's moves from `position` up to the next new card. Empty if none came."""
        for end in range(position + 1, len(self._trail)):
            if self._trail[end].is_news:
                return tuple(self._played[position:end])
        return ()


def _in_circles(trail: list[Seen]) -> set[int]:
    """The positions whose move lost nothing, since the game came back to where it had been."""
    last_at: dict[State, int] = {}
    found: set[int] = set()
    for position, seen in enumerate(trail):
        state = seen.rules.canonical(seen.state)
        found.update(range(last_at.get(state, position), position))
        last_at[state] = position
    return found
