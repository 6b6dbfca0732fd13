"""Finds a game's fair player."""

from functools import cache
from importlib import import_module

from solonqt.coach.fair.player import FairPlayer
from solonqt.core.rules import Rules

# Each module has `player(rules)`, which returns a FairPlayer. They are imported on first use.
PLAYERS = {
    "klondike": "solonqt.coach.fair.klondike",
    "canfield": "solonqt.coach.fair.canfield",
    "golf": "solonqt.coach.fair.golf",
    "la-belle-lucie": "solonqt.coach.fair.fans",
    "intelligence": "solonqt.coach.fair.fans",
    "freecell": "solonqt.coach.fair.freecell",
    "spider": "solonqt.coach.fair.spider",
    "pyramid": "solonqt.coach.fair.pyramid",
    "tripeaks": "solonqt.coach.fair.tripeaks",
}
GENERAL_PLAYER = "solonqt.coach.fair.general"


@cache
def player_for(rules: Rules) -> FairPlayer:
    """The game's own player, or the general one if it has none."""
    player: FairPlayer = import_module(PLAYERS.get(rules.name, GENERAL_PLAYER)).player(rules)
    return player
