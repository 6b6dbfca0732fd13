"""Writing files so that a kill or a full disk spoils nothing, and clearing up after a kill."""

import errno
import os
import stat
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

_DRAFT = ".saving"
# Before each try. Windows will not replace a file while a virus scanner or a backup reads it.
_WAITS_SECONDS = (0, 0.01, 0.04, 0.15)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file whole or not at all. Raises OSError."""
    draft = draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        put_in_place(draft, path)
    except OSError:
        discard(draft)
        raise


def draft_of(path: Path) -> Path:
    """Where a file's next content is written first. A link is followed, so that it stays one."""
    return Path(os.path.realpath(path) + _DRAFT)


def put_in_place(draft: Path, path: Path) -> None:
    """Raises OSError."""
    target = Path(os.path.realpath(path))
    with suppress(FileNotFoundError):
        mode = stat.S_IMODE(target.stat().st_mode)
        if not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(target))
        with suppress(OSError):  # Some file systems have no modes.
            draft.chmod(mode)
    for wait in _WAITS_SECONDS:
        time.sleep(wait)
        try:
            draft.replace(target)
        except PermissionError:
            if wait == _WAITS_SECONDS[-1]:
                raise
        else:
            return


def append_lines(path: Path, data: bytes) -> None:
    """Add all of `data` or none. Raises OSError."""
    if not path.exists():  # A failure must not leave an empty file.
        write_whole(path, data)
        return
    with path.open("a+b", buffering=0) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - 1))
        if file.read(1) not in (b"", b"\n"):  # A cut line must not spoil the next one.
            data = b"\n" + data
        try:
            while data:
                data = data[file.write(data) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(size)
            raise


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def clear_leftovers(folder: Path) -> None:
    """Remove the drafts and locks that a kill left. Only the profile's owner may call this."""
    with suppress(OSError):
        for path in folder.iterdir():
            if path.name.endswith(_DRAFT) or f".ini{_DRAFT}." in path.name:
                discard(path)


def path_for_qt(path: Path) -> str:
    """Qt cannot spell a folder whose name is not UTF-8, but Linux has another way to it."""
    try:
        str(path).encode()
    except UnicodeEncodeError:
        if sys.platform == "linux":
            with suppress(OSError):
                return f"/proc/self/fd/{_descriptor(path.parent)}/{path.name}"
    return str(path)


@cache
def _descriptor(folder: Path) -> int:
    return os.open(folder, os.O_RDONLY)
