"""The lock that gives a profile to one window. It needs no room on the disk."""

import os
import sys
from contextlib import suppress
from pathlib import Path


class ProfileLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._descriptor: int | None = None
        # What was there when play began with no lock, because even the folder could not be made.
        self._began_with: set[Path] | None = None

    @property
    def is_held(self) -> bool:
        return self._descriptor is not None

    def claim(self) -> bool:
        """False if another window has the profile, or has had it since play began here."""
        if self.is_held:
            return True
        if self._began_with is not None and self._saved_files() != self._began_with:
            return False
        try:
            descriptor = self._open()
        except OSError:
            self._began_with = self._saved_files()
            return True
        if not _lock(descriptor):
            os.close(descriptor)
            return False
        self._descriptor = descriptor
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = None

    def _open(self) -> int:
        self._folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":  # Windows locks only files.
            return os.open(self._folder / "running", os.O_RDWR | os.O_CREAT)
        return os.open(self._folder, os.O_RDONLY)

    def _saved_files(self) -> set[Path]:
        return {*self._folder.glob("*.solon"), *self._folder.glob("*.jsonl")}


def _lock(descriptor: int) -> bool:
    """False only if the lock is someone else's: some network drives have no locks at all."""
    with suppress(OSError):
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            return False
    return True
