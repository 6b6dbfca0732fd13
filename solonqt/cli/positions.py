"""Runs `show`, `solve`, `advise`, `autoplay` or `review` over each record that was asked for."""

import argparse
import glob
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from solonqt.cli.arguments import record_values
from solonqt.cli.text import position_text
from solonqt.play.position import describe
from solonqt.records import Reading, RecordError, read_file, read_record, read_values
from solonqt.records.errors import printable
from solonqt.records.reader import MAX_BYTES

BAD_INPUT = 2
SHELL_EXPANDS_WILDCARDS = sys.platform != "win32"
# What the progress line calls a command's work, and the outcomes that it counts.
_COUNTED = {
    "solve": ("solving", ("winnable", "unwinnable", "unknown")),
    "autoplay": ("playing", ("won", "lost")),
}


def run(parsed: argparse.Namespace) -> int:
    status = 0
    if not SHELL_EXPANDS_WILDCARDS:
        parsed.files = [match for name in parsed.files for match in _matches(name)]
    total = parsed.deal.stop - parsed.deal.start if parsed.deal else len(parsed.files)
    progress = _Progress(parsed.command, total)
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
        if parsed.command != "show":
            from solonqt.cli.answers import ANSWERS  # Only these commands need the engine.

            progress.show(order)
            try:
                answer = ANSWERS[parsed.command](history, parsed)
            finally:
                progress.clear()
            progress.outcomes[answer.outcome] += 1
            fields = {"game": history.rules.name, "deal": history.deal or None, **answer.fields}
            text = json.dumps(fields) if parsed.json else answer.text
        elif parsed.json:
            text = json.dumps(describe(history))
        else:
            text, gap = gap + position_text(history), "\n"
        print(text, flush=True)
    if progress.counts and not parsed.json:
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
        values = record_values(parsed) | {"deal": str(deal)}
        yield f"{parsed.game} #{deal}", partial(read_values, values)
    if parsed.pack is not None:
        yield parsed.game, partial(read_values, record_values(parsed))


def _read_standard_input() -> Reading:
    return read_record(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"")


class _Progress:
    def __init__(self, command: str, total: int) -> None:
        self.outcomes: Counter[str] = Counter()
        self.counts = command in _COUNTED and total > 1
        self._verb, self._names = _COUNTED.get(command, ("", ()))
        self._total = total
        self._on_terminal = self.counts and sys.stderr.isatty()
        self._width = 0

    def show(self, done: int) -> None:
        if self._on_terminal:
            text = f"{self._verb} {done + 1} of {self._total}: {self.summary()}"
            self._width = len(text)
            print(text, end="\r", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._on_terminal:
            print(" " * self._width, end="\r", file=sys.stderr, flush=True)

    def summary(self) -> str:
        return ", ".join(f"{self.outcomes[name]} {name}" for name in self._names)
