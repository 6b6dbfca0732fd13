"""QSettings with every value as JSON text, since its INI format loses Python's types."""

import json
from copy import copy
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QSettings

from solonqt.storage.folder import Folder

FORMAT = 1
_T = TypeVar("_T")
translate = QCoreApplication.translate


class Settings:
    def __init__(self, path: Path, folder: Folder) -> None:
        self.path = path
        self._folder = folder
        # As text, so that a list or dict that a caller changes in place is seen to have changed.
        self._values: dict[str, str] = {}
        self._unsaved: set[str] = set()
        self._rewrite = False
        self._load()

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str, default: _T) -> _T:
        """The stored value, if it has the type of `default`."""
        value: _T = json.loads(self._values.get(key, "null"))
        return value if type(value) is type(default) else copy(default)

    def set(self, key: str, value: object) -> None:
        text = json.dumps(value, separators=(",", ":"))
        if self._values.get(key) != text:
            self._values[key] = text
            self._unsaved.add(key)
        self.save()

    def report_damage(self) -> None:
        if not self._rewrite:
            outcome = translate("Settings", "All that could be read from it has been kept.")
            self._folder.set_aside(self.path, outcome)
            self._rewrite = True

    def save(self) -> bool:
        """Whether every value is now on the disk."""
        if not (self._unsaved or self._rewrite):
            return True
        if not self._folder.may_write(self.path):
            return False
        if self._rewrite:  # Qt would report the old file's damage, and hide a failed write.
            self._folder.remove(self.path)
        store = self._open()
        self._values["format"] = str(FORMAT)
        whole = self._rewrite or not store.contains("format")
        for key in self._values if whole else self._unsaved:
            store.setValue(key, self._values[key])
        store.sync()
        if store.status() == QSettings.Status.AccessError:
            self._folder.report_failed_write(self.path, translate("Settings", "access failed"))
            return False
        self._unsaved.clear()
        self._rewrite = False
        return True

    def _open(self) -> QSettings:
        return QSettings(str(self.path), QSettings.Format.IniFormat)

    def _load(self) -> None:
        try:
            self.path.open("rb").close()
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self._folder.leave_unreadable(self.path, error)
            return
        store = self._open()
        keys = store.allKeys()  # Qt parses the file, and notices damage, only now.
        damaged = store.status() != QSettings.Status.NoError
        for key in keys:
            text = store.value(key)
            if _is_json(text):
                self._values[key] = text
            else:
                damaged = True
        version = self.get("format", 0)
        if version > FORMAT:
            self._values.clear()
            self._folder.leave_newer(self.path, everything=True)
        elif damaged or (not version and self.path.stat().st_size):
            self.report_damage()
            self.save()


def _is_json(text: object) -> bool:
    try:
        json.loads(text if isinstance(text, str) else "")
    except (ValueError, RecursionError):
        return False
    return True
