"""Reviews a game as it could be known: the chances, what each decision cost, and what was luck."""

from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from solonqt.coach.decisions import (
    decisions_in,
    ends_in_a_look,
    has_a_choice,
    headway_in,
    is_safe_play,
    play_of,
    with_stock_as_drawn,
)
from solonqt.coach.fair.better_line import line_to_show
from solonqt.coach.fair.judging import (
    WORTH_A_CLOSE_LOOK,
    Comparison,
    Mark,
    Stake,
    accuracy,
    close_look,
    compare,
    first_look,
)
from solonqt.coach.fair.planning import carried_on, plans_for, steadied, verdict_on
from solonqt.coach.teaching.explanation import Explanation
from solonqt.coach.teaching.marks import MarkedDecision, Praise, mark_decision, risky_steps
from solonqt.coach.teaching.why import praise
from solonqt.coach.turning_point import TurningPoint
from solonqt.core.moves import DRAW, Move
from solonqt.engine.fair.player import Effort, Line, Plan
from solonqt.engine.registry import player_for
from solonqt.engine.toolkit.budget import Budget
from solonqt.engine.toolkit.solution import Verdict
from solonqt.play.history import History
from solonqt.play.seen import Seen, seen_through

MOST_CLOSE_LOOKS = 10  # They go to the decisions that seemed to cost most.
MOST_PRAISED = 3
_MOST_TEMPTATIONS = 12  # Obvious moves that are tried, to see whether it was hard to resist them.
_LEAST_CHANCE = 0.01
# A position is hopeless below both this chance and this share of the game's best.
_HOPELESS, _HOPELESS_SHARE = 0.03, 0.1


class JudgedMove(NamedTuple):
    """The chance after it is the chance before, less `cost`, plus `luck`."""

    move: Move
    chance: float  # After it, and after any card that it showed.
    cost: float = 0.0  # The player's doing. Only a decision that clearly cost something has any.
    luck: float = 0.0  # The rest: mostly the doing of a card that the move showed.
    marked: MarkedDecision | None = None  # Its lines start just before this move.
    praise: Praise | None = None

    @property
    def mark(self) -> Mark | None:
        return self.marked.mark if self.marked else None

    @property
    def better(self) -> Explanation | None:
        return self.marked.instead if self.marked else None


