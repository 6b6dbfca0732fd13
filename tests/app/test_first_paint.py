"""The cards come first. What they do not need is imported after the first paint, or never."""

import subprocess
import sys

import pytest

from solonqt.games import GAMES
from tests.app.processes import ROOT

UNTIL_THE_CARDS_SHOW = """
import os, sys
from solonqt.__main__ import main
from solonqt.app.game_window import GameWindow

def report(window):
    print(*sys.modules, flush=True)
    os._exit(0)

GameWindow._settle_in = report
main([])
"""
QT_MODULES = {"QtCore", "QtGui", "QtWidgets", "QtSvg", "QtUiTools"}
LATER = (
    *("charset_normalizer", "miniaudio", "sqlite3", "email", "html", "subprocess", "ctypes"),
    *("dataclasses", "hashlib", "csv", "decimal", "fractions", "statistics", "difflib"),
    *(f"solonqt.{name}" for name in ("engine", "coach", "api", "cli", "challenges", "app.wiring")),
    *(f"solonqt.window.{name}" for name in ("dialogs", "help", "coach", "controllers", "sound")),
    *("solonqt.results.fame", "solonqt.records.posts"),
)
MOST_OWN_MODULES = 140  # Each costs about half a millisecond.


@pytest.mark.parametrize("game", ["klondike", list(GAMES)[-1]])
def test_a_game_is_resumed_with_only_what_the_cards_need(home, game):
    home.mkdir()
    (home / "current.solon").write_text(f"solonqt 1\ngame: {game}\ndeal: 24\nmoves: S-S\n")

    command = [sys.executable, "-c", UNTIL_THE_CARDS_SHOW]
    modules = subprocess.check_output(command, cwd=ROOT, text=True, timeout=120).split()

    assert {name[8:] for name in modules if name.startswith("PySide6.Qt")} == QT_MODULES
    assert [name for name in modules if name in LATER] == []
    assert sum(name.startswith("solonqt.") for name in modules) <= MOST_OWN_MODULES
