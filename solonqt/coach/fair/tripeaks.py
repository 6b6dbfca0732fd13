"""The fair player of TriPeaks."""

from solonqt.coach.fair.player import FairPlayer
from solonqt.coach.fair.racing import Calibration
from solonqt.coach.fair.streaks import StreakPlayer, Worths
from solonqt.games.tripeaks import TriPeaks

_CALIBRATION = Calibration(0.86, 1.01)  # This and the worths were fitted on deals 2001 to 2400.


class TriPeaksPlayer(StreakPlayer):
    tries = 3000
    worths = Worths(card=20, under=10, end_rank=0, fit=8)


def player(rules: TriPeaks) -> FairPlayer:
    return TriPeaksPlayer(rules, _CALIBRATION)
