"""Launch to cards on the screen, and memory after the deal, beside KPat and Aisleriot.

    dbus-run-session python -m tests.benchmarks.start_up [--turns N] [COMMAND...]

Each COMMAND is an installed or bundled `solonqt`; with none, the checkout is run. The programs
take turns under a window manager on one virtual screen, whose pixels tell when the cards are
there. Ratios are taken turn by turn. It needs Debian's xvfb, openbox, wmctrl, kpat and aisleriot.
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

from tests.benchmarks.screen import virtual_screen, window_manager
from tests.results.past_results import profile_with

SETTLING_SECONDS, PATIENCE_SECONDS = 2.5, 60
BARE = "A bare PySide6 window"
BARE_WINDOW = """
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
card = QWidget(window)
for widget, colour in ((window, "green"), (card, "white")):
    widget.setPalette(QColor(colour))
    widget.setAutoFillBackground(True)
card.setGeometry(60, 60, 90, 500)
window.resize(1000, 700)
window.show()
application.exec()
"""


def launch(screen, command, home):
    """Seconds until the cards show, the CPU seconds spent, and the MiB of all its processes."""
    environment = {**os.environ, "HOME": str(home), "SOLONQT_HOME": str(home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its byte code.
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
        processor = sum(program.cpu_times()[:2])
        time.sleep(SETTLING_SECONDS)
        memory = sum(each.memory_info().rss for each in [program, *program.children(True)])
        program.terminate()
    return seconds, processor, memory / 2**20


def programs(commands, folder):
    """By name: the command and its home. Ours resume a game, as on every launch but the first."""
    path = os.environ["PATH"] + ":/usr/games"
    found = {
        "KPat": [shutil.which("kpat", path=path), "--gametype", "klondike"],
        "Aisleriot": [shutil.which("sol", path=path)],
        BARE: [sys.executable, "-c", BARE_WINDOW],
    }
    ours = {name: [name] for name in commands} or {"SolonQt": [sys.executable, "-m", "solonqt"]}
    dressed = f"{next(iter(ours))}, dark, on marble"  # The costliest look of our own.
    ours[dressed] = next(iter(ours.values()))
    homes = {name: folder / str(order) for order, name in enumerate(found | ours)}
    for name, home in homes.items():
        profile = profile_with(home, [])
        profile.preferences.welcomed = True
        if name == dressed:
            profile.preferences.colour_scheme, profile.preferences.felt = "dark", "jade"
        profile.ledger.save()
    return {name: (command, homes[name]) for name, command in (found | ours).items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commands", nargs="*")
    parser.add_argument("--turns", type=int, default=9)
    arguments = parser.parse_args()
    with virtual_screen() as screen, window_manager(), TemporaryDirectory() as folder:
        entrants = programs(arguments.commands, Path(folder))
        warm_up, *turns = (
            {name: launch(screen, *entrant) for name, entrant in entrants.items()}
            for _ in range(1 + arguments.turns)
        )
    titles = ["Seconds", "CPU seconds", "MiB"]
    columns = ["Program", *(f"{title} | Against KPat" for title in titles), "Beyond a bare window"]
    print(f"| {' | '.join(columns)} |\n" + "| --- " * 8 + "|")
    for name in warm_up:
        cells = [name]
        for figure, digits in enumerate((2, 2, 0)):
            cells.append(f"{median(turn[name][figure] for turn in turns):.{digits}f}")
            cells.append(f"{median(t[name][figure] / t['KPat'][figure] for t in turns):.2f}")
        beyond = median((turn[name][0] - turn[BARE][0]) / turn["KPat"][0] for turn in turns)
        cells.append(f"{beyond:.2f} of KPat's time")
        print("| " + " | ".join(cells) + " |")


if __name__ == "__main__":
    main()
