"""The game on the table, and the one unfinished game that each of the others keeps."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication

from solonqt.play.attempt import Attempt, new_attempt_id
from solonqt.play.record import (
    NewerRecordError,
    RecordError,
    read_record,
    salvage_record,
    write_record,
)
from solonqt.services.folder import Folder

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
        game = attempt.history.rules.name
        # Parked games first: the table's file may hold the only copy of one of them.
        for other in self._unsaved - {game}:
            self._write_parked(other)
        if self._folder.may_write(self._current):
            self._folder.write(self._current, write_record(attempt).encode())
        else:
            self.park(attempt)

    def parked(self, game: str) -> Attempt | None:
        if game not in self._parked:
            attempt = self._load(self._parked_path(game))
            self._parked[game] = attempt if attempt and attempt.history.rules.name == game else None
        return self._parked[game]

    def park(self, attempt: Attempt) -> None:
        game = attempt.history.rules.name
        self.parked(game)  # Reading first protects a file that is damaged or newer.
        self._parked[game] = attempt
        self._write_parked(game)

    def drop_parked(self, game: str) -> None:
        self.parked(game)
        self._parked[game] = None
        self._unsaved.discard(game)
        self._folder.remove(self._parked_path(game))

    def _write_parked(self, game: str) -> None:
        attempt = self._parked[game]
        if attempt and not self._folder.write(
            self._parked_path(game), write_record(attempt).encode()
        ):
            self._unsaved.add(game)
        else:
            self._unsaved.discard(game)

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
        # A file of ours has an id and always ends with its moves and a line end.
        if warnings or (attempt.id and not (b"moves:" in data and data.endswith(b"\n"))):
            return self._recover(path, attempt)
        attempt.id = attempt.id or new_attempt_id()
        return attempt

    def _recover(self, path: Path, attempt: Attempt | None) -> Attempt | None:
        if attempt is None:
            self._folder.set_aside(path, translate("Saves", "No game could be read from it."))
            self._folder.remove(path)
            return None
        outcome = translate("Saves", "The game has been recovered up to move {number}.")
        self._folder.set_aside(path, outcome.format(number=attempt.history.position))
        attempt.id = attempt.id or new_attempt_id()
        self._folder.write(path, write_record(attempt).encode())
        return attempt
