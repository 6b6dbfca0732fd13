"""Other people's wins that the Hall of Fame has admitted: a version line, then one win a line."""

import json
from contextlib import suppress
from datetime import datetime
from typing import Any

from PySide6.QtCore import QCoreApplication

from solonqt.results.result import is_known
from solonqt.results.wins import Win, plain_name
from solonqt.storage.folder import Folder
from solonqt.storage.slices import Work, batches

FORMAT = 2
_FIELDS = tuple(name for name in Win._fields if name != "offset")
_TYPES: tuple[Any, ...] = (str, str, str, str, int, int, int, int | None, list, str, str)
_DAMAGE = (ValueError, KeyError, TypeError, RecursionError)
translate = QCoreApplication.translate


class HallStore:
    def __init__(self, folder: Folder) -> None:
        self.path = folder.path / "hall-of-fame.jsonl"
        self.wins: list[Win] = []
        self._folder = folder
        # The lines as they were read, so that a later release's games and keys stay as they are.
        self._lines: list[bytes] = []
        self._loaded = False

    def load(self) -> Work[None]:
        if self._loaded:
            return
        data = self._folder.read(self.path)
        lines = (data or b"").splitlines()
        version = 0
        with suppress(IndexError, *_DAMAGE):
            version = max(0, json.loads(lines[0])["format"])
        if version > FORMAT:
            self._folder.leave_newer(self.path)
            lines = []
        wins, sound = [], []
        for batch in batches(lines):
            for line in batch:
                with suppress(*_DAMAGE):
                    wins.append(_decode(line))
                    sound.append(line)
            yield
        if self._loaded:  # Another reader has finished first, and may have added wins since.
            return
        self.wins = [win for win in wins if is_known(win.rules_key)]
        self._lines, self._loaded = sound, True
        if data is not None and (not version or len(sound) < len(lines) - 1):
            outcome = translate("HallStore", "Every win that could be read has been kept.")
            self._folder.keep_damaged(self.path, outcome)
            self._save()

    def add(self, wins: list[Win]) -> bool:
        """Whether they could be saved. Call `load` first."""
        assert self._loaded
        self.wins += wins
        self._lines += [json.dumps(dict(zip(_FIELDS, win, strict=False))).encode() for win in wins]
        return self._save()

    def forget(self) -> None:
        self.wins, self._lines, self._loaded = [], [], False

    def _save(self) -> bool:
        version = json.dumps({"format": FORMAT}).encode()
        return self._folder.write(self.path, b"\n".join([version, *self._lines, b""]))


def _decode(line: bytes) -> Win:
    fields = json.loads(line)
    win = Win(*(fields[name] for name in _FIELDS))
    if not all(map(isinstance, win, _TYPES)) or not (player := plain_name(win.player)):
        raise ValueError("a value of the wrong type")
    ended = datetime.fromisoformat(win.ended).isoformat()
    return win._replace(player=player, ended=ended, aids=tuple(map(str, win.aids)))
