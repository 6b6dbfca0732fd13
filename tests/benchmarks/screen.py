"""A virtual screen of 1920x1080 whose pixels can be read directly. It needs Xvfb."""

import mmap
import os
import re
import struct
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

WIDTH, HEIGHT = 1920, 1080
_ROWS, _STRIDE = range(110, 760, 50), 6


class Screen:
    def __init__(self, pixels):
        self._pixels = pixels
        header, colours = (
            struct.unpack_from(">I", pixels)[0],
            struct.unpack_from(">I", pixels, 76)[0],
        )
        self._start = header + 12 * colours  # Of an XWD file's pixels.

    def shows_cards(self):
        """Whether something as wide as a card, and not green, lies on green cloth."""
        for y in _ROWS:
            row = self._pixels[self._start + 4 * WIDTH * y : self._start + 4 * WIDTH * (y + 1)]
            colours = zip(*(row[channel :: 4 * _STRIDE] for channel in range(3)), strict=True)
            cloth = "".join("g" if g > max(b, r) + 10 else "-" for b, g, r in colours)
            if re.search("g-{6,60}g", cloth):
                return True
        return False


@contextmanager
def virtual_screen():
    with TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder]
        command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            os.environ["QT_QPA_PLATFORM"] = "xcb"
            try:
                with (Path(folder) / "Xvfb_screen0").open("rb") as file:
                    yield Screen(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
            finally:
                server.terminate()


@contextmanager
def window_manager():
    """Openbox on the current screen. With none, a window is shown sooner than on any desktop."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["openbox", "--sm-disable"], **quiet) as manager:
        try:
            while subprocess.call(["wmctrl", "-m"], **quiet):
                assert manager.poll() is None, "Openbox did not start."
                time.sleep(0.1)
            yield
        finally:
            manager.terminate()
