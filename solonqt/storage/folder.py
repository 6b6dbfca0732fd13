"""The player's folder: what may be written, damaged files, and what to tell the player."""

import os
import sys
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal

from solonqt.storage.files import append_lines, write_whole

APPLICATION = "SolonQt"


def default_locations() -> tuple[Path, Path]:
    """The folder for records, and the settings file."""
    if home := os.environ.get("SOLONQT_HOME"):
        folder = Path(home).expanduser().absolute()
        return folder, folder / "solonqt.ini"
    kinds = QStandardPaths.StandardLocation
    data = _standard(kinds.GenericDataLocation, "XDG_DATA_HOME", ".local/share")
    config = _standard(kinds.GenericConfigLocation, "XDG_CONFIG_HOME", ".config")
    return data / APPLICATION, config / APPLICATION / "solonqt.ini"


def _standard(kind: QStandardPaths.StandardLocation, variable: str, in_home: str) -> Path:
    location = QStandardPaths.writableLocation(kind)
    if sys.platform == "linux" and "\N{REPLACEMENT CHARACTER}" in location:  # Not UTF-8.
        chosen = Path(os.environ.get(variable, ""))
        return chosen if chosen.is_absolute() else Path.home() / in_home
    return Path(location)


class Folder(QObject):
    noticed = Signal()  # There is something in `take_notices`.

    def __init__(
        self, path: Path, *, read_only: bool = False, claim: Callable[[], bool] | None = None
    ) -> None:
        """`claim` takes the profile's lock if it can, and is False if another window has it."""
        super().__init__()
        self.path = path
        self.read_only = read_only
        # False if the profile could not be marked with this release's format.
        self.raise_format: Callable[[], bool] = lambda: True
        self._claim = claim
        self._untouchable: set[Path] = set()
        self._notices: list[str] = []
        self._warned_of_writing = False

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def may_write(self, path: Path) -> bool:
        if self._claim and not self.read_only and not self._claim():
            self.read_only = True
            text = self.tr(
                "Another SolonQt window has been saving in {folder}. You can play on here, but "
                "nothing from this window is saved."
            )
            self._notify(text.format(folder=_shown(self.path)))
        return not self.read_only and path not in self._untouchable

    def read(self, path: Path) -> bytes | None:
        """None if the file is missing or cannot be read."""
        try:
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self.leave_unreadable(path, error)
            return None

    def write(self, path: Path, data: bytes) -> bool:
        return self.change(path, lambda: write_whole(path, data))

    def append(self, path: Path, data: bytes) -> bool:
        return self.change(path, lambda: append_lines(path, data))

    def change(self, path: Path, write: Callable[[], object]) -> bool:
        """Every write to the folder comes through here. `write` may raise OSError."""
        if not (self.may_write(path) and self.raise_format()):
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write()
        except OSError as error:
            self.report_failed_write(path, error.strerror or "")
            return False
        return True

    def remove(self, path: Path) -> None:
        if os.path.lexists(path):
            self.change(path, lambda: path.unlink(missing_ok=True))

    def keep_damaged(self, path: Path, outcome: str) -> None:
        """Keep a copy of a damaged file, so that the file itself may be written anew."""
        copy: Path | None = None
        if self.may_write(path):
            try:
                write_whole(copy := self.name_for_copy(path), path.read_bytes())
            except OSError:
                copy = None
        self.report_damage(path, copy, outcome)

    def name_for_copy(self, damaged: Path) -> Path:
        stamp = datetime.now().strftime("%Y%m%d-%H%M%S-%f")
        return damaged.with_name(f"{damaged.name}.damaged-{stamp}")

    def report_damage(self, path: Path, copy: Path | None, outcome: str) -> None:
        """With no copy, the file is never written again."""
        if copy:
            text = self.tr("The file {file} was damaged. It has been set aside as {copy}.")
        else:
            self._untouchable.add(path)
            text = self.tr("The file {file} is damaged. It has been left as it is.")
        self._notify(f"{text.format(file=_shown(path), copy=copy and copy.name)} {outcome}")

    def leave_newer(self, path: Path, *, everything: bool = False) -> None:
        self._untouchable.add(path)
        text = self.tr("The file {file} is from a newer version of SolonQt and is left untouched.")
        if everything:
            self.read_only = True
            text += " " + self.tr("You can play, but nothing is saved until you upgrade.")
        self._notify(text.format(file=_shown(path)))

    def leave_unreadable(self, path: Path, error: OSError) -> None:
        if path in self._untouchable:
            return
        self._untouchable.add(path)
        text = self.tr("The file {file} cannot be read ({reason}) and is left untouched.")
        self._notify(text.format(file=_shown(path), reason=error.strerror))

    def report_failed_write(self, path: Path, reason: str) -> None:
        if not self._warned_of_writing:
            self._warned_of_writing = True
            text = self.tr(
                "SolonQt cannot save {file} ({reason}). The disk may be full or the folder "
                "read-only. You can play on, and saving resumes as soon as it is possible."
            )
            self._notify(text.format(file=_shown(path), reason=reason))

    def _notify(self, text: str) -> None:
        self._notices.append(text)
        self.noticed.emit()


def _shown(path: Path) -> str:
    return os.fsencode(path).decode(errors="replace")
