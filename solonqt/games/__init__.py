"""Internal: the games, by family, and the list that everything else works from."""

from functools import cache

from solonqt.core.options import Option
from solonqt.core.rules import Rules
from solonqt.games.canfield import Canfield
from solonqt.games.forty_thieves import FortyAndEight, FortyThieves, Josephine
from solonqt.games.freecell import BakersGame, EightOff, FreeCell, Penguin, SeahavenTowers
from solonqt.games.golf import BlackHole, Golf, TriPeaks
from solonqt.games.grids import Mod3, Montana
from solonqt.games.klondike import DoubleKlondike, Easthaven, Gypsy, Klondike
from solonqt.games.one_at_a_time import (
    BakersDozen,
    BeleagueredCastle,
    Cruel,
    GrandfathersClock,
    Intelligence,
    LaBelleLucie,
)
from solonqt.games.pyramid import AcesUp, Pyramid
from solonqt.games.spider import Scorpion, SimpleSimon, Spider, Spiderette, Wasp
from solonqt.games.yukon import Grandfather, Russian, Yukon

GAMES: dict[str, type[Rules]] = {}  # The first is the default.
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
register(DoubleKlondike, Easthaven, Gypsy, Yukon, Russian, Grandfather)
register(Spiderette, Scorpion, Wasp, SimpleSimon, FortyThieves, FortyAndEight, Josephine)
register(BakersGame, EightOff, SeahavenTowers, Penguin)
register(BakersDozen, BeleagueredCastle, Cruel, GrandfathersClock, AcesUp, BlackHole, Mod3, Montana)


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
