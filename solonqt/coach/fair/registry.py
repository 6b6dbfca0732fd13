"""Finds a game's fair player."""

from functools import cache
from importlib import import_module

from solonqt.core.rules import Rules
from solonqt.engine.fair.player import FairPlayer

# Each module has `player(rules)`, which returns a FairPlayer. They are imported on first use.
PLAYERS = {
    "klondike": "solonqt.engine.specialists.klondike.fair_player",
    "canfield": "solonqt.engine.specialists.canfield.fair_player",
    "golf": "solonqt.coach.fair.golf",
    "la-belle-lucie": "solonqt.coach.fair.fans",
    "intelligence": "solonqt.coach.fair.fans",
    "freecell": "solonqt.coach.fair.freecell",
    "spider": "solonqt.engine.specialists.spider.fair_player",
    "pyramid": "solonqt.coach.fair.pyramid",
    "tripeaks": "solonqt.coach.fair.tripeaks",
}
GENERAL_PLAYER = "solonqt.coach.fair.general"


@cache
def player_for(rules: Rules) -> FairPlayer:
    """The game's own player, or the general one if it has none."""
    player: FairPlayer = import_module(PLAYERS.get(rules.name, GENERAL_PLAYER)).player(rules)
    return player
