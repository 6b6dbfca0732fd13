"""One window for each profile. A second launch leaves its request in a folder that is watched."""

import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from solonqt.storage.files import discard, path_for_qt, write_whole
from solonqt.storage.lock import ProfileLock

_PATIENCE_SECONDS = 10.0
_ANY_PROCESS = -1
# Wayland raises a window only with its launcher's token, which Qt takes from the environment.
_TOKEN = "XDG_ACTIVATION_TOKEN"


class OpenRequest(NamedTuple):
    """What a launch asks for. With neither, it is only the window."""

    file: str = ""
    record: str = ""


class Instance(QObject):
    requested = Signal(object)  # OpenRequest

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._inbox = folder / "inbox"
        self._lock = ProfileLock(folder)
        self._token = os.environ.get(_TOKEN, "")
        self._listening = False
        self._watcher: QFileSystemWatcher | None = None

    def claim(self) -> bool:
        """False if another window has the profile. Where no lock can be made, play goes on."""
        if not self._lock.claim():
            return False
        if self._listening and not self._watcher:
            self._watch()
        return True

    def release(self) -> None:
        self._lock.release()

    def hand_over(self, request: OpenRequest) -> bool:
        """True once the running window has taken it; False if that one ends or does not answer."""
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        letter = self._inbox / f"{time.time_ns()}-{os.getpid()}.json"
        try:
            self._inbox.mkdir(exist_ok=True)
            if self._token:  # In a file of its own, so that release 1.0.0 can read the letter.
                write_whole(letter.with_suffix(".token"), os.fsencode(self._token))
            write_whole(letter, json.dumps(request).encode())
        except OSError:
            return False
        deadline = time.monotonic() + _PATIENCE_SECONDS
        try:
            while letter.exists():
                if time.monotonic() > deadline or self.claim():
                    return False
                time.sleep(0.03)
        finally:
            discard(letter)
            discard(letter.with_suffix(".token"))
        return True

    @property
    def is_owner(self) -> bool:
        return self._lock.is_held

    def listen(self) -> None:
        self._listening = True
        if not self._watcher:
            self._watch()
        self._read_inbox()

    def _watch(self) -> None:
        if self.is_owner:
            self._watcher = QFileSystemWatcher(self)
            self._watcher.directoryChanged.connect(self._read_inbox)
            self._choose_what_to_watch(self._watcher)

    def _choose_what_to_watch(self, watcher: QFileSystemWatcher) -> None:
        """On a full disk the inbox cannot be made. A later launch will make it."""
        with suppress(OSError):
            self._inbox.mkdir(exist_ok=True)
        inbox = path_for_qt(self._inbox)
        wanted = inbox if self._inbox.is_dir() else inbox.removesuffix("inbox") + "."
        if (watched := watcher.directories()) != [wanted]:
            watcher.addPath(wanted)
            for path in watched:
                watcher.removePath(path)

    def _read_inbox(self) -> None:
        if not self._watcher:
            return
        self._choose_what_to_watch(self._watcher)
        for path in sorted(self._inbox.glob("*")):
            with suppress(OSError, ValueError, TypeError):
                if time.time() - path.stat().st_mtime > 2 * _PATIENCE_SECONDS:
                    path.unlink()  # Its sender was killed long ago.
                elif path.suffix == ".json":
                    self._take(path)

    def _take(self, letter: Path) -> None:
        text = letter.read_bytes()
        with suppress(OSError, ValueError):
            os.environ[_TOKEN] = os.fsdecode(letter.with_suffix(".token").read_bytes())
        letter.unlink()
        self.requested.emit(OpenRequest(*map(str, json.loads(text)[: len(OpenRequest._fields)])))
