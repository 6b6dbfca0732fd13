"""A second launch, in a process of its own, and the window that it hands its request to."""

import os
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from solonqt.app.instance import Instance, OpenRequest
from tests.app.processes import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It is about Linux's folders.")
SECOND_LAUNCH = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from solonqt.app import instance
application = QCoreApplication([])
instance.PATIENCE_MS = int(sys.argv[2])
launch = instance.Instance(Path(sys.argv[1]))
print(launch.claim(), flush=True)
print(launch.hand_over(instance.OpenRequest(sys.argv[3], "move " * 100_000)), launch.is_owner)
"""
FILE = "Zoë's game.solon"
REQUEST = OpenRequest(FILE, "move " * 100_000)


@pytest.fixture
def runtime_folder(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        yield Path(folder)


@pytest.fixture
def window(qapp, home, runtime_folder, monkeypatch):
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "")
    window = Instance(home)
    window.heard = []
    window.requested.connect(window.heard.append)
    assert window.claim()
    yield window
    window.release()


def second_launch(folder, patience_ms=60_000, **variables):
    """Returns once it has found that the profile is taken."""
    command = [sys.executable, "-c", SECOND_LAUNCH, folder, str(patience_ms), FILE]
    launch = subprocess.Popen(
        command, cwd=ROOT, env={**os.environ, **variables}, stdout=subprocess.PIPE, text=True
    )
    assert launch.stdout.readline() == "False\n"
    return launch


def outcome(qtbot, launch):
    """Whether it handed its request over, and whether it has the profile itself."""
    qtbot.waitUntil(lambda: launch.poll() is not None, timeout=90_000)
    return launch.communicate()[0].strip()


def test_a_request_waits_for_a_window_that_is_still_opening(qtbot, window, home):
    launch = second_launch(home / ".." / home.name, XDG_ACTIVATION_TOKEN="from-the-launcher")
    window.listen()

    assert outcome(qtbot, launch) == "True False"
    assert (window.heard, os.environ["XDG_ACTIVATION_TOKEN"]) == ([REQUEST], "from-the-launcher")


def test_a_launch_gets_the_profile_of_a_window_that_ends(qtbot, window, home):
    window.listen()
    launch = second_launch(home)
    window.release()

    assert (outcome(qtbot, launch), window.heard) == ("False True", [])


def test_a_window_that_was_stuck_does_not_obey_a_launch_that_gave_up(qtbot, window, home):
    window.listen()

    assert second_launch(home, patience_ms=200).communicate()[0] == "False False\n"
    qtbot.wait(50)
    assert window.heard == []


@linux_only
def test_only_this_user_can_open_the_socket_and_it_goes_with_the_window(window, runtime_folder):
    window.listen()

    (socket,) = runtime_folder.iterdir()
    assert stat.S_IMODE(socket.stat().st_mode) & 0o077 == 0
    window.release()
    assert not socket.exists()


@linux_only
def test_the_socket_of_a_killed_window_is_replaced(qtbot, window, home, runtime_folder):
    window.listen()
    (socket,) = runtime_folder.iterdir()
    window.release()
    socket.touch()

    assert window.claim()
    assert outcome(qtbot, second_launch(home)) == "True False"


@linux_only
def test_a_runtime_folder_that_cannot_be_used_is_passed_over(qtbot, window, home, monkeypatch):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(home / "absent"))
    window.listen()

    assert outcome(qtbot, second_launch(home)) == "True False"
