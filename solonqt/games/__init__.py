"""Internal: one module for each game, and the list that everything else works from."""

from functools import cache

from solonqt.core.options import Option
from solonqt.core.rules import Rules
from solonqt.games.canfield import Canfield
from solonqt.games.freecell import FreeCell
from solonqt.games.golf import Golf
from solonqt.games.intelligence import Intelligence
from solonqt.games.klondike import Klondike
from solonqt.games.la_belle_lucie import LaBelleLucie
from solonqt.games.pyramid import Pyramid
from solonqt.games.spider import Spider
from solonqt.games.tripeaks import TriPeaks

GAMES: dict[str, type[Rules]] = {}  # In menu order; the first is the default.
# Every key that some game has, with every value that some game allows. A game checks its own.
OPTIONS: dict[str, Option] = {}


def register(*games: type[Rules]) -> None:
    for game in games:
        GAMES[game.name] = game
        for option in game.options:
            known = OPTIONS.get(option.key, option)
            values = tuple(dict.fromkeys(known.values + option.values))
            OPTIONS[option.key] = known._replace(values=values)


# The order is public, so a new game goes at the end.
register(Klondike, Canfield, Golf, LaBelleLucie, Intelligence, FreeCell, Spider, Pyramid, TriPeaks)


@cache
def rules_from_key(key: str) -> Rules:
    """The inverse of `Rules.key` and `Rules.play_key`. Raises ValueError for any other text."""
    name, *options = key.split(" ")
    if name not in GAMES:
        raise ValueError(f"unknown game {name!r}")
    values = dict(option.split("=") for option in options)
    rules = GAMES[name](values)
    if unknown := values.keys() - rules.values.keys():
        raise ValueError(f"{name} has no option {min(unknown)!r}")
    return rules
