"""Other people's wins that the Hall of Fame has admitted: a version line, then one win a line."""

import json
from contextlib import suppress
from datetime import datetime
from typing import Any

from PySide6.QtCore import QCoreApplication

from solonqt.games import rules_from_key
from solonqt.results.fame.wins import Win, plain_name
from solonqt.storage.folder import Folder

FORMAT = 1
_TYPES: tuple[Any, ...] = (str, str, str, str, int, int, int, int | None, list, str, str)
_DAMAGE = (ValueError, KeyError, TypeError, RecursionError)
translate = QCoreApplication.translate


class HallStore:
    def __init__(self, folder: Folder) -> None:
        self.path = folder.path / "hall-of-fame.jsonl"
        self.wins: list[Win] = []
        self._folder = folder
        try:
            self._load(self.path.read_bytes().splitlines())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            folder.leave_unreadable(self.path, error)

    def save(self) -> bool:
        rows = [{"format": FORMAT}, *(win._asdict() for win in self.wins)]
        text = "".join(json.dumps(row) + "\n" for row in rows)
        return self._folder.write(self.path, text.encode())

    def _load(self, lines: list[bytes]) -> None:
        version = 0
        with suppress(IndexError, *_DAMAGE):
            version = max(0, json.loads(lines[0])["format"])
        if version > FORMAT:
            self._folder.leave_newer(self.path)
            return
        for line in lines:
            with suppress(*_DAMAGE):
                self.wins.append(_decode(line))
        if not version or len(self.wins) < len(lines) - 1:
            outcome = translate("HallStore", "Every win that could be read has been kept.")
            self._folder.keep_damaged(self.path, outcome)
            self.save()


def _decode(line: bytes) -> Win:
    fields = json.loads(line)
    win = Win(*(fields[name] for name in Win._fields))
    if not all(map(isinstance, win, _TYPES)) or not (player := plain_name(win.player)):
        raise ValueError("a value of the wrong type")
    rules_from_key(win.rules_key)
    ended = datetime.fromisoformat(win.ended).isoformat()
    return win._replace(player=player, ended=ended, aids=tuple(map(str, win.aids)))
