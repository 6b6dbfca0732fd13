"""FreeCell hides nothing, so its fair player is the exact solver."""

from solonqt.coach.fair.second_try import SecondTry
from solonqt.engine.fair.player import FairPlayer
from solonqt.games.freecell import FreeCell


def player(rules: FreeCell) -> FairPlayer:
    return SecondTry(rules)
