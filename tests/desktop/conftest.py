"""A real X server with a window manager, and on it, if asked for, a Wayland compositor."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack

import pytest
from PIL import ImageGrab

from tests.benchmarks.screen import virtual_screen, window_manager

_PATIENCE_SECONDS = 30
_WESTON_SIZE = ("--width=1700", "--height=1000")


def pytest_itemcollected(item):
    item.add_marker("long")  # Each starts a desktop of its own.


def needs(*tools):
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        pytest.skip(f"It needs {', '.join(missing)}.")


class Desktop:
    def run(self, *command):
        return subprocess.run(
            command, check=True, capture_output=True, text=True, timeout=60
        ).stdout

    def press(self, *keys):
        self.run("xdotool", "key", "--delay", "30", *map(str, keys))

    def picture(self):
        return ImageGrab.grab(xdisplay=os.environ["DISPLAY"])

    def wait_for(self, condition):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (found := condition()):
            assert time.monotonic() < deadline, "It never happened."
            time.sleep(0.05)
        return found


@pytest.fixture
def desktop(monkeypatch):
    needs("Xvfb", "openbox", "wmctrl", "xdotool", "setxkbmap")
    for name in ("DISPLAY", "QT_QPA_PLATFORM"):  # So that they are put back.
        monkeypatch.setenv(name, "")
    with virtual_screen(), window_manager():
        yield Desktop()


@pytest.fixture
def wayland(desktop, monkeypatch):
    """Programs started from now on use Weston, in a window on the X screen."""
    needs("weston")
    with ExitStack() as stack:
        runtime = stack.enter_context(tempfile.TemporaryDirectory())
        monkeypatch.setenv("XDG_RUNTIME_DIR", runtime)
        options = ["--backend=x11-backend.so", "--use-pixman", "--socket=game", *_WESTON_SIZE]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        weston = stack.enter_context(subprocess.Popen(["weston", "--no-config", *options], **quiet))
        stack.callback(weston.terminate)
        desktop.wait_for(lambda: os.listdir(runtime) and "Weston" in desktop.run("wmctrl", "-l"))  # noqa: PTH208
        monkeypatch.setenv("WAYLAND_DISPLAY", "game")
        monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
        yield desktop


@pytest.fixture
def orca(desktop, monkeypatch):
    """Programs started from now on are read by Orca."""
    needs("orca", "speech-dispatcher", "dbus-daemon", "dbus-send")
    from tests.desktop.orca import running_orca  # It is for Linux only.

    with ExitStack() as stack, running_orca(desktop, stack, monkeypatch) as listener:
        yield listener
