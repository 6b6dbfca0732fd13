"""The coach's colours. Each shows on a light and on a dark window, and none stands alone."""

from PySide6.QtGui import QColor, QPalette

from solonqt.coach.fair.judging import Mark
from solonqt.engine.toolkit.solution import Verdict

GOOD, BAD, UNDECIDED = QColor("#2e9e4f"), QColor("#dc4036"), QColor("#8c8c8c")
LUCK, HINDSIGHT = QColor("#2f86e0"), QColor("#9c62d0")
OF_VERDICT = {Verdict.WINNABLE: GOOD, Verdict.UNWINNABLE: BAD, Verdict.UNKNOWN: UNDECIDED}
OF_MARK = {Mark.INACCURACY: QColor("#e8b511"), Mark.MISTAKE: QColor("#ec7a1c"), Mark.BLUNDER: BAD}
LEAST_TEXT_CONTRAST = 4.5  # What WCAG asks of small text.
_SHADES = 20


def blend(colour: QColor, other: QColor, share_of_other: float) -> QColor:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return QColor(*(round(a + (b - a) * share_of_other) for a, b in pairs))


def faint(palette: QPalette, strength: float) -> QColor:
    """Between the paper, at 0, and the ink."""
    return blend(palette.base().color(), palette.text().color(), strength)


def as_text(colour: QColor, palette: QPalette) -> QColor:
    """The nearest shade of `colour` that is easy to read on this palette's windows and lists."""
    ink, papers = palette.text().color(), (palette.window().color(), palette.base().color())
    for step in range(_SHADES):
        shade = blend(colour, ink, step / _SHADES)
        if all(contrast(shade, paper) >= LEAST_TEXT_CONTRAST for paper in papers):
            return shade
    return ink


def contrast(one: QColor, other: QColor) -> float:
    """WCAG's ratio: 1 for colours that are equally bright, and 21 for black and white."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: QColor) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()
