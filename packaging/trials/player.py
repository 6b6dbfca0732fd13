"""Plays an installed copy from outside, by real key presses, and reads what it stores."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from release.project import VERSION, Command, require, run

RECORD = "solonqt 1\ngame: klondike\ndeal: 24\n"
_TITLE = "^Klondike #24 - SolonQt$"
_PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class Player:
    command_line: Command
    data: Path  # Where this system's copy is expected to keep the player's games.

    def wins(self) -> int:
        return int(self._ask("stats")["klondike"]["won"])

    def take_a_hint_and_win(self) -> None:
        """The window must be open on RECORD."""
        before = self.wins()
        _press("h")
        wait_until(lambda: "aids: hint" in self._saved_game(), "a hint comes")
        solution = self._ask("solve", "-", "--seconds", "60", given=self._saved_game())
        for move in solution["moves"]:
            _press(*move.lower().replace("-", ""))
        wait_until(lambda: self.wins() == before + 1, "the game is won by typed moves")

    def play_across(self, upgrade: Callable[[], None], program: Command, record: str) -> None:
        """Wins one game in the earlier release, and one that it leaves unfinished in this."""
        with window(*program, record):
            self.take_a_hint_and_win()
        with window(*program, record):
            _press("d")
            wait_until(lambda: self._draws() == 1, "a second game is begun")
        statistics, version = self._ask("stats")["klondike"], self._version()
        upgrade()
        expect(self._version() == VERSION != version, f"{version} is upgraded to {VERSION}")
        kept = statistics.items() <= self._ask("stats")["klondike"].items()
        expect(kept, "the upgrade keeps the statistics")
        with window(*program):
            expect(self._draws() == 1, "the upgrade keeps the unfinished game")
            self.take_a_hint_and_win()

    def _draws(self) -> int:
        return self._saved_game().count("S-S")

    def _version(self) -> str:
        return output_of(*self.command_line, "--version").split()[1]

    def _saved_game(self) -> str:
        return (self.data / "current.solon").read_text("utf-8")

    def _ask(self, *arguments: str, given: str = "") -> Any:
        return json.loads(output_of(*self.command_line, *arguments, "--json", given=given))


@contextmanager
def window(*command: str | Path) -> Iterator[None]:
    """Runs a command that opens RECORD, and closes the window afterwards as a player would."""
    require("xdotool")
    pipes = subprocess.PIPE  # A program under Wine hangs on a file.
    with subprocess.Popen(command, stdin=pipes, stdout=pipes, stderr=subprocess.STDOUT) as game:
        try:
            wait_until(_window_id, "the window opens on the game")
            run("xdotool", "mousemove", "--window", _window_id(), "5", "300")
            run("xdotool", "windowfocus", "--sync", _window_id())
            yield
            wait_until(_exit, "the window closes")
            game.wait(_PATIENCE_SECONDS)
        finally:
            game.kill()


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(1)
    expect(holds, what)


def output_of(*command: str | Path, given: str = "") -> str:
    """Standard output, whatever the exit status."""
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8").stdout


def _window_id() -> str:
    return output_of("xdotool", "search", "--onlyvisible", "--name", _TITLE).partition("\n")[0]


def _press(*keys: str) -> None:
    run("xdotool", "key", "--delay", "40", *keys)


def _exit() -> bool:
    _press("n", "alt+g", "x")  # No to another game, then Game > Exit.
    return not _window_id()
