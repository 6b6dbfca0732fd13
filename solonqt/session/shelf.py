"""The stored deals that are still open, however the last run ended."""

from contextlib import suppress

from solonqt.play.attempt import Attempt
from solonqt.records import RecordError, read_record
from solonqt.storage.ledger import Ledger
from solonqt.storage.saves import Saves

PRACTICE_GAMES_KEPT = 10


class Shelf:
    """A deal is *parked* when the player chooses another game, one for each game. It is *set
    aside* when practice, a challenge or something opened from outside takes its place.

    A result is counted before the games are saved. So a kill between the two, or an old copy of
    a file, can show a counted game as unfinished, and it must not count again.
    """

    def __init__(self, saves: Saves, ledger: Ledger) -> None:
        self._saves, self._ledger = saves, ledger

    def last_on_table(self) -> Attempt | None:
        attempt = self._saves.load_current()
        if not attempt or attempt.history.won or self._is_open(attempt):
            return attempt
        result = self._ledger.last_result()
        if result and result.id == attempt.id:
            with suppress(RecordError):
                attempt = read_record(result.record, limited=False).attempt
        attempt.practice = not attempt.history.won
        return attempt

    def parked(self, game: str) -> Attempt | None:
        """A kill can leave the spare copy of a deal that has since been set aside."""
        attempt = self._saves.parked(game)
        if not attempt or any(each.id == attempt.id for each in self.aside()):
            return None
        return attempt if self._is_open(attempt) else None

    def aside(self) -> list[Attempt]:
        """The latest first."""
        return list(filter(self._is_open, self._saves.all_set_aside()))

    def park(self, attempt: Attempt) -> None:
        self.drop_aside(attempt)
        self._saves.park(attempt)

    def set_aside(self, attempt: Attempt) -> None:
        self._saves.set_aside(attempt)
        practice = [each for each in self.aside() if each.practice]
        for oldest in practice[PRACTICE_GAMES_KEPT:]:
            self.drop_aside(oldest)

    def drop_parked(self, game: str) -> None:
        self._saves.drop_parked(game)

    def drop_aside(self, attempt: Attempt) -> None:
        self._saves.drop_set_aside(attempt)

    def _is_open(self, attempt: Attempt) -> bool:
        return attempt.practice or not self._ledger.has_counted(attempt.id)
