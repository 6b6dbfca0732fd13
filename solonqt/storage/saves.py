"""The game on the table, the one unfinished deal that each game keeps, and those set aside."""

import re
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from solonqt.games import GAMES
from solonqt.play.attempt import Attempt, new_attempt_id
from solonqt.records import (
    NewerRecordError,
    RecordError,
    UnknownRulesError,
    read_record,
    salvage_record,
    write_record,
)
from solonqt.storage.folder import Folder
from solonqt.storage.migrations import upgrade_save

translate = QCoreApplication.translate


class Saves:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._current = folder.path / "current.solon"
        self._last_on_table: Attempt | None = None
        # Parked games stay in memory too, so that switching games works where saving does not.
        self._parked: dict[str, Attempt | None] = {}
        self._aside: dict[Path, Attempt] | None = None
        # What the disk still lacks. None stands for a file to remove.
        self._unsaved: dict[Path, Attempt | None] = {}

    def load_current(self) -> Attempt | None:
        self._last_on_table = self._load(self._current)
        return self._last_on_table

    def all_games(self) -> list[Attempt]:
        """The one that `load_current` gave, and those that are parked or set aside."""
        every = [self._last_on_table, *map(self.parked, GAMES), *self.all_set_aside()]
        return [each for each in every if each]

    def save_current(self, attempt: Attempt) -> None:
        """Write the other games that have changed, then the table, then remove what has gone.

        In this order a kill may leave a game in two files, but never in none.
        """
        if not self._folder.may_write(self._current):
            self._keep_elsewhere(attempt)
        # A game that is set aside may be leaving the parked file that another is about to take.
        for path, other in sorted(self._unsaved.items(), key=lambda item: item[0]):
            if other is None:
                continue
            if not self._folder.may_write(path) or self._write(path, other):
                del self._unsaved[path]
            elif other.worth_keeping and other.id != attempt.id:
                return  # The table's file may hold the only copy of it.
        if self._write(self._current, attempt) or not self._folder.may_write(self._current):
            for path in [path for path, other in self._unsaved.items() if other is None]:
                self._folder.remove(path)
                del self._unsaved[path]

    def parked(self, game: str) -> Attempt | None:
        if game not in self._parked:
            attempt = self._load(self._parked_path(game))
            self._parked[game] = attempt if attempt and attempt.game == game else None
        return self._parked[game]

    def park(self, attempt: Attempt) -> None:
        self._set_parked(attempt.game, attempt)

    def drop_parked(self, game: str) -> None:
        self._set_parked(game, None)

    def all_set_aside(self) -> list[Attempt]:
        """The deals that practice, a challenge or an opened game has displaced, latest first."""
        return list(reversed(self._aside_by_path().values()))

    def set_aside(self, attempt: Attempt) -> None:
        """The disk follows with the next `save_current`, as it does for `drop_set_aside`."""
        aside = self._aside_by_path()
        path = next((path for path, other in aside.items() if other.id == attempt.id), None)
        if path is None:
            number = 1 + max(map(_number_of, aside), default=0)
            path = self._folder.path / "aside" / f"{number}-{attempt.id}.solon"
        aside[path] = self._unsaved[path] = attempt

    def drop_set_aside(self, attempt: Attempt) -> None:
        aside = self._aside_by_path()
        for path in [path for path, other in aside.items() if other.id == attempt.id]:
            del aside[path]
            self._unsaved[path] = None

    def _aside_by_path(self) -> dict[Path, Attempt]:
        if self._aside is None:
            folder = self._folder.path / "aside"
            try:
                paths = [path for path in folder.iterdir() if path.suffix == ".solon"]
            except OSError:
                paths = []
            loaded = ((path, self._load(path)) for path in sorted(paths, key=_number_of))
            self._aside = {path: attempt for path, attempt in loaded if attempt}
        return self._aside

    def _keep_elsewhere(self, attempt: Attempt) -> None:
        """The table's own file is out of bounds. Another unfinished deal must not pay for that."""
        parked = self.parked(attempt.game)
        if not (parked and parked.worth_keeping and parked.id != attempt.id):
            self.park(attempt)
        elif attempt.worth_keeping:
            self.set_aside(attempt)

    def _set_parked(self, game: str, attempt: Attempt | None) -> None:
        """The disk follows with the next `save_current`."""
        self.parked(game)  # Reading first protects a file that is damaged or newer.
        self._parked[game] = self._unsaved[self._parked_path(game)] = attempt

    def _parked_path(self, game: str) -> Path:
        return self._folder.path / "parked" / f"{game}.solon"

    def _write(self, path: Path, attempt: Attempt) -> bool:
        return self._folder.write(path, write_record(attempt).encode())

    def _load(self, path: Path) -> Attempt | None:
        data = self._folder.read(path)
        if data is None:
            return None
        try:
            attempt, warnings = read_record(data, limited=False)
        except RecordError as error:
            unknown = isinstance(error, UnknownRulesError) and _looks_whole(data)
            if unknown or isinstance(error, NewerRecordError):
                self._folder.leave_newer(path)
                return None
            return self._recover(path, salvage_record(data))
        stated = re.search(rb"(?m)^move-count: ([0-9]{1,9})\r?$", data)
        if stated is None:
            upgrade_save(attempt)
        elif (saved := int(stated[1])) < attempt.history.move_count:  # The rest were not made here.
            del attempt.history.entries[saved:]
            attempt.history.move_count = saved
            return self._recover(path, attempt)
        if warnings or _is_cut_short(data, attempt):
            return self._recover(path, attempt)
        if not attempt.id:  # It was put here by hand.
            attempt.id = new_attempt_id()
            attempt.practice |= bool(attempt.history.entries)
        return attempt

    def _fuller_spare(self, salvaged: Attempt) -> Attempt | None:
        """A copy of the same game that goes on where the salvaged moves break off."""
        saved = salvaged.history.all_moves
        for spare in filter(None, [self.parked(salvaged.game), *self.all_set_aside()]):
            spared = spare.history.all_moves
            same = spare.game == salvaged.game and spare.id.startswith(salvaged.id)
            if same and len(spared) > len(saved) and spared[: len(saved)] == saved:
                return spare
        return None

    def _recover(self, path: Path, attempt: Attempt | None) -> Attempt | None:
        if attempt is None:
            self._folder.keep_damaged(path, translate("Saves", "No game could be read from it."))
            self._folder.remove(path)
            return None
        if path == self._current:
            attempt = self._fuller_spare(attempt) or attempt
        outcome = translate("Saves", "The game has been recovered up to move {number}.")
        self._folder.keep_damaged(path, outcome.format(number=attempt.history.move_count))
        attempt.id = attempt.id or new_attempt_id()
        self._write(path, attempt)
        return attempt


def _number_of(path: Path) -> int:
    found = re.match("[0-9]+(?=-)", path.name)
    return int(found[0]) if found else 0


def _is_cut_short(data: bytes, attempt: Attempt) -> bool:
    """A file of ours has an id, then its moves, then a line end. One made by hand has no id."""
    signs_of_an_end = (b"moves:" in data, data.endswith(b"\n"))
    return not (all(signs_of_an_end) if attempt.id else any(signs_of_an_end))


def _looks_whole(data: bytes) -> bool:
    return re.fullmatch(rb"solonqt 1\r?\n[ -~\r\n]*\n", data) is not None and b"\nmoves:" in data
