import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from solonqt.games import GAMES
from solonqt.play.history import History
from solonqt.text.words import card_name
from tests.app.processes import ROOT
from tests.window.player import moves

SYSTEM_PYTHON = "/usr/bin/python3"


def has_at_spi():
    tools = ("xvfb-run", "dbus-run-session", SYSTEM_PYTHON)
    probe = [SYSTEM_PYTHON, "-c", "import pyatspi"]
    return (
        all(map(shutil.which, tools)) and not subprocess.run(probe, capture_output=True).returncode
    )


@pytest.mark.long
@pytest.mark.skipif(not has_at_spi(), reason="It needs xvfb, dbus and python3-pyatspi.")
def test_another_process_reads_the_face_up_cards_and_no_other(tmp_path):
    reader = [SYSTEM_PYTHON, Path(__file__).with_name("screen_reader.py")]
    program = [sys.executable, "-m", "tests.app.puppet", "--game", "klondike", "--deal", "24"]
    own_session = {"XDG_RUNTIME_DIR": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    qt = {"QT_QPA_PLATFORM": "xcb", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    result = subprocess.run(
        ["xvfb-run", "-a", "dbus-run-session", "--", *reader, *program],
        env={**os.environ, **own_session, **qt},
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.returncode == 0, result.stderr
    found = json.loads(next(line for line in result.stdout.splitlines() if line.startswith("{")))

    game = History.replay(GAMES["klondike"](), 24, moves("3-F S-S"))
    for names, state in ((found["before"], game.opening), (found["after"], game.state)):
        for pile in state.piles:
            for depth, name in enumerate(str(card_name(card)) for card in pile.cards):
                if depth < pile.face_down:
                    assert name not in " ".join(names)
                else:
                    assert name in names
    assert {"Stock, 24 face down, Pass 1", "Waste, empty", "Column 7, 6 face down"} <= {
        *found["before"]
    }
