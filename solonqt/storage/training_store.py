"""The player's rating, the puzzles that they have tried, and their mistakes that are to return."""

import json

from PySide6.QtCore import QCoreApplication

from solonqt.coach.training.progress import DAMAGE, Progress
from solonqt.storage.folder import Folder

_FORMAT = 1


class TrainingStore:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._path = folder, folder.path / "training.json"
        self._spare = folder.path / "training-spare.json"
        self.progress = self._load()

    def save(self) -> None:
        """Twice over, since no other file could rebuild it."""
        data = json.dumps({"format": _FORMAT, **self.progress.as_plain_data()}).encode()
        if self._folder.write(self._path, data):
            self._folder.write(self._spare, data)

    def _load(self) -> Progress:
        try:
            return self._read(self._folder.read(self._path) or self._folder.read(self._spare))
        except DAMAGE:
            pass
        try:
            progress = self._read(self._folder.read(self._spare))
        except DAMAGE:
            progress = Progress()
        if progress == Progress():
            outcome = QCoreApplication.translate("Training", "Training starts afresh.")
        else:
            outcome = QCoreApplication.translate("Training", "Training goes on from a spare copy.")
        self._folder.keep_damaged(self._path if self._path.exists() else self._spare, outcome)
        return progress

    def _read(self, text: bytes | None) -> Progress:
        if text is None:
            return Progress()
        data = json.loads(text)
        if data["format"] > _FORMAT:
            self._folder.leave_newer(self._path)
            return Progress()
        return Progress.from_plain_data(data)
