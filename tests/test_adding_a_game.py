"""A game that is one module and nothing more passes the tests that run over every game."""

import re
import subprocess
import sys

import pytest

from tests.app.processes import ROOT

EVERY_GAME = {
    "rules": "tests/games/test_every_game.py",
    "layout": "tests/table/test_layout.py",
    "screen reader": "tests/table/test_accessibility.py",
    "window": "tests/window/test_winning.py",
    "menus": "tests/window/test_menus.py",
    "touch": "tests/window/test_touch.py",
    "storms": "tests/window/test_storms.py",
    "hints": "tests/window/test_coach.py",
    "guesses": "tests/coach/test_guess.py",
    "report cards": "tests/results/test_report_cards.py",
}


@pytest.mark.parametrize("game", ["bakers-dozen", "many-cells", "twins"])
def test_an_example_game_needs_only_its_rules(game):
    options = ["-p", "tests.examples.registered", "-p", "no:cacheprovider", "-k", game, "-qrp"]
    command = [sys.executable, "-m", "pytest", *options, *EVERY_GAME.values()]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert result.returncode == 0, result.stdout[-6000:]
    assert set(re.findall(r"^PASSED ([^:]+)", result.stdout, re.M)) == set(EVERY_GAME.values())
