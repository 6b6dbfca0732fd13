"""The lock that gives a profile to one window."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from solonqt.storage.files import path_for_qt


class ProfileLock:
    """Two locks: the system's, which needs no room on the disk, and the file that 1.0.0 knows."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._descriptor: int | None = None
        self._file: QLockFile | None = None
        # What was there when play began with no lock, because even the folder could not be made.
        self._began_with: set[Path] | None = None

    @property
    def is_held(self) -> bool:
        return self._descriptor is not None or self._file is not None

    def claim(self) -> bool:
        """False if another window has the profile, or has had it since play began here."""
        if self.is_held:
            return True
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        if self._began_with is not None and self._saved_files() != self._began_with:
            return False
        if not (self._lock_in_system() and self._lock_by_file()):
            self.release()
            return False
        if not self._folder.is_dir():
            self._began_with = self._saved_files()
        return True

    def release(self) -> None:
        if self._file:
            self._file.unlock()
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._file = self._descriptor = None

    def _saved_files(self) -> set[Path]:
        return {*self._folder.glob("*.solon"), *self._folder.glob("*.jsonl")}

    def _lock_in_system(self) -> bool:
        """False only if the lock is someone else's."""
        try:
            if sys.platform == "win32":
                descriptor = os.open(self._folder / "running", os.O_RDWR | os.O_CREAT)
            else:
                descriptor = os.open(self._folder, os.O_RDONLY)
        except OSError:
            return True
        try:
            _lock(descriptor)
        except OSError as error:  # Some network drives have no such locks.
            os.close(descriptor)
            return not isinstance(error, BlockingIOError | PermissionError)
        self._descriptor = descriptor
        return True

    def _lock_by_file(self) -> bool:
        """False only if the lock is someone else's."""
        file = QLockFile(path_for_qt(self._folder / "running.lock"))
        file.setStaleLockTime(0)  # It is stale when its owner is gone, however old.
        # Qt cannot judge a lock from another host name, but it cannot remove a living one.
        if file.tryLock(0) or (file.removeStaleLockFile() and file.tryLock(0)):
            self._file = file
            return True
        taken = file.error() == QLockFile.LockError.LockFailedError
        return not (taken and os.access(self._folder, os.W_OK))


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
