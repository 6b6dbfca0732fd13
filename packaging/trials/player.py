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

from first_run import ROOT
from release.project import VERSION, Command, require, run

from .profile import Profile, figures

RECORD = "solonqt 1\ngame: klondike\ndeal: 24\n"
STORED_PROFILES = sorted(path for path in ROOT.glob("tests/data/profiles/*") if path.is_dir())
_TITLE = "^Klondike #24 - SolonQt$"
_ANY_GAME = " - SolonQt$"
_QUESTION, _NEW_GAME, _SUMMARY = "^Mouse or Keys", "^New Game", "^Game Summary"
_PATIENCE_SECONDS = 120
_SETTLING_SECONDS = 3


@dataclass(frozen=True)
class Player:
    command_line: Command
    profile: Profile  # Where this system's copy is expected to keep it.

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
        before, version = self._belongings(), self._version()
        upgrade()
        expect(self._version() == VERSION != version, f"{version} is upgraded to {VERSION}")
        self._open_whole(program, before, f"the profile of {version}")
        with window(*program):
            expect(self._draws() == 1, "the upgrade keeps the unfinished game")
            self.take_a_hint_and_win()

    def open_stored_profile(self, program: Command, name: str) -> None:
        """It must be in place already."""
        self._open_whole(program, self._belongings(), f"the stored profile {name}")

    def start_afresh(self, program: Command) -> None:
        """As from the menu, with no profile and no file."""
        self.profile.remove()
        with window(*program, title=_ANY_GAME):
            _answer(_QUESTION, "m", "a first launch asks: mouse or keys?")
            _answer(_NEW_GAME, "Return", "then it asks for the game")
            _turn_to(_ANY_GAME, "the cards are dealt")
        expect("play/one-click=true" in self.profile.contents(), "the answer is kept")
        expect(not self.profile.complaints(), "a first launch meets no error")

    def _open_whole(self, program: Command, before: set[str], what: str) -> None:
        with window(*program, title=_ANY_GAME):
            time.sleep(_SETTLING_SECONDS)
            expect(not _window_id(_QUESTION), f"{what} gets no first-launch question")
        lost = [*sorted(before - self._belongings()), *self.profile.complaints()]
        expect(not lost, "\n  ".join([f"{what} opens whole ({len(before)} items)", *lost]))

    def _belongings(self) -> set[str]:
        played = {game: totals for game, totals in self._ask("stats").items() if totals["played"]}
        return {*figures(played), *self.profile.contents()}

    def _draws(self) -> int:
        return self._saved_game().count("S-S")

    def _version(self) -> str:
        return output_of(*self.command_line, "--version").split()[1]

    def _saved_game(self) -> str:
        return (self.profile.data / "current.solon").read_text("utf-8")

    def _ask(self, *arguments: str, given: str = "") -> Any:
        return json.loads(output_of(*self.command_line, *arguments, "--json", given=given))


@contextmanager
def window(*command: str | Path, title: str = _TITLE) -> Iterator[None]:
    """Runs a command that opens the game, and closes the window afterwards as a player would."""
    require("xdotool")
    pipes = subprocess.PIPE  # A program under Wine hangs on a file.
    with subprocess.Popen(command, stdin=pipes, stdout=pipes, stderr=subprocess.STDOUT) as game:
        try:
            _turn_to(title, "the window opens on the game")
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


def _window_id(title: str) -> str:
    return output_of("xdotool", "search", "--onlyvisible", "--name", title).partition("\n")[0]


def _turn_to(title: str, what: str) -> None:
    """The virtual screen has no window manager to give a new window the keys."""
    wait_until(lambda: _window_id(title), what)
    run("xdotool", "mousemove", "--window", _window_id(title), "5", "300")
    run("xdotool", "windowfocus", "--sync", _window_id(title))
    run("xdotool", "click", "1")  # On the margin. Without it, Wine leaves a dialog inactive.


def _answer(title: str, key: str, what: str) -> None:
    _turn_to(title, what)
    _press(key)
    wait_until(lambda: not _window_id(title), "it takes the answer")


def _press(*keys: str) -> None:
    run("xdotool", "key", "--delay", "40", *keys)


def _exit() -> bool:
    """No to another game, then Game > Exit. A closed dialog leaves the keys with no window."""
    if front := _window_id(_SUMMARY) or _window_id(_ANY_GAME):
        output_of("xdotool", "windowfocus", front)  # It may have gone already.
        _press("n", "alt+g", "x")
    return not _window_id(_ANY_GAME)
