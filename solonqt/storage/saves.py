"""The game on the table, and the one unfinished game that each of the others keeps."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication

from solonqt.play.attempt import Attempt, new_attempt_id
from solonqt.records import (
    NewerRecordError,
    RecordError,
    read_record,
    salvage_record,
    write_record,
)
from solonqt.storage.folder import Folder

translate = QCoreApplication.translate


class Saves:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._current = folder.path / "current.solon"
        # Parked games stay in memory too, so that switching games works where saving does not.
        self._parked: dict[str, Attempt | None] = {}
        self._unsaved: set[str] = set()

    def load_current(self) -> Attempt | None:
        return self._load(self._current)

    def save_current(self, attempt: Attempt) -> None:
        """Write the parked games that have changed, then the table."""
        if not self._folder.may_write(self._current):
            self.park(attempt)
        self._unsaved = {game for game in sorted(self._unsaved) if not self._write_parked(game)}
        # Until a game is parked, the table's file may hold the only copy of it.
        waiting = (self._parked[game] for game in self._unsaved - {attempt.history.rules.name})
        if not any(other and other.at_stake for other in waiting):
            self._folder.write(self._current, write_record(attempt).encode())

    def parked(self, game: str) -> Attempt | None:
        if game not in self._parked:
            attempt = self._load(self._parked_path(game))
            self._parked[game] = attempt if attempt and attempt.history.rules.name == game else None
        return self._parked[game]

    def park(self, attempt: Attempt) -> None:
        self._set_parked(attempt.history.rules.name, attempt)

    def drop_parked(self, game: str) -> None:
        self._set_parked(game, None)

    def _set_parked(self, game: str, attempt: Attempt | None) -> None:
        """The disk follows with the next `save_current`."""
        self.parked(game)  # Reading first protects a file that is damaged or newer.
        self._parked[game] = attempt
        self._unsaved.add(game)

    def _write_parked(self, game: str) -> bool:
        """False if it must be tried again."""
        attempt, path = self._parked[game], self._parked_path(game)
        if attempt is None:
            self._folder.remove(path)
        elif self._folder.may_write(path):
            return self._folder.write(path, write_record(attempt).encode())
        return True

    def _parked_path(self, game: str) -> Path:
        return self._folder.path / "parked" / f"{game}.solon"

    def _load(self, path: Path) -> Attempt | None:
        try:
            data = path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self._folder.leave_unreadable(path, error)
            return None
        try:
            attempt, warnings = read_record(data, limited=False)
        except NewerRecordError:
            self._folder.leave_newer(path)
            return None
        except RecordError:
            return self._recover(path, salvage_record(data))
        if warnings or _is_cut_short(data, attempt):
            return self._recover(path, attempt)
        attempt.id = attempt.id or new_attempt_id()
        return attempt

    def _recover(self, path: Path, attempt: Attempt | None) -> Attempt | None:
        if attempt is None:
            self._folder.set_aside(path, translate("Saves", "No game could be read from it."))
            self._folder.remove(path)
            return None
        if path == self._current:
            attempt = _fuller(attempt, self.parked(attempt.history.rules.name))
        outcome = translate("Saves", "The game has been recovered up to move {number}.")
        self._folder.set_aside(path, outcome.format(number=attempt.history.move_count))
        attempt.id = attempt.id or new_attempt_id()
        self._folder.write(path, write_record(attempt).encode())
        return attempt


def _is_cut_short(data: bytes, attempt: Attempt) -> bool:
    """A file of ours has an id, then its moves, then a line end. One made by hand has no id."""
    signs_of_an_end = (b"moves:" in data, data.endswith(b"\n"))
    return not (all(signs_of_an_end) if attempt.id else any(signs_of_an_end))


def _fuller(salvaged: Attempt, spare: Attempt | None) -> Attempt:
    """The spare, if it is the same game and goes on where the salvaged moves break off."""
    if spare is None or not spare.id.startswith(salvaged.id):
        return salvaged
    saved, spared = ([entry.step.move for entry in x.history.entries] for x in (salvaged, spare))
    return spare if len(spared) > len(saved) and spared[: len(saved)] == saved else salvaged
