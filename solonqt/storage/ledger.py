"""Counts each result exactly once.

A result is first appended to the history file, then added to the totals in QSettings, which
remember the last line that they include. After a kill between the two, or the loss of the
settings, the totals catch up from the history.
"""

import os
from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QCoreApplication

from solonqt.results.result import Line, NewerLineError, Reset, Result, decode_line, encode_line
from solonqt.results.statistics import Statistics
from solonqt.storage.folder import Folder
from solonqt.storage.settings import Settings

_KEY = "statistics/totals"
_TAIL_BYTES = 8192
translate = QCoreApplication.translate


class Ledger:
    def __init__(self, folder: Folder, settings: Settings) -> None:
        self.path = folder.path / "history.jsonl"
        self.statistics = Statistics()
        self._folder = folder
        self._settings = settings
        self._unwritten: list[Line] = []
        self._checked_in_full = False
        try:
            if _KEY in settings:
                self.statistics = Statistics.from_data(settings.get(_KEY, {}))
        except ValueError:
            settings.report_damage()
            self._store_totals()
        self._catch_up()

    def has_counted(self, game: str, attempt_id: str) -> bool:
        return attempt_id in self.statistics.games[game].recent_ids

    def count(self, result: Result) -> None:
        if not self.has_counted(result.game, result.id):
            self._enter(result)

    def reset(self, game: str) -> None:
        """Clear a game's statistics. Its past games stay in the history."""
        self._enter(Reset(game))

    def raw_lines(self) -> list[bytes]:
        """The history, oldest first, for `decode_line`. Reading is quick; decoding all is not."""
        lines = self._read().splitlines()
        # Start-up saw only the end, so damage further up first shows here.
        if not self._checked_in_full and not all(map(_looks_whole, lines)):
            self._check_in_full()
            lines = self._read().splitlines()
        return lines + [encode_line(line) for line in self._unwritten]

    def results(self) -> Iterator[Result]:
        """Every past game that can be read, oldest first."""
        for data in self.raw_lines():
            with suppress(ValueError):
                if isinstance(event := decode_line(data).event, Result):
                    yield event

    def last_result(self) -> Result | None:
        with suppress(ValueError):
            if isinstance(event := decode_line(self._last_line()).event, Result):
                return event
        return None

    def save(self) -> bool:
        """Whether every result is now on the disk, in the history or at least in the totals."""
        self._write_history()
        return not self._unwritten or self._settings.save()

    def _write_history(self) -> None:
        """After a full disk, several games may be waiting."""
        if self._unwritten and self._folder.may_write(self.path):
            try:
                self._append(b"".join(map(encode_line, self._unwritten)))
                self._unwritten.clear()
            except OSError as error:
                self._folder.report_failed_write(self.path, error.strerror or "")

    def _enter(self, event: Result | Reset) -> None:
        line = Line(self.statistics.through + 1, event)
        self._unwritten.append(line)
        self._write_history()
        self.statistics.apply(line)
        self._store_totals()

    def _store_totals(self) -> None:
        self._settings.set(_KEY, self.statistics.to_data())

    def _append(self, data: bytes) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._read(1) not in (b"", b"\n"):  # A cut line must not spoil the next one.
            data = b"\n" + data
        with self.path.open("ab", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            try:
                while data:
                    data = data[file.write(data) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(size)
                raise

    def _read(self, tail: int | None = None) -> bytes:
        try:
            with self.path.open("rb") as file:
                if tail:
                    file.seek(max(0, file.seek(0, os.SEEK_END) - tail))
                return file.read()
        except (FileNotFoundError, NotADirectoryError):
            return b""
        except OSError as error:
            if self._folder.may_write(self.path):
                self._folder.leave_unreadable(self.path, error)
            return b""

    def _last_line(self) -> bytes:
        """Reads only the file's end, so that start-up does not slow down with the years."""
        size = _TAIL_BYTES
        while True:
            tail = self._read(size)
            start = tail.rfind(b"\n", 0, -1)
            if start >= 0 or len(tail) < size:
                return tail[start + 1 :]
            size *= 8

    def _catch_up(self) -> None:
        last = self._last_line()
        with suppress(ValueError):
            if not last or decode_line(last).number <= self.statistics.through:
                return
        self._check_in_full()

    def _check_in_full(self) -> None:
        """Add the lines that the totals lack, and take out the damaged ones."""
        self._checked_in_full = True
        lines = self._read().splitlines()
        sound = []
        for data in lines:
            try:
                line = decode_line(data)
            except NewerLineError:
                self._folder.leave_newer(self.path, everything=True)
                return
            except ValueError:
                continue
            sound.append(data + b"\n")
            if line.number > self.statistics.through:
                self.statistics.apply(line)
        if len(sound) < len(lines):
            outcome = translate("Ledger", "Every past game that could be read has been kept.")
            self._folder.set_aside(self.path, outcome)
            self._folder.write(self.path, b"".join(sound))
        self._store_totals()


def _looks_whole(line: bytes) -> bool:
    return line.startswith(b'{"format"') and line.endswith(b"}") and line.isascii()
