"""The coach's colours. Each shows on a light and on a dark window, and none stands alone."""

from PySide6.QtGui import QColor, QPalette

from solonqt.coach.fair.judging import Mark
from solonqt.engine.toolkit.solution import Verdict

GOOD, BAD, UNDECIDED = QColor("#2e9e4f"), QColor("#d1342b"), QColor("#9a9a9a")
LUCK, HINDSIGHT = QColor("#2f86e0"), QColor("#8e4fc4")
OF_VERDICT = {Verdict.WINNABLE: GOOD, Verdict.UNWINNABLE: BAD, Verdict.UNKNOWN: UNDECIDED}
OF_MARK = {Mark.INACCURACY: QColor("#e8b511"), Mark.MISTAKE: QColor("#ec7a1c"), Mark.BLUNDER: BAD}


def blend(colour: QColor, other: QColor, share_of_other: float) -> QColor:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return QColor(*(round(a + (b - a) * share_of_other) for a, b in pairs))


def faint(palette: QPalette, strength: float) -> QColor:
    """Between the paper, at 0, and the ink."""
    return blend(palette.base().color(), palette.text().color(), strength)


def as_text(colour: QColor, palette: QPalette) -> QColor:
    return blend(colour, palette.text().color(), 0.35)


def _channels(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()
