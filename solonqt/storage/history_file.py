"""The history file. It may be hundreds of megabytes, so it is never read all at once."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, TypeVar

from PySide6.QtCore import QCoreApplication

from solonqt.results.history_lines import (
    RESULT_START,
    Event,
    Line,
    NewerLineError,
    decode_line,
    encode_line,
)
from solonqt.results.result import Result, is_known
from solonqt.storage.files import discard, draft_of, put_in_place
from solonqt.storage.folder import Folder
from solonqt.storage.slices import Work, finish

_T = TypeVar("_T")
# A line, as far as it has been read: a result that is spelled as usual is only matched.
Glance = re.Match[bytes] | Line
_BLOCK_BYTES = 2**19
_END_BYTES = 2**18  # What start-up checks: some 300 games.
_TEXT = bytes(range(32, 127)) + b"\r\n"
_LINE_START = b'{"format"'
translate = QCoreApplication.translate


class HistoryFile:
    def __init__(self, folder: Folder) -> None:
        self.path = folder.path / "history.jsonl"
        self._folder = folder
        # Lines that could not be written, by minus their number, which serves as their offset.
        self._in_memory: dict[int, Line] = {}
        self._unwritten: list[Line] = []
        self._repairing: Work[None] | None = None
        self._repairs = 0  # Each moves the lines.
        self._repair_tried = False
        self._newer = False

    def append(self, line: Line) -> None:
        self._unwritten.append(line)
        if not self.save():
            self._in_memory[-line.number] = line

    def save(self) -> bool:
        """Whether every line is now on the disk. After a full disk, several may be waiting."""
        if self._unwritten:
            data = b"".join(map(encode_line, self._unwritten))
            if self._folder.append(self.path, data):
                self._unwritten.clear()
        return not self._unwritten

    def end(self) -> list[Glance | None]:
        """The last few hundred lines, with None for a damaged one."""
        size = _END_BYTES
        while True:
            data = self._read_end(size)
            start = data.find(b"\n", 0, -1) + 1 if len(data) == size else 0
            if start or len(data) < size:
                glances = [glance for _, glance in self._glances(data[start:], 0)]
                return [*glances, *self._unwritten]
            size *= 8

    def pick(self, keep: Callable[[Event], _T | None]) -> list[_T]:
        """What `keep` makes of each event, in one go. A result may come without its record."""

        def keep_event(offset: int, glance: Glance) -> _T | None:
            event = event_of(glance)
            return None if event is None else keep(event)

        return finish(self.collect(keep_event))

    def lines_after(self, number: int, take: Callable[[Line], None]) -> None:
        """Hand over each later line, oldest first."""
        taken = number

        def keep(offset: int, glance: Glance) -> None:
            nonlocal taken  # A repair starts the reading again.
            if number_of(glance) > taken and (line := line_of(glance)):
                taken = line.number
                take(line)

        finish(self.collect(keep))

    def results(self) -> list[Result]:
        """Every past game of this release's games, oldest first. Dialogs use `PastGames`."""
        return finish(self.collect(lambda offset, glance: known_result(glance)))

    def collect(self, keep: Callable[[int, Glance], _T | None]) -> Work[list[_T]]:
        """What `keep` makes of each line and its offset, oldest first. Damage is repaired."""
        kept: list[_T] = []
        repairs = self._repairs
        for start, block in self._blocks():
            for offset, glance in self._glances(block, start):
                if glance is None and not self._repair_tried:
                    yield from self._join_repair()
                    return (yield from self.collect(keep))
                if glance is not None and (item := keep(offset, glance)) is not None:
                    kept.append(item)
            yield
            if repairs != self._repairs:
                return (yield from self.collect(keep))
        waiting = (keep(-line.number, line) for line in self._unwritten)
        return kept + [item for item in waiting if item is not None]

    def line_at(self, offset: int) -> Line | None:
        if offset < 0:
            return self._in_memory.get(offset)
        try:
            with self.path.open("rb") as file:
                file.seek(offset)
                return decode_line(file.readline())
        except (OSError, ValueError):
            return None

    def lines_with(self, text: str) -> Iterator[Line]:
        """The lines that hold `text`, latest first. Recent ones are found at once."""
        wanted = text.encode()
        yield from (line for line in reversed(self._unwritten) if wanted in encode_line(line))
        with suppress(OSError), self.path.open("rb") as file:
            end = file.seek(0, os.SEEK_END)
            while end:
                start = file.seek(max(0, end - _BLOCK_BYTES))
                start += len(file.readline()) if start else 0
                block = file.read(max(0, end - start))
                if wanted in block:
                    found = (line for line in reversed(block.split(b"\n")) if wanted in line)
                    yield from filter(None, map(self._decoded, found))
                end = start if start < end else max(0, end - _BLOCK_BYTES)

    def _glances(self, block: bytes, offset: int) -> Iterator[tuple[int, Glance | None]]:
        if not block:
            return
        result_start = re.compile(RESULT_START).match
        lines = block.removesuffix(b"\n").split(b"\n")
        # Zeros in place of a line end, or none at all, join two lines in one that looks whole.
        plain = not block.translate(None, _TEXT) and block.count(_LINE_START) == len(lines)
        for line in lines:
            if plain and line.endswith(b'\\n"}') and (found := result_start(line)):
                yield offset, found
            elif line.strip():
                yield offset, self._decoded(line)
            offset += len(line) + 1

    def _decoded(self, line: bytes) -> Line | None:
        try:
            return decode_line(line)
        except NewerLineError:
            if not self._newer:
                self._newer = self._repair_tried = True
                self._folder.leave_newer(self.path, everything=True)
        except ValueError:
            pass
        return None

    def _join_repair(self) -> Work[None]:
        """Two readers may meet the damage at once, and must not both write the draft."""
        repair = self._repairing = self._repairing or self._repair()
        try:
            while next(repair, True) is None:
                yield
        finally:
            repair.close()
            if self._repairing is repair:
                self._repairing = None

    def _repair(self) -> Work[None]:
        """Keep a copy, and take the damaged lines out."""
        copy, draft = self._folder.name_for_copy(self.path), draft_of(self.path)
        whole_draft = draft_of(copy)
        repaired = False
        try:
            if self._folder.may_write(self.path):
                with suppress(OSError):
                    yield from self._sift(whole_draft, draft)
                    if self._folder.may_write(self.path):  # Newer lines may have come to light.
                        put_in_place(whole_draft, copy)
                        put_in_place(draft, self.path)
                        repaired = True
                        self._repairs += 1
        finally:
            if not self._folder.read_only:
                discard(draft)
                discard(whole_draft)
        self._repair_tried = not repaired
        if not self._newer:
            outcome = translate("Ledger", "Every past game that could be read has been kept.")
            self._folder.report_damage(self.path, copy if repaired else None, outcome)

    def _sift(self, whole_path: Path, sound_path: Path) -> Work[None]:
        with (
            self.path.open("rb") as file,
            whole_path.open("wb") as whole,
            sound_path.open("wb") as sound,
        ):
            while block := _read_block(file):
                whole.write(block)
                sound.write(self._sound_lines(block))
                for each in (whole, sound):  # Block by block, so that no wait is long.
                    each.flush()
                    os.fsync(each.fileno())
                yield

    def _sound_lines(self, block: bytes) -> bytes:
        """A whole line is kept even if damage has joined it to its neighbour."""
        if block.endswith(b"\n") and all(glance for _, glance in self._glances(block, 0)):
            return block
        lines = []
        for line in block.split(b"\n"):
            if self._decoded(line):
                lines.append(line)
            else:
                lines += filter(self._decoded, re.findall(rb'\{"format"[^{}]*\}', line))
        return b"".join(line + b"\n" for line in lines)

    def _blocks(self) -> Iterator[tuple[int, bytes]]:
        """Whole lines, and where they start. No file stays open between two blocks."""
        offset = 0
        while block := self._read(offset, os.SEEK_SET, _read_block):
            yield offset, block
            offset += len(block)

    def _read_end(self, size: int) -> bytes:
        def end(file: BinaryIO) -> bytes:
            file.seek(max(0, file.tell() - size))
            return file.read(size)

        return self._read(0, os.SEEK_END, end)

    def _read(self, offset: int, whence: int, read: Callable[[BinaryIO], bytes]) -> bytes:
        try:
            with self.path.open("rb") as file:
                file.seek(offset, whence)
                return read(file)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._folder.leave_unreadable(self.path, error)
        return b""


