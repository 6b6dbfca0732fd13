"""The numbers that `python -m generators.fitting` fits, which are kept in resources/engine."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from solonqt.paths import RESOURCES


def path_of(kind: str, game: str) -> Path:
    return RESOURCES / "engine" / kind / f"{game}.json"


@cache
def tables(kind: str, game: str) -> dict[str, dict[str, Any]]:
    """A game's named tables of named numbers; none if it has no file of that kind.

    Every caller gets the same dictionary, so that a fitter can try other numbers in it.
    """
    path = path_of(kind, game)
    return json.loads(path.read_bytes()) if path.is_file() else {}
