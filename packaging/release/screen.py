"""A virtual X screen, so that no check needs the user's desktop or types into it."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from .project import require


@contextmanager
def virtual_screen() -> Iterator[None]:
    """Programs that are started inside this open their windows on it."""
    require("Xvfb")
    before = dict(os.environ)
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().decode().strip()
            if not number:
                sys.exit("Xvfb did not start.")
            os.environ["DISPLAY"] = f":{number}"
            for other in ("WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
                os.environ.pop(other, None)
            yield
        finally:
            server.terminate()
            os.environ.clear()
            os.environ.update(before)
