"""Counts results and goals, and knows the running scores: the Vegas total and the round of Golf."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime

from solonqt.core.moves import Move
from solonqt.play.attempt import Aid, Attempt
from solonqt.play.challenge_names import is_goal
from solonqt.play.history import History
from solonqt.records import RecordError, read_record
from solonqt.results.history_lines import StoredMark
from solonqt.results.result import Result
from solonqt.session.change import Outcome
from solonqt.storage.ledger import Ledger
from solonqt.storage.saves import Saves


class Scorekeeper:
    def __init__(self, ledger: Ledger, saves: Saves) -> None:
        self.wins = 0  # Since launch.
        self.losses = 0
        self.last_turn_met_goal = False
        self._ledger, self._saves = ledger, saves
        # Reviews of games that have yet to count, by attempt id: their moves, accuracy and marks.
        self._early_reviews: dict[str, tuple[list[Move], int, Sequence[StoredMark]]] = {}

    def is_counted(self, attempt: Attempt) -> bool:
        return self._ledger.has_counted(attempt.id)

    def owes_stake(self, attempt: Attempt) -> bool:
        """Whether its dollars have yet to join the Vegas total."""
        joins = attempt.cumulative and attempt.history.rules.scoring.in_dollars
        return joins and not attempt.practice and not self.is_counted(attempt)

    def count(self, attempt: Attempt) -> Outcome:
        result = Result.of(attempt, datetime.now())
        records = self._ledger.count(result)
        self._saves.drop_parked(result.game)
        if review := self._early_reviews.pop(attempt.id, None):
            self.keep_accuracy(attempt.id, *review)
        holes = self._holes(attempt) if attempt.in_round else []
        if result.is_tallied:
            self.wins += result.won
            self.losses += not (result.won or holes)  # An uncleared hole is a score, not a failure.
        return Outcome(result, records, tuple(holes))

    def close(self, attempt: Attempt) -> Outcome | None:
        """It is played no further: a loss if a move was made. Its Vegas stake is paid anyway."""
        if attempt.at_stake:
            return self.count(attempt)
        if self.owes_stake(attempt):
            self._ledger.charge(attempt)
        return None

    def follow_goal(self, attempt: Attempt, new_moves: int, *, by_coach: bool) -> None:
        """After each turn. If the coach plays before the goal is met, this try becomes practice."""
        self.last_turn_met_goal = False
        if is_goal(attempt.challenge) and not attempt.practice:
            met_at = _move_that_meets_goal(attempt.challenge, attempt.history)
            if met_at and met_at <= attempt.history.move_count - new_moves:
                return
            if by_coach:
                attempt.practice = True
            elif met_at:
                self._ledger.meet_challenge(attempt.game, attempt.challenge)
                self.last_turn_met_goal = True

    def has_met_goal(self, attempt: Attempt) -> bool:
        challenge = attempt.challenge
        return is_goal(challenge) and bool(_move_that_meets_goal(challenge, attempt.history))

    def would_miss_goal(self, attempt: Attempt, moves: list[Move]) -> bool:
        """Auto-finish may waste draws, and a win cannot be undone."""
        if not (moves and is_goal(attempt.challenge)):
            return False
        from solonqt.challenges.goals import Status, goal_in_play, progress  # Not at start-up.

        goal, finished = goal_in_play(attempt.challenge, attempt.history), attempt.history.fork()
        if not goal or progress(goal, finished).status is not Status.OPEN:
            return False
        for move in moves:
            finished.play(move)
        return progress(goal, finished).status is not Status.MET

    def keep_accuracy(
        self, attempt_id: str, moves: list[Move], percent: int, marks: Sequence[StoredMark] = ()
    ) -> None:
        """A review stands for a game only if it covers the very moves with which that counted."""
        result = self._ledger.result_of(attempt_id)
        if result is None:
            self._early_reviews[attempt_id] = moves, percent, marks
        elif Aid.COACH_FINISHED not in result.aids:
            with suppress(RecordError):
                if read_record(result.record, limited=False).attempt.history.moves == moves:
                    self._ledger.keep_accuracy(result, percent, marks)

    def vegas_total(self, game: str, unfinished: Iterable[Attempt]) -> int:
        stakes = sum(each.score or 0 for each in unfinished if self.owes_stake(each))
        return self._ledger.statistics.games[game].bank + stakes

    def scorecard(self, attempt: Attempt) -> list[int | None]:
        """The holes of the round, ending with the one in play. A deal that is no hole has none."""
        length = attempt.history.rules.scorecard_holes
        if not length or attempt.challenge or attempt.repeat:
            return []
        done = self._holes(attempt)
        if self.is_counted(attempt):
            return list(done)
        return [] if attempt.practice else [*(done if len(done) < length else []), attempt.score]

    def _holes(self, attempt: Attempt) -> list[int]:
        return self._ledger.statistics.games[attempt.game].scorecard


def _move_that_meets_goal(challenge: str, history: History) -> int:
    """Its number, or 0."""
    from solonqt.challenges.goals import goal_in_play, moves_to_meet  # Not needed at start-up.

    goal = goal_in_play(challenge, history)
    return moves_to_meet(goal, history) if goal else 0
