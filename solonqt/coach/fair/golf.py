"""The fair player of Golf."""

from solonqt.coach.fair.player import FairPlayer
from solonqt.coach.fair.racing import Calibration
from solonqt.coach.fair.streaks import StreakPlayer, Worths
from solonqt.games.golf import Golf

# These and the worths were fitted on deals 2001 to 2600.
_WITHOUT_WRAP = Calibration(0.78, 1.055)
_WITH_WRAP = Calibration(0.82, 1.095)


class GolfPlayer(StreakPlayer):
    tries = 3000
    worths = Worths(card=20, under=10, end_rank=22, fit=11)


def player(rules: Golf) -> FairPlayer:
    return GolfPlayer(rules, _WITH_WRAP if rules.wrap else _WITHOUT_WRAP)
