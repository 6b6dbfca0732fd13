"""The fair player of TriPeaks."""

from solonqt.coach.fair.racing import Calibration
from solonqt.coach.fair.streaks import StreakPlayer, Worths
from solonqt.engine.fair.player import FairPlayer
from solonqt.games.tripeaks import TriPeaks

_CALIBRATION = Calibration(0.99, 1.011)  # This and the worths were fitted on deals from 2001 up.


class TriPeaksPlayer(StreakPlayer):
    tries = 3000
    worths = Worths(card=20, under=10, end_rank=0, fit=8)


def player(rules: TriPeaks) -> FairPlayer:
    return TriPeaksPlayer(rules, _CALIBRATION)
