"""Runs a printing command, wherever its output leads."""

import errno
import io
import os
import sys
from collections.abc import Callable

CANNOT_WRITE = 1
# Windows reports a pipe with no reader as an invalid argument.
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def printing(command: Callable[[], int]) -> int:
    """The command's exit status. Output that cannot be written ends it with no traceback."""
    # With no standard error, `print` would send the messages in among the results.
    sys.stderr = sys.stderr or io.StringIO()
    sys.stdout = sys.stdout or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = command()
        sys.stdout.flush()
    except OSError as error:
        if error.filename:
            raise
        # Python flushes again at exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _READER_GONE:
            return 0
        print(f"solonqt: input or output failed ({error.strerror})", file=sys.stderr)
        return CANNOT_WRITE
    return status
