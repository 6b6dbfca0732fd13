"""A player's stored files, read without the game's own code, to see that nothing is lost."""

import configparser
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

_SETTINGS = "solonqt.ini"
# These are rewritten, converted or renamed. The totals are compared through `solonqt stats`.
_CHANGING = (
    *("General/format", "statistics/totals", "window/geometry"),
    *("player/last-game", "player/recent-games"),
)
_SAVED = ("game", "deal", "moves", "undone", "aids")


@dataclass(frozen=True)
class Profile:
    data: Path
    settings: Path  # The folder of solonqt.ini.

    def contents(self) -> set[str]:
        """One line for each setting, result and unfinished game."""
        return {*self._settings(), *self._lines(), *self._games()}

    def complaints(self) -> list[str]:
        """What the game leaves when it finds damage or meets an exception."""
        return sorted(
            {
                file.name
                for folder in (self.data, self.settings)
                for pattern in ("errors.log", "*.damaged-*")
                for file in folder.rglob(pattern)
            }
        )

    def remove(self) -> None:
        for folder in (self.data, self.settings):
            shutil.rmtree(folder, ignore_errors=True)

    def replace_with(self, stored: Path) -> None:
        self.remove()
        shutil.copytree(stored, self.data)
        self.settings.mkdir(parents=True, exist_ok=True)
        (self.data / _SETTINGS).replace(self.settings / _SETTINGS)

    def _settings(self) -> list[str]:
        file = configparser.ConfigParser(interpolation=None)
        file.read_string((self.settings / _SETTINGS).read_text("utf-8"))
        return [
            f"{section}/{key}={value}"
            for section in file.sections()
            for key, value in file[section].items()
            if f"{section}/{key}" not in _CHANGING
        ]

    def _lines(self) -> list[str]:
        files = self.data.glob("*.jsonl")
        lines = ((file, line) for file in files for line in file.read_text("utf-8").splitlines())
        return [f"{file.name}: {json.loads(line)}" for file, line in lines]

    def _games(self) -> list[str]:
        """Whatever their files are called, since a game moves between the table and the shelves."""
        saves = (file.read_text("utf-8").splitlines() for file in self.data.rglob("*.solon"))
        return [
            "; ".join(sorted(line for line in save if line.partition(":")[0] in _SAVED))
            for save in saves
        ]


def figures(totals: object, path: str = "stats") -> set[str]:
    """One line for each value in `solonqt stats --json`, to which a release may add fields."""
    if isinstance(totals, list):
        totals = dict(enumerate(totals))
    if isinstance(totals, dict):
        return {line for key, each in totals.items() for line in figures(each, f"{path}/{key}")}
    return {f"{path}={totals}"}
