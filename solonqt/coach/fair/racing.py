"""The method that the fair players of Golf, TriPeaks and Pyramid share.

Every way to the next new card is tried on the same samples of the unseen cards. The worse half is
dropped, and the rest are tried on more samples, until one is left.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil, log2, pow, sqrt
from typing import NamedTuple, Protocol

from solonqt import kernels
from solonqt.core.rules import Rules
from solonqt.engine.fair.player import Effort, FairPlayer, Line, Plan
from solonqt.engine.toolkit.budget import Budget
from solonqt.play.seen import Seen

_SCALE = {Effort.QUICK: 0.25, Effort.NORMAL: 1.0, Effort.DEEP: 8.0}
_SPEED = 1 if kernels.are_compiled() else 1 / 20
_FEWEST_SAMPLES = 2
_WEIGHING_SERIES = 100  # Apart from those of a race, which has one for each round.


class Score(NamedTuple):
    """What came of a line, summed over samples."""

    merit: float  # What lines are ranked by. A near miss may count for something.
    wins: float
    samples: int

    def plus(self, other: "Score") -> "Score":
        return Score(self.merit + other.merit, self.wins + other.wins, self.samples + other.samples)

    @property
    def rate(self) -> float:
        return self.wins / self.samples


class ChanceCurve(Protocol):
    def chance(self, rate: float, unseen: int) -> float: ...


class Calibration(NamedTuple):
    """From the share of trials won to the chance that the coach wins.

    The chosen line's share runs high by luck, so its odds are taken to a power below 1. The coach
    plays better than its trials do, and the more so the more cards are to come.
    """

    power: float
    factor: float  # Of the odds, for each unseen card.

    def chance(self, rate: float, unseen: int) -> float:
        winning = pow(rate, self.power) * pow(self.factor, unseen)
        return winning / (winning + pow(1 - rate, self.power))


class Contest(ABC):
    """A game's part of the method, for one position."""

    @abstractmethod
    def ways_on(self, line: Line) -> list[Line]:
        """`line`, carried on in each way to a new card or a win. Among equals the first is chosen.

        A line that has got there is its own only way. There is none if no win is possible.
        """

    @abstractmethod
    def scores(self, lines: Sequence[Line], series: int, samples: int) -> list[Score]:
        """On samples that are the same for every line, and that depend only on `series`."""


class RacingPlayer(FairPlayer):
    searches_again = True
    tries: int  # Of a line on a sample, for one decision at normal effort.

    def __init__(self, rules: Rules, calibration: ChanceCurve) -> None:
        super().__init__(rules)
        self._calibration = calibration
        self.calibrated = kernels.are_compiled()  # Interpreted, it takes too few samples.

    @abstractmethod
    def contest(self, seen: Seen, budget: Budget) -> Contest: ...

    def plans(self, seen: Seen, effort: Effort, budget: Budget) -> list[Plan]:
        contest = self.contest(seen, budget)
        lines = contest.ways_on(())
        if not lines:
            return []
        records = _race(contest, lines, self._tries(effort))
        best = next(iter(records.values()))
        # A line that dropped out is measured by its gap to the winner on the samples of both.
        return [
            self._plan(
                seen, line, best[-1].rate + own[-1].rate - best[len(own) - 1].rate, own[-1].samples
            )
            for line, own in records.items()
        ]

    def weigh(
        self, seen: Seen, lines: Sequence[Line], effort: Effort, budget: Budget
    ) -> list[Plan]:
        contest, tries = self.contest(seen, budget), self._tries(effort)
        whole: dict[Line, Line] = {}  # Each line, as the coach would carry it on.
        for line in lines:
            if ways := contest.ways_on(line):
                whole[line] = next(iter(_race(contest, ways, tries // 2))) if ways[1:] else ways[0]
        samples = max(_FEWEST_SAMPLES, tries // 3)
        scored = contest.scores(list(whole.values()), _WEIGHING_SERIES, samples)
        scores = dict(zip(whole, scored, strict=True))
        return [
            self._plan(seen, line, scores[line].rate, samples) if line in scores else Plan(line, 0)
            for line in lines
        ]

    def _tries(self, effort: Effort) -> int:
        return int(self.tries * _SCALE[effort] * _SPEED)

    def _plan(self, seen: Seen, line: Line, rate: float, samples: int) -> Plan:
        rate = min(1.0, max(0.0, rate))
        # As if there had been one more win and one more loss, so that the error is never 0.
        middle = (rate * samples + 1) / (samples + 2)
        error = sqrt(middle * (1 - middle) / samples)
        low, chance, high = (
            self._calibration.chance(each, len(seen.unseen))
            for each in (max(0, rate - error), rate, min(1, rate + error))
        )
        return Plan(line, chance, (high - low) / 2)


def _race(contest: Contest, lines: list[Line], tries: int) -> dict[Line, list[Score]]:
    """Best first, each line's score so far after each round that it took part in."""
    records: dict[Line, list[Score]] = {line: [] for line in lines}
    order = {line: index for index, line in enumerate(lines)}
    rounds = max(1, ceil(log2(len(lines))))
    running, dropped = lines, list[Line]()
    for series in range(rounds):
        # A line with no rival needs only its chance.
        samples = max(_FEWEST_SAMPLES, tries // rounds // (len(running) if lines[1:] else 4))
        for line, score in zip(running, contest.scores(running, series, samples), strict=True):
            records[line].append(score.plus(records[line][-1]) if series else score)
        running = sorted(running, key=lambda line: (-records[line][-1].merit, order[line]))
        half = ceil(len(running) / 2)
        running, dropped = running[:half], running[half:] + dropped
    return {line: records[line] for line in running + dropped}
