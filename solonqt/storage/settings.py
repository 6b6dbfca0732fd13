"""QSettings with every value as JSON text, since its INI format loses Python's types."""

import json
from copy import copy
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QSettings

from solonqt.storage.files import discard, draft_of, path_for_qt, put_in_place
from solonqt.storage.folder import Folder
from solonqt.storage.migrations import FORMAT, upgrade_settings

_T = TypeVar("_T")
translate = QCoreApplication.translate


class Settings:
    def __init__(self, path: Path, folder: Folder) -> None:
        self.path = path
        self._folder = folder
        # As text, so that a list or dict that a caller changes in place is seen to have changed.
        self._values: dict[str, str] = {}
        self._unsaved = False
        self._damaged = False
        self._stored_format = 0
        self.is_new = not path.exists()  # Nobody has played with this profile before.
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
            self._unsaved = True
        self.save()

    def report_damage(self) -> None:
        if not self._damaged:
            outcome = translate("Settings", "All that could be read from it has been kept.")
            self._folder.keep_damaged(self.path, outcome)
            self._damaged = self._unsaved = True

    def raise_format(self) -> bool:
        """Call before any other file is written: an older release then leaves them all alone."""
        if self._stored_format == FORMAT or not self._folder.may_write(self.path):
            return True
        self._unsaved = True
        return self.save()

    def save(self) -> bool:
        """Whether every value is now on the disk."""
        if not self._unsaved:
            return True
        if not self._folder.may_write(self.path):
            return False
        self._values["format"] = str(FORMAT)
        try:
            self._write()
        except OSError as error:
            self._folder.report_failed_write(self.path, error.strerror or "")
            return False
        self._unsaved, self._stored_format = False, FORMAT
        return True

    def _write(self) -> None:
        """Qt writes a draft, which is then renamed here.

        Saving in place, Qt waits 30 s for a lock that a kill left, and tries its rename only once.
        """
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = draft_of(self.path)
        discard(draft.with_name(f"{draft.name}.lock"))
        discard(draft)
        store = _opened(draft)
        for key, text in self._values.items():
            store.setValue(key, text)
        store.sync()
        saved = store.status() == QSettings.Status.NoError
        del store  # It would try again when it goes.
        try:
            if not saved:
                raise OSError(0, translate("Settings", "access failed"))
            put_in_place(draft, self.path)
        finally:
            discard(draft)

    def _load(self) -> None:
        if not self._folder.read(self.path):
            return
        store = _opened(self.path)
        keys = store.allKeys()  # Qt parses the file, and notices damage, only now.
        damaged = store.status() != QSettings.Status.NoError
        for key in keys:
            text = store.value(key)
            if _is_json(text):
                self._values[key] = text
            else:
                damaged = True
        version = self._stored_format = self.get("format", 0)
        if version < FORMAT:
            upgrade_settings(self._values)
        if version > FORMAT:
            self._values.clear()
            self._folder.leave_newer(self.path, everything=True)
        elif damaged or not version:
            self.report_damage()
            self.save()


def _opened(path: Path) -> QSettings:
    return QSettings(path_for_qt(path), QSettings.Format.IniFormat)


def _is_json(text: object) -> bool:
    try:
        json.loads(text if isinstance(text, str) else "")
    except (ValueError, RecursionError):
        return False
    return True
