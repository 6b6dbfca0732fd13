"""Finds the game to go on with, however the last run ended."""

from contextlib import suppress

from solonqt.play.attempt import Attempt
from solonqt.records import RecordError, read_record
from solonqt.storage.ledger import Ledger
from solonqt.storage.saves import Saves


def last_on_table(saves: Saves, ledger: Ledger) -> Attempt | None:
    """A result is counted before the game is saved, so a kill between the two, or an old copy of
    the file, can show a counted game as unfinished. It must not count again.
    """
    attempt = saves.load_current()
    if not attempt or attempt.practice or attempt.history.won:
        return attempt
    if ledger.has_counted(attempt.history.rules.name, attempt.id):
        result = ledger.last_result()
        if result and result.id == attempt.id:
            with suppress(RecordError):
                attempt = read_record(result.record, limited=False).attempt
        attempt.practice = not attempt.history.won
    return attempt
