"""The player's rating, the puzzles that they have tried, and their mistakes that are to return."""

import json
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from solonqt.coach.training.progress import DAMAGE, Progress
from solonqt.storage.folder import Folder

_FORMAT = 1


class TrainingStore:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._path = folder, folder.path / "training.json"
        self._spare = folder.path / "training-spare.json"
        self._damaged: list[Path] = []
        found = self._read(self._path) or self._read(self._spare)
        self.progress = found or Progress()
        if found:
            outcome = QCoreApplication.translate("Training", "Training goes on from a spare copy.")
        else:
            outcome = QCoreApplication.translate("Training", "Training starts afresh.")
        for path in self._damaged:
            folder.keep_damaged(path, outcome)
        if self._damaged:
            self.save()

    def save(self) -> None:
        """Twice over, since no other file could rebuild it."""
        data = json.dumps({"format": _FORMAT, **self.progress.as_plain_data()}).encode()
        if self._folder.write(self._path, data):
            self._folder.write(self._spare, data)

    def _read(self, path: Path) -> Progress | None:
        text = self._folder.read(path)
        if text is None:
            return None
        try:
            data = json.loads(text)
            if data["format"] <= _FORMAT:
                return Progress.from_plain_data(data)
            self._folder.leave_newer(path)
        except DAMAGE:
            self._damaged.append(path)
        return None