class FairReview:
    """Run `work` to its end. The results can be read at any point.

    A lead-up can be taken back, so a decision is judged in the position just before its last move.
    """

    def __init__(self, trail: list[Seen], budget: Budget) -> None:
        """`trail` is what had been seen at the deal and after each move."""
        self._trail, self._budget, self._rules = trail, budget, trail[0].rules
        self._played = [seen.move for seen in trail[1:] if seen.move]
        self._effort = player_for(self._rules).review_efforts[False]
        self._chances: list[float] = []
        self._headway = headway_in(trail)
        # These go by the position before a decision's last move.
        self._decisions = [decision.number - 1 for decision in decisions_in(trail)]
        self._compared: dict[int, Comparison] = {}  # The unforced ones that had something at stake.
        self._costs: dict[int, float] = {}
        self._marked: dict[int, MarkedDecision] = {}
        self._praised: dict[int, Praise] = {}
        # Once nothing is hidden, a few verdicts settle every position before and after them.
        self._first_open = next((at for at, seen in enumerate(trail) if seen.is_open), len(trail))
        self._proofs = TurningPoint(len(trail) - 1 - self._first_open)
        self.is_proved = self._first_open == 0  # Whether every chance so far is a proof.

    def work(self) -> Iterator[float]:
        """Yields the share that is done."""
        for position, seen in enumerate(self._trail):
            self._chances.append((self._proved if seen.is_open else self._estimated)(position))
            if position in self._decisions:
                self._look_at(position)
            yield 0.6 * (position + 1) / len(self._trail)
        costs = {at: found.cost for at, found in self._compared.items()}
        doubted = [at for at, cost in costs.items() if cost >= WORTH_A_CLOSE_LOOK]
        doubted = sorted(doubted, key=lambda at: -costs[at])[:MOST_CLOSE_LOOKS]
        for order, position in enumerate(doubted, 1):
            self._look_closely_at(position)
            yield 0.6 + 0.3 * order / len(doubted)

    def find_praise(self) -> None:
        """After `work`. A decision was hard if the most inviting move would have been a mistake."""
        looks = dict(islice(self._temptations(), _MOST_TEMPTATIONS))
        for position in sorted(looks, key=lambda at: -looks[at][1])[:MOST_PRAISED]:
            (obvious, gain), seen = looks[position], self._trail[position]
            if 100 * gain < Mark.MISTAKE:
                break
            own = self._compared[position].played
            found = compare(seen, own, obvious, self._budget, closely=True)
            if found.mark and found.mark >= Mark.MISTAKE:
                words = praise(seen, self._plan_played(position), obvious)
                # A temptation may stay on the table for many decisions.
                if all(each.why.cards != words.cards for each in self._praised.values()):
                    self._praised[position] = Praise(obvious, found.cost, words)

    @property
    def opening_chance(self) -> float | None:
        return self._chances[0] if self._chances else None

    @property
    def moves(self) -> tuple[JudgedMove, ...]:
        """Those reached so far. Between new cards, estimates differ only by noise, and are held."""
        judged: list[JudgedMove] = []
        for position, estimate in enumerate(self._chances[1:]):
            before = judged[-1].chance if judged else self._chances[0]
            cost = min(before, self._costs.get(position, 0.0))
            if estimate:  # The game is not lost for certain.
                cost = min(cost, max(0.0, before - _LEAST_CHANCE))
            after = self._trail[position + 1]
            is_new = after.is_news or estimate in (0, 1) or (after.is_open and not cost)
            chance = estimate if is_new else before - cost
            luck = chance - (before - cost)
            said = self._marked.get(position), self._praised.get(position)
            judged.append(JudgedMove(self._played[position], chance, cost, luck, *said))
        return tuple(judged)

    def accuracy(self, given_up: float = 0.0) -> int | None:
        """Out of 100, after `work`. Giving up a chance counts as one more decision."""
        stakes = [
            Stake(best.chance, played.chance, at + 1 in self._headway, is_clear=at in self._costs)
            for at, (best, played) in self._compared.items()
        ]
        return accuracy([*stakes, Stake(given_up, 0.0, is_clear=True)])

    def given_up(self) -> float:
        """The chance that stopping at the last move lets go. A game not begun is not given up."""
        last = self._trail[-1]
        if not self._played or self._rules.is_won(last.state):
            return 0.0
        if self._proofs.last_winnable is not None:
            # A sure win was let go, though the solver may not know at which move.
            losing = self._proofs.losing_move
            return float(not losing or self._first_open + losing - 1 not in self._compared)
        if last.is_open:  # The chance may be a guess, and the coach's own search goes further.
            may_win = self._chances[-1] and plans_for(last, Effort.NORMAL, self._budget)
            return self._chances[-1] if may_win else 0.0
        plans = plans_for(last, self._effort, self._budget)
        return plans[0].chance if plans and not self._is_hopeless(plans[0].chance) else 0.0

    def as_plain_data(self) -> dict[str, Any]:
        """The fields of `review --json`, after `work`."""
        marks = [
            {
                "number": position + 1,
                "move": str(self._played[position]),
                "mark": marked.mark.name.lower(),
                "cost": round(marked.cost, 4),
                "better": [str(move) for move in marked.better],
                "habit": marked.why.habit and str(marked.why.habit),
                "why": str(marked.why.words),
            }
            for position, marked in sorted(self._marked.items())
        ]
        return {"accuracy": self.accuracy(self.given_up()), "marks": marks}

    def _estimated(self, position: int) -> float:
        """After a new card it takes more samples, or their noise would pass for luck."""
        seen = self._trail[position]
        if not seen.is_news and position - 1 not in self._decisions:
            return self._chances[-1]
        plans = plans_for(seen, self._effort, self._budget)
        if not plans:
            return float(self._rules.is_won(seen.state))
        best = plans[0]
        if seen.is_news and not self._is_hopeless(best.chance):
            best = steadied(seen, best, self._effort, self._budget)
        return best.shown_chance

    def _proved(self, position: int) -> float:
        """Where the solver cannot decide, it is the fair player's guess."""
        while (asked := self._proofs.question()) is not None:
            state = self._trail[self._first_open + asked].example
            self._proofs.answer(asked, verdict_on(self._rules, state, Effort.NORMAL, self._budget))
            self._budget.check(0)
        at = position - self._first_open
        verdict = self._proofs.verdict(at)
        if verdict is not Verdict.UNKNOWN:
            return float(verdict is Verdict.WINNABLE)
        if at and self._proofs.verdict(at - 1) is Verdict.UNKNOWN:
            return self._chances[-1]
        self.is_proved = False
        seen = self._trail[position]
        return player_for(self._rules).weigh(seen, [()], Effort.QUICK, self._budget)[0].shown_chance

    def _is_hopeless(self, chance: float) -> bool:
        return chance <= min(_HOPELESS, _HOPELESS_SHARE * max(self._chances, default=0.0))

    def _look_at(self, position: int) -> None:
        seen, line = self._trail[position], (self._played[position],)
        if self._is_hopeless(self._chances[position]) or is_safe_play(seen, line):
            return
        at = position - self._first_open
        if not seen.is_open:
            found = first_look(seen, line, self._budget) if has_a_choice(seen) else None
        elif self._proofs.verdict(at + 1) is Verdict.WINNABLE:
            wins = Plan(line, 1.0, proved=True)
            found = Comparison(wins, wins) if has_a_choice(seen) else None
        elif self._proofs.losing_move == at + 1:
            plans = plans_for(seen, Effort.NORMAL, self._budget)
            loses = Plan(line, 0.0, proved=True)
            found = Comparison(plans[0], loses) if plans and plans[0].proved else None
        else:
            found = None  # Where nothing is hidden, only a proof is trusted.
        if found:
            self._compared[position] = found

    def _look_closely_at(self, position: int) -> None:
        seen, line = self._trail[position], (self._played[position],)
        found = self._compared[position]
        if not seen.is_open:
            found = close_look(seen, line, found, self._budget, self._until_news(position + 1))
        self._compared[position] = found
        marked = mark_decision(seen, line, found, self._budget, self._played_next(position))
        if marked and ends_in_a_look(self._rules, marked.better):
            marked = self._after_the_look(position, marked)
        if marked:
            self._marked[position] = marked
        if found.mark:
            self._costs[position] = marked.cost if marked else found.cost

    def _after_the_look(self, position: int, marked: MarkedDecision) -> MarkedDecision | None:
        """A look is no decision, so it is carried on through the cards that the player drew next.

        If they are too few, only a serious mark is kept, and only if the player did not look next.
        """
        later = with_stock_as_drawn(self._trail[position:])
        for plan in carried_on(later, marked.better, self._effort, self._budget):
            if line := line_to_show(later, marked.played, plan, self._played_next(position)):
                return marked._replace(better=line)
        looked_next = self._played[position + 1 : position + 2] == [DRAW]
        return marked if marked.mark >= Mark.MISTAKE and not looked_next else None

    def _temptations(self) -> Iterator[tuple[int, tuple[Line, float]]]:
        """Where a good decision passed over the obvious one: that one, and its likely cost."""
        for position, found in self._compared.items():
            seen = self._trail[position]
            if found.cost >= WORTH_A_CLOSE_LOOK or 100 * found.best.chance < Mark.MISTAKE:
                continue
            own = play_of(self._rules, seen.foresee((self._played[position],))[0])
            for step in risky_steps(seen)[:1]:
                if play_of(self._rules, step) not in (own, self._played_next(position)):
                    look = compare(seen, found.played, (step.move,), self._budget, closely=False)
                    yield position, ((step.move,), look.cost)

    def _plan_played(self, position: int) -> Line:
        """The decision and the coach's way on from it, or the player's if nothing is hidden."""
        own = self._compared[position].played
        return tuple(self._played[position:]) if self._trail[position].is_open else own.moves

    def _played_next(self, position: int) -> Hashable:
        for later in self._decisions:
            if later > position:
                return play_of(self._rules, self._trail[later].foresee((self._played[later],))[0])
        return None

    def _until_news(self, position: int) -> Line:
        """The player's moves from `position` up to the next new card. Empty if none came."""
        for end in range(position + 1, len(self._trail)):
            if self._trail[end].is_news:
                return tuple(self._played[position:end])
        return ()


def fair_review(history: History) -> FairReview:
    """With its work done. That is counted in work and not in time, so it is repeatable."""
    review = FairReview(seen_through(history), Budget())
    for _ in review.work():
        pass
    return review
