"""What a fair player is: it chooses its moves from only the cards that have been seen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from solonqt.core.moves import Move
from solonqt.core.rules import Rules
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.seen import Seen

Line = tuple[Move, ...]
Terms = tuple[tuple[str, float], ...]  # Named numbers, of which a curve makes a chance.


class Effort(StrEnum):
    """Each player turns it into counts of samples and positions, never into time."""

    QUICK = "quick"
    NORMAL = "normal"
    DEEP = "deep"


class Plan(NamedTuple):
    """Moves that are legal whatever the unseen cards are, and what they are worth."""

    moves: Line
    chance: float  # That the coach wins if it plays them and then plays on.
    error: float = 0.0  # The standard error of `chance`, from sampling.
    proved: bool = False  # Nothing is left to chance, so `chance` is 1 or 0.
    terms: Terms = ()  # What `chance` was reckoned from, so that its curve can be fitted.

    @property
    def move(self) -> Move:
        return self.moves[0]

    @property
    def shown_chance(self) -> float:
        """Only a proof is certain, however the samples fell."""
        return self.chance if self.proved else min(0.99, max(0.01, self.chance))


class FairPlayer(ABC):
    """Its answers depend only on `seen` and `effort`: it seeds its samples from `seen.seed`, and
    keeps nothing between calls that could change an answer.

    `budget` has no limit. A player calls its `check` every few milliseconds so that it can be
    cancelled, and takes a `part` of it for a search.
    """

    calibrated = False  # Whether its chances were measured to be honest under these rules.
    # The work that the exact solver gets where nothing is hidden, before this player is asked.
    exact_work = {Effort.QUICK: 60_000, Effort.NORMAL: 300_000, Effort.DEEP: 3_000_000}  # noqa: RUF012
    searches_again = False  # Whether the solver then gets several times more, for any win.
    # Of Review's look at every move, and of its close look at a few. A slow player sets them lower.
    review_efforts = (Effort.NORMAL, Effort.DEEP)
    # Whether `weigh` can undervalue a move that turns up a card, by going on badly from it.
    undervalues_turning = False

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        """The plans weighed, best first. None if nothing could still win.

        A plan ends with the first move that shows a new card or redeals, or with a win, or else
        with progress that cannot be undone. It is followed to its end, so play cannot circle.
        """

    @abstractmethod
    def weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
    ) -> list[Plan]:
        """A plan for each of `lines`, in order, all valued on the same samples.

        The samples are not those that `plans` chose by. A line may be any legal moves, wise or
        not, of which only the last may show a new card. It may be empty.
        """
