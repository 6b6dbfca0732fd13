"""The game that docs/adding-a-game.md describes needs nothing but that description."""

import json
import subprocess
import sys

from tests.app.processes import ROOT

WITH_THE_EXAMPLE = """
import json
import tests.examples.registered
import solonqt

game = solonqt.Game("somerset", {deal})
solution = solonqt.solve(game, seconds=30)
for move in solution.moves:
    game.play(move)
solved = game.won

coached = solonqt.Game("somerset", {deal})
while move := solonqt.advise(coached, "quick").move:
    coached.play(move)
print(json.dumps([solution.verdict, solved, coached.won]))
"""


def run(*arguments):
    result = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-6000:] + result.stderr
    return result.stdout


def test_the_example_gets_a_solver_and_a_coach_that_win_it():
    assert json.loads(run("-c", WITH_THE_EXAMPLE.format(deal=5))) == ["winnable", True, True]


def test_the_example_passes_the_tests_of_every_games_rules():
    options = ["-p", "tests.examples.registered", "-p", "no:cacheprovider", "-k", "somerset", "-q"]

    assert " passed" in run("-m", "pytest", *options, "tests/games/test_every_game.py")
