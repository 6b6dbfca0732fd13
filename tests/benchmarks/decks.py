"""Launch to cards on the screen with a chosen deck, against our own cards.

    python -m tests.benchmarks.decks [--turns N] [DECK]

DECK is any file of a deck; with none, our own faces pass as a folder of pictures. FreeCell shows
all 52 faces at once. It needs Debian's xvfb, openbox and wmctrl.
"""

import argparse
import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from solonqt.paths import RESOURCES
from solonqt.table.decks.kept import Kind
from solonqt.table.decks.process import Request, answer
from tests.benchmarks.screen import virtual_screen, window_manager
from tests.benchmarks.start_up import launch
from tests.results.past_results import profile_with

GAMES = ("klondike", "freecell")


def home_with(home, deck=None):
    profile = profile_with(home, [])
    profile.preferences.welcomed = True
    if deck:
        os.environ["SOLONQT_HOME"] = str(home)
        drawn = answer(Request(Kind.DECK, deck))
        if drawn.refusal:
            sys.exit(str(drawn.refusal))
        profile.preferences.face, profile.preferences.back = drawn.source, "deck"
    profile.ledger.save()
    return home


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("deck", nargs="?", default=str(RESOURCES / "cards" / "standard"))
    parser.add_argument("--turns", type=int, default=9)
    arguments = parser.parse_args()
    print("| Game | Seconds, against our cards | CPU seconds, against our cards |")
    print("| --- " * 3 + "|")
    with virtual_screen() as screen, window_manager(), TemporaryDirectory() as folder:
        homes = home_with(Path(folder, "ours")), home_with(Path(folder, "other"), arguments.deck)
        for game in GAMES:
            command = [sys.executable, "-m", "solonqt", "--game", game, "--deal", "1"]
            _, *turns = (
                [launch(screen, command, home) for home in homes]
                for _ in range(1 + arguments.turns)
            )
            ratios = (median(other[each] / ours[each] for ours, other in turns) for each in (0, 1))
            print(f"| {game} | {' | '.join(f'{ratio:.2f}' for ratio in ratios)} |", flush=True)


if __name__ == "__main__":
    main()
