"""Internal: one module for each game, and the list that everything else works from."""

from functools import cache

from solonqt.core.rules import Rules
from solonqt.games.canfield import Canfield
from solonqt.games.golf import Golf
from solonqt.games.intelligence import Intelligence
from solonqt.games.klondike import Klondike
from solonqt.games.la_belle_lucie import LaBelleLucie

# In menu order; the first is the default.
GAMES: dict[str, type[Rules]] = {
    game.name: game for game in (Klondike, Canfield, Golf, LaBelleLucie, Intelligence)
}

OPTIONS = {option.key: option for game in GAMES.values() for option in game.options}


@cache
def rules_from_key(key: str) -> Rules:
    """The inverse of `Rules.key` and `Rules.play_key`. Raises ValueError for any other text."""
    name, *options = key.split(" ")
    if name not in GAMES:
        raise ValueError(f"unknown game {name!r}")
    return GAMES[name](dict(option.split("=") for option in options))
