"""Shows that reading a record takes time and memory in proportion to its size.

    python -m tests.benchmarks.records

Each input is read at a quarter of the limit and at the limit, so a ratio near 4 is in proportion
and one near 16 is quadratic.
"""

import tracemalloc
from contextlib import suppress
from time import process_time

from solonqt.play.record import RecordError, read_record
from solonqt.play.record.reader import MAX_BYTES, MAX_MOVES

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


def main():
    print(f"{'at the limit':24} {'CPU s':>7} {'ratio':>6} {'MB':>7} {'ratio':>6}")
    for name, unit in MOVES.items():
        compare(name, unit, MAX_MOVES)
    for name, unit in FILLERS.items():
        compare(name, unit, (MAX_BYTES - len(HEAD)) // len(unit.encode()))
    for name, count in (("moves", MAX_MOVES + 1), ("bytes", 10 * MAX_BYTES)):
        print(f"{'refusing too many ' + name:24} {seconds((HEAD + 'S-S ' * count).encode()):7.2f}")


if __name__ == "__main__":
    main()
