"""The player's folder: safe writes, setting damaged files aside, and what to tell the player."""

import os
import time
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QSaveFile, QStandardPaths, Signal

APPLICATION = "SolonQt"
# Before each try. Windows will not replace a file while a virus scanner or a backup reads it.
_WAITS_SECONDS = (0, 0.01, 0.04, 0.15)


def default_locations() -> tuple[Path, Path]:
    """The folder for records, and the settings file."""
    if home := os.environ.get("SOLONQT_HOME"):
        folder = Path(home).expanduser().absolute()
        return folder, folder / "solonqt.ini"
    kinds = QStandardPaths.StandardLocation
    data = Path(QStandardPaths.writableLocation(kinds.GenericDataLocation))
    config = Path(QStandardPaths.writableLocation(kinds.GenericConfigLocation))
    return data / APPLICATION, config / APPLICATION / "solonqt.ini"


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file whole or not at all. Raises OSError."""
    for wait in _WAITS_SECONDS:
        time.sleep(wait)
        file = QSaveFile(str(path))
        if file.open(QSaveFile.OpenModeFlag.WriteOnly):
            file.write(data)
            if file.commit():
                return
        if file.error() != QSaveFile.FileError.RenameError:
            break
    raise OSError(0, file.errorString(), str(path))


class Folder(QObject):
    noticed = Signal()  # There is something in `take_notices`.

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        super().__init__()
        self.path = path
        self.read_only = read_only
        self._untouchable: set[Path] = set()
        self._notices: list[str] = []
        self._warned_of_writing = False

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def may_write(self, path: Path) -> bool:
        return not self.read_only and path not in self._untouchable

    def write(self, path: Path, data: bytes) -> bool:
        if not self.may_write(path):
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
        except OSError as error:
            self.report_failed_write(path, error.strerror or "")
            return False
        return True

    def remove(self, path: Path) -> None:
        try:
            if self.may_write(path):
                path.unlink(missing_ok=True)
        except OSError as error:
            self.report_failed_write(path, error.strerror or "")

    def set_aside(self, path: Path, outcome: str) -> None:
        """Keep a copy of a damaged file, so that the file itself may be written anew."""
        stamp = datetime.now().strftime("%Y%m%d-%H%M%S-%f")
        copy = path.with_name(f"{path.name}.damaged-{stamp}")
        if self.may_write(path):
            try:
                write_whole(copy, path.read_bytes())
            except OSError:
                self._untouchable.add(path)
        if self.may_write(path):
            text = self.tr("The file {file} was damaged. It has been set aside as {copy}.")
        else:
            text = self.tr("The file {file} is damaged. It has been left as it is.")
        self._notify(f"{text.format(file=path, copy=copy.name)} {outcome}")

    def leave_newer(self, path: Path, *, everything: bool = False) -> None:
        self._untouchable.add(path)
        text = self.tr("The file {file} is from a newer version of SolonQt and is left untouched.")
        if everything:
            self.read_only = True
            text += " " + self.tr("You can play, but nothing is saved until you upgrade.")
        self._notify(text.format(file=path))

    def leave_unreadable(self, path: Path, error: OSError) -> None:
        self._untouchable.add(path)
        text = self.tr("The file {file} cannot be read ({reason}) and is left untouched.")
        self._notify(text.format(file=path, reason=error.strerror))

    def report_failed_write(self, path: Path, reason: str) -> None:
        if not self._warned_of_writing:
            self._warned_of_writing = True
            text = self.tr(
                "SolonQt cannot save {file} ({reason}). The disk may be full or the folder "
                "read-only. You can play on, and saving resumes as soon as it is possible."
            )
            self._notify(text.format(file=path, reason=reason))

    def _notify(self, text: str) -> None:
        self._notices.append(text)
        self.noticed.emit()
