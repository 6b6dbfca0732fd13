"""The fair player of Golf."""

from solonqt.coach.fair.racing import Calibration
from solonqt.coach.fair.streaks import StreakPlayer, Worths
from solonqt.engine.fair.player import FairPlayer
from solonqt.games.golf import Golf

# These and the worths were fitted on deals from 2001 up.
_WITHOUT_WRAP = Calibration(0.78, 1.055)
_WITH_WRAP = Calibration(0.74, 1.088)


class GolfPlayer(StreakPlayer):
    tries = 3000
    worths = Worths(card=20, under=10, end_rank=22, fit=11)


def player(rules: Golf) -> FairPlayer:
    return GolfPlayer(rules, _WITH_WRAP if rules.wrap else _WITHOUT_WRAP)
