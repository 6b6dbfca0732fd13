"""`solonqt show` and `solonqt solve`."""

import argparse
import glob
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from solonqt.cli.arguments import options_of
from solonqt.cli.text import position_text, solution_text
from solonqt.play.history import History
from solonqt.play.position import describe
from solonqt.records import Reading, RecordError, read_file, read_record, read_values
from solonqt.records.errors import printable
from solonqt.records.reader import MAX_BYTES
from solonqt.solver.registry import solve

BAD_INPUT = 2
SHELL_EXPANDS_WILDCARDS = sys.platform != "win32"


def run(parsed: argparse.Namespace) -> int:
    status = 0
    if not SHELL_EXPANDS_WILDCARDS:
        parsed.files = [match for name in parsed.files for match in _matches(name)]
    total = len(parsed.files) or parsed.deal.stop - parsed.deal.start
    progress = _Progress(total, parsed.command == "solve" and total > 1 and sys.stderr.isatty())
    gap = ""
    for order, (name, read) in enumerate(_sources(parsed)):
        try:
            attempt, warnings = read()
        except RecordError as error:
            print(f"solonqt: {printable(name)}: {error}", file=sys.stderr)
            status = BAD_INPUT
            continue
        for warning in warnings:
            print(f"solonqt: {printable(name)}: warning: {warning}", file=sys.stderr)
        history = attempt.history
        if parsed.command == "solve":
            progress.show(order)
            text = _solved(history, parsed, progress)
        elif parsed.json:
            text = json.dumps(describe(history))
        else:
            text, gap = gap + position_text(history), "\n"
        print(text, flush=True)
    if parsed.command == "solve" and total > 1 and not parsed.json:
        print(progress.summary())
    return status


def _matches(name: str) -> list[str]:
    """Only * and ? are wild, as in a Windows shell. A name that matches nothing stays."""
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207


def _sources(parsed: argparse.Namespace) -> Iterator[tuple[str, Callable[[], Reading]]]:
    for name in parsed.files:
        if name == "-":
            yield "standard input", _read_standard_input
        else:
            yield name, partial(read_file, Path(name))
    for deal in parsed.deal or ():
        values = {"game": parsed.game, "deal": str(deal), "moves": parsed.moves or ""}
        yield f"{parsed.game} #{deal}", partial(read_values, values | options_of(parsed))


def _read_standard_input() -> Reading:
    return read_record(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"")


class _Progress:
    def __init__(self, total: int, on_terminal: bool) -> None:
        self.verdicts: Counter[str] = Counter()
        self._total = total
        self._on_terminal = on_terminal
        self._width = 0

    def show(self, done: int) -> None:
        if self._on_terminal:
            text = f"solving {done + 1} of {self._total}: {self.summary()}"
            self._width = len(text)
            print(text, end="\r", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._on_terminal:
            print(" " * self._width, end="\r", file=sys.stderr, flush=True)

    def summary(self) -> str:
        names = ("winnable", "unwinnable", "unknown")
        return ", ".join(f"{self.verdicts[name]} {name}" for name in names)


def _solved(history: History, parsed: argparse.Namespace, progress: _Progress) -> str:
    try:
        solution = solve(history.rules, history.state, parsed.seconds)
    finally:
        progress.clear()
    progress.verdicts[solution.verdict] += 1
    if not parsed.json:
        return solution_text(history, solution)
    return json.dumps(
        {
            "game": history.rules.name,
            "deal": history.deal,
            "verdict": solution.verdict.value,
            "moves": [str(move) for move in solution.moves],
            "seconds": round(solution.seconds, 4),
        }
    )
