"""Launch to cards on the screen, and memory after the deal, beside KPat and Aisleriot.

    dbus-run-session python -m tests.benchmarks.start_up [--turns N] [COMMAND...]

Each COMMAND is an installed or bundled `solonqt`; with none, the checkout is run. The programs
take turns on one virtual screen, whose pixels tell when the cards are there. Ratios are taken
turn by turn. It needs Debian's xvfb, kpat and aisleriot.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from tests.benchmarks.screen import virtual_screen
from tests.results.past_results import profile_with

SETTLING_SECONDS, PATIENCE_SECONDS = 2.5, 60
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QLabel
application = QApplication([])
label = QLabel("<table width=90 height=900 bgcolor=white><tr><td>" + "<br>" * 50, margin=60)
label.setStyleSheet("background: green")
label.setGeometry(0, 0, 1000, 700)
label.show()
application.exec()
"""


def launch(screen, command, home):
    """Seconds until the cards show, and then the MiB of all the program's processes."""
    environment = {**os.environ, "HOME": str(home), "SOLONQT_HOME": str(home)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    while screen.shows_cards():
        time.sleep(0.05)
    began = time.perf_counter()
    with psutil.Popen(command, env=environment, **quiet) as program:
        while not screen.shows_cards():
            if program.poll() is not None or time.perf_counter() > began + PATIENCE_SECONDS:
                program.kill()
                sys.exit(f"{command[0]} showed no cards")
            time.sleep(0.003)
        seconds = time.perf_counter() - began
        time.sleep(SETTLING_SECONDS)
        memory = sum(each.memory_info().rss for each in [program, *program.children(True)])
        program.terminate()
    return seconds, memory / 2**20


def programs(commands, folder):
    """By name: the command and its home. Ours resume a game, as on every launch but the first."""
    path = os.environ["PATH"] + ":/usr/games"
    found = {
        "KPat": [shutil.which("kpat", path=path), "--gametype", "klondike"],
        "Aisleriot": [shutil.which("sol", path=path)],
        "A bare PySide6 window": [sys.executable, "-c", BARE_WINDOW],
    }
    ours = {name: [name] for name in commands} or {"SolonQt": [sys.executable, "-m", "solonqt"]}
    homes = {name: folder / str(order) for order, name in enumerate(found | ours)}
    for home in homes.values():
        profile = profile_with(home, [])
        profile.preferences.welcomed = True
        profile.ledger.save()
    return {name: (command, homes[name]) for name, command in (found | ours).items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commands", nargs="*")
    parser.add_argument("--turns", type=int, default=9)
    arguments = parser.parse_args()
    with virtual_screen() as screen, TemporaryDirectory() as folder:
        entrants = programs(arguments.commands, Path(folder))
        warm_up, *turns = (
            {name: launch(screen, *entrant) for name, entrant in entrants.items()}
            for _ in range(1 + arguments.turns)
        )
    print("| Program | Seconds | Against KPat | MiB | Against KPat |\n" + "| --- " * 5 + "|")
    for name in warm_up:
        cells = [name]
        for figure, digits in enumerate((2, 0)):
            cells.append(f"{median(turn[name][figure] for turn in turns):.{digits}f}")
            cells.append(f"{median(t[name][figure] / t['KPat'][figure] for t in turns):.2f}")
        print("| " + " | ".join(cells) + " |")


if __name__ == "__main__":
    main()
