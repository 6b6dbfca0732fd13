"""Shows that a long record costs in proportion, and a long history of games next to nothing.

    python -m tests.benchmarks.records reading
    python -m tests.benchmarks.records history

`reading` reads each input at a quarter of the limit and at the limit, so a ratio near 4 is in
proportion and one near 16 is quadratic. `history` starts the window offscreen, by turns on a
profile with no past games and on one with 20,000.
"""

import json
import os
import subprocess
import sys
import tracemalloc
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from solonqt.records import RecordError, read_record
from solonqt.records.reader import MAX_BYTES, MAX_MOVES

HEAD = "solonqt 1\ngame: klondike\ndeal: 1\ndraw: 1\nmoves: "
# What is repeated, up to the limit on moves or on bytes.
MOVES = {"moves on one line": "S-S ", "one move a line": "S-S\n", "quoted moves": "\r\n> s\u2013s"}
FILLERS = {
    "blank lines": "\n",
    "comments": "\n# note",
    "talk": "\nwell played",
    "unknown keys": "\nkey: value",
    "one key again and again": "\ndraw: 1",
    "keys on one line": " draw: 1",
    "one long word": "a",
    "digits": "9",
    "spaces": " ",
    "hyphens": "-",
    "half moves": "3-\n",
    "carriage returns": "\r",
    "open tags": "<b ",
    "entities": "&amp;",
    "mail escapes": "=20",
    "other scripts": "\u7eb8\u724c",
}
NO_GAMES = {
    "boards": ": 7D TD TH KD 4C 4S JD\n" * 45_000,
    "a bad last move": HEAD + "S-S " * (MAX_MOVES - 1) + "1-1",
    "a long pack": "solonqt 1\ngame: golf\npack: " + "AS " * 300_000,
    "a web page": "<p>" + "<b " * 29_000 + "text " * 150_000,
}

PAST_GAMES, TURNS = 20_000, 21
PLAY = """
import json, time
from solonqt.app.application import create_application
from solonqt.app.instance import OpenRequest
from solonqt.app.launch import open_window
from solonqt.core.moves import DRAW
from solonqt.session.session import Session
from solonqt.storage.profile import Profile

application = create_application()
session = Session(Profile())
session.profile.preferences.speed = "off"
window = open_window(session, OpenRequest())
window.table.painted.connect(lambda: application.exit())
application.exec()
started = time.process_time()
for _ in range(20):
    session.play(DRAW)
    application.processEvents()
print(json.dumps({"start-up": started, "a move": (time.process_time() - started) / 20}))
window.close()
"""


def read(data):
    with suppress(RecordError):
        read_record(data)


def seconds(data):
    times = []
    for _ in range(2):
        start = process_time()
        read(data)
        times.append(process_time() - start)
    return min(times)


def megabytes(data):
    tracemalloc.start()
    read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def compare(name, unit, count):
    small, large = ((HEAD + unit * times).encode() for times in (count // 4, count))
    time, memory = seconds(large), megabytes(large)
    print(
        f"{name:24} {time:7.2f} {time / max(seconds(small), 1e-6):6.1f}"
        f" {memory:7.1f} {memory / megabytes(small):6.1f}",
        flush=True,
    )


def reading():
    print(f"{'at the limit':24} {'CPU s':>7} {'ratio':>6} {'MB':>7} {'ratio':>6}")
    for name, unit in MOVES.items():
        compare(name, unit, MAX_MOVES)
    for name, unit in FILLERS.items():
        compare(name, unit, (MAX_BYTES - len(HEAD)) // len(unit.encode()))
    for name, text in NO_GAMES.items():
        print(f"{'refusing ' + name:24} {seconds(text.encode()):7.2f}")
    for name, count in (("moves", MAX_MOVES + 1), ("bytes", 10 * MAX_BYTES)):
        print(f"{'refusing too many ' + name:24} {seconds((HEAD + 'S-S ' * count).encode()):7.2f}")


def history():
    from tests.results.past_results import profile_with, years_of_play

    with TemporaryDirectory() as folder:
        homes = [Path(folder, "empty"), Path(folder, "old")]
        for home, count in zip(homes, (0, PAST_GAMES), strict=True):
            profile_with(home, years_of_play(count)).preferences.welcomed = True
        turns = [[costs(home) for home in homes] for _ in range(TURNS)]
    print(f"{'median CPU ms':16} {'empty':>8} {PAST_GAMES:8,} {'ratio':>6}")
    for name in turns[0][0]:
        empty, old = (1000 * median(turn[side][name] for turn in turns) for side in (0, 1))
        ratio = median(after[name] / before[name] for before, after in turns)
        print(f"{name:16} {empty:8.1f} {old:8.1f} {ratio:6.2f}")


def costs(home):
    (home / "current.solon").write_text(HEAD + "\n")
    environment = os.environ | {"SOLONQT_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    return json.loads(subprocess.check_output([sys.executable, "-c", PLAY], env=environment))


if __name__ == "__main__":
    for name in sys.argv[1:] or ("reading", "history"):
        {"reading": reading, "history": history}[name]()
