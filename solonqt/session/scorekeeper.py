"""Counts results, and knows the running scores: the Vegas total and the round of Golf."""

from collections.abc import Iterable
from datetime import datetime

from solonqt.play.attempt import Attempt
from solonqt.results.result import Result
from solonqt.session.change import Outcome
from solonqt.storage.ledger import Ledger
from solonqt.storage.saves import Saves


class Scorekeeper:
    def __init__(self, ledger: Ledger, saves: Saves) -> None:
        self.wins = 0  # Since launch.
        self.losses = 0
        self._ledger, self._saves = ledger, saves

    def is_counted(self, attempt: Attempt) -> bool:
        return self._ledger.has_counted(attempt.history.rules.name, attempt.id)

    def owes_stake(self, attempt: Attempt) -> bool:
        """Whether its dollars have yet to join the Vegas total."""
        joins = attempt.cumulative and attempt.history.rules.scoring.in_dollars
        return joins and not attempt.practice and not self.is_counted(attempt)

    def count(self, attempt: Attempt) -> Outcome:
        result = Result.of(attempt, datetime.now())
        records = self._ledger.count(result)
        self._saves.drop_parked(result.game)
        holes = self._holes(attempt) if attempt.in_round else []
        self.wins += result.won
        self.losses += not (result.won or holes)  # An uncleared hole is a score, and no failure.
        return Outcome(result, records, tuple(holes))

    def close(self, attempt: Attempt) -> Outcome | None:
        """It is played no further: a loss if a move was made. Its Vegas stake is paid anyway."""
        if attempt.at_stake:
            return self.count(attempt)
        if self.owes_stake(attempt):
            self._ledger.charge(attempt)
        return None

    def vegas_total(self, game: str, unfinished: Iterable[Attempt]) -> int:
        stakes = sum(each.score or 0 for each in unfinished if self.owes_stake(each))
        return self._ledger.statistics.games[game].bank + stakes

    def scorecard(self, attempt: Attempt) -> list[int | None]:
        """The holes of the round, ending with the one in play: None if this deal is no hole."""
        length = attempt.history.rules.scorecard_holes
        if not length:
            return []
        done: list[int | None] = [*self._holes(attempt)]
        if self.is_counted(attempt):
            return done
        return [*(done if len(done) < length else []), attempt.score if attempt.in_round else None]

    def _holes(self, attempt: Attempt) -> list[int]:
        return self._ledger.statistics.games[attempt.history.rules.name].scorecard
