import os
import subprocess
import sys

import pytest

from first_run import ROOT

WITH_A_NEW_GAME = """
import sys
from solonqt.__main__ import main
from solonqt.games import GAMES, register
from tests.examples.small_games import ManyCells
register(ManyCells)
for name in set(GAMES) - {"klondike", "canfield", ManyCells.name}:
    del GAMES[name]
sys.exit(main(["--self-check"]))
"""


def parts(*arguments, **variables):
    """What the self-check says of each part, and its exit status."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **variables}
    run = subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True
    )
    return dict(line.partition(": ")[::2] for line in run.stdout.splitlines()), run.returncode


def test_a_game_with_no_solver_of_its_own_and_no_deal_list_passes():
    said, _ = parts("-c", WITH_A_NEW_GAME)

    assert [said[part] for part in ("games", "decks", "solver", "fair coach")] == ["ok"] * 4


@pytest.mark.long
def test_it_fails_without_the_kernels_that_a_release_demands():
    said, status = parts("-c", WITH_A_NEW_GAME, SOLONQT_KERNELS="unbuilt")

    assert said["kernels"].startswith("FAILED")
    assert (said["Solver"], status) == ("interpreted", 1)