def _read_block(file: BinaryIO) -> bytes:
    return file.read(_BLOCK_BYTES) + file.readline()


def number_of(glance: Glance) -> int:
    return glance.number if isinstance(glance, Line) else int(glance["number"])


def line_of(glance: Glance) -> Line | None:
    """Decoded in full. None if the record, which a glance passes over, is damaged."""
    try:
        return glance if isinstance(glance, Line) else decode_line(glance.string)
    except ValueError:
        return None


def known_result(glance: Glance | None) -> Result | None:
    line = line_of(glance) if glance else None
    event = line.event if line else None
    return event if isinstance(event, Result) and is_known(event.rules_key) else None


def event_of(glance: Glance) -> Event | None:
    """Quicker than `line_of`, but a result may come without its record."""
    if isinstance(glance, Line):
        return glance.event
    score = glance["score"]
    return Result(
        id=glance["id"].decode(),
        ended=glance["ended"].decode(),
        rules_key=_shared_text(glance["rules_key"]),
        deal=int(glance["deal"]),
        won=bool(glance["won"]),
        seconds=int(glance["seconds"]),
        moves=int(glance["moves"]),
        score=None if score is None else int(score),
        aids=_shared_aids(glance["aids"]),
        cumulative=bool(glance["cumulative"]),
        challenge=glance["challenge"].decode(),
        record="",
        repeat=bool(glance["repeat"]),
    )


@lru_cache
def _shared_text(spelled: bytes) -> str:
    return spelled.decode()


@lru_cache
def _shared_aids(spelled: bytes) -> tuple[str, ...]:
    return tuple(spelled.decode().replace('"', "").replace(",", " ").split())
