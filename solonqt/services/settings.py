"""QSettings with every value as JSON text, since its INI format loses Python's types."""

import json
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QSettings

from solonqt.services.folder import Folder

FORMAT = 1
_T = TypeVar("_T")
translate = QCoreApplication.translate


class Settings:
    def __init__(self, path: Path, folder: Folder) -> None:
        self.path = path
        self._folder = folder
        self._values: dict[str, Any] = {}
        self._unsaved: set[str] = set()
        self._rewrite = False
        self._load()

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str, default: _T) -> _T:
        """The stored value, if it has the type of `default`."""
        value = self._values.get(key)
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        if self._values.get(key) != value:
            self._values[key] = value
            self._unsaved.add(key)
        self.save()

    def report_damage(self) -> None:
        if not self._rewrite:
            outcome = translate("Settings", "All that could be read from it has been kept.")
            self._folder.set_aside(self.path, outcome)
            self._rewrite = True

    def save(self) -> None:
        if not (self._unsaved or self._rewrite) or not self._folder.may_write(self.path):
            return
        if self._rewrite:
            self._folder.remove(self.path)
        store = self._open()
        self._values["format"] = FORMAT
        whole = self._rewrite or not store.contains("format")
        for key in self._values if whole else self._unsaved:
            store.setValue(key, json.dumps(self._values[key], separators=(",", ":")))
        store.sync()
        if store.status() == QSettings.Status.AccessError:
            self._folder.report_failed_write(self.path, translate("Settings", "access failed"))
        else:
            self._unsaved.clear()
            self._rewrite = False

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
            try:
                self._values[key] = json.loads(store.value(key))
            except (TypeError, ValueError, RecursionError):
                damaged = True
        version = self.get("format", 0)
        if version > FORMAT:
            self._values.clear()
            self._folder.leave_newer(self.path, everything=True)
        elif damaged or (not version and self.path.stat().st_size):
            self.report_damage()
            self.save()
