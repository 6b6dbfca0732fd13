"""One window for each profile. A second launch leaves its request in a folder that is watched."""

import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from solonqt.storage.folder import write_whole

_PATIENCE_SECONDS = 10.0
_ANY_PROCESS = -1


class Request(NamedTuple):
    """What a launch asks for. With neither, it is only the window."""

    file: str = ""
    record: str = ""


class Instance(QObject):
    requested = Signal(object)  # Request

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._inbox = folder / "inbox"
        self._lock = QLockFile(str(folder / "running.lock"))
        self._lock.setStaleLockTime(0)  # It is stale when its owner is gone, however old.

    def claim(self) -> bool:
        """False if another window has the profile. Where no lock can be made, play goes on."""
        with suppress(OSError):
            self._inbox.mkdir(parents=True, exist_ok=True)
        if self._try_lock():
            return True
        # Qt cannot judge a lock from another host name, but it cannot remove a living one.
        if self._lock.removeStaleLockFile():
            return self._try_lock()
        return not os.access(self._inbox.parent, os.W_OK)

    def release(self) -> None:
        self._lock.unlock()

    def hand_over(self, request: Request) -> bool:
        """True once the running window has taken it; False if that one ends or does not answer."""
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        letter = self._inbox / f"{time.time_ns()}-{os.getpid()}.json"
        try:
            write_whole(letter, json.dumps(request).encode())
        except OSError:
            return False
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while letter.exists():
            if time.monotonic() > deadline or self.claim():
                letter.unlink(missing_ok=True)
                return False
            time.sleep(0.03)
        return True

    @property
    def is_owner(self) -> bool:
        return self._lock.isLocked()

    def listen(self) -> None:
        if self.is_owner and self._inbox.is_dir():
            watcher = QFileSystemWatcher([str(self._inbox)], self)
            watcher.directoryChanged.connect(self._read_inbox)
            self._read_inbox()

    def _try_lock(self) -> bool:
        """False only if the lock is someone else's."""
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def _read_inbox(self) -> None:
        for letter in sorted(self._inbox.glob("*.json")):
            with suppress(OSError, ValueError, TypeError):
                text, age = letter.read_bytes(), time.time() - letter.stat().st_mtime
                letter.unlink()
                if age < 2 * _PATIENCE_SECONDS:  # An older one's sender was killed long ago.
                    self.requested.emit(Request(*map(str, json.loads(text))))
