"""Ranks in a round sans-serif, and plump suits."""

from ..geometry import flatten, oval, place, symmetric
from ..svg import line

_STEM = "M0 6H3.5C4 26 8 38 17 45Q20 50 14 50H0"
# Centred on the origin, about 100 high.
_PIPS = {
    "H": symmetric("M0 -29C6 -39 14 -44 25 -44C40 -44 50 -33 50 -18C50 6 25 26 4 46Q2 48 0 48"),
    "D": symmetric("M0 -53Q2.5 -53 4.5 -50L40 -4Q43 0 40 4L4.5 50Q2.5 53 0 53"),
    "S": symmetric("M0 -51Q2 -51 4 -49C22 -30 46 -15 46 7C46 21 36 30 24 30C14 30 6 25 0 17")
    + symmetric(_STEM),
    "C": oval(0, -27, 23) + oval(-26, 9, 23) + oval(26, 9, 23) + oval(0, 0, 15) + symmetric(_STEM),
}

_SIX = oval(30, 69, 31) + "M42 0L4 52"
# The middle lines of the strokes, 100 high.
_LETTERS = {
    "A": "M0 100L38 0L76 100M13 70H63",
    "2": "M2 22C5 8 16 0 31 0C47 0 59 11 59 27C59 42 49 52 38 63L2 100H62",
    "3": "M5 0H56L26 39C47 37 61 50 61 69C61 88 48 100 30 100C16 100 5 94 0 82",
    "4": "M53 100V0L0 73H70",
    "5": "M55 0H12L6 44C13 39 21 37 30 37C49 37 61 50 61 68C61 87 48 100 30 100C17 100 6 95 0 85",
    "6": _SIX,
    "7": "M0 0H62L20 100",
    "8": oval(31, 22.5, 25, 22.5) + oval(31, 72.5, 31, 27.5),
    "9": place(_SIX, 60, 100, turn=180),
    "T": "M0 14L17 0V100M76 0C95 0 104 20 104 50C104 80 95 100 76 100C57 100 48 80 48 50"
    "C48 20 57 0 76 0Z",
    "J": "M24 0H54V70C54 89 44 100 27 100C14 100 4 94 0 81",
    "Q": oval(43, 49, 43, 49) + "M54 70L86 102",
    "K": "M0 0V100M61 0L0 62M23 41L65 100",
}
_WEIGHT = 0.175  # Of a rank's height.


def rank_glyph(rank: str, x: float, top: float, height: float, room: float, colour: str) -> str:
    """A rank centred on `x`, narrowed if it is wider than `room`."""
    weight = _WEIGHT * height
    xs = [u for contour in flatten(_LETTERS[rank]) for u, _ in contour]
    scale = (height - weight) / 100
    wide = min(1.0, (room - weight) / ((max(xs) - min(xs)) * scale))
    left = x - (max(xs) + min(xs)) / 2 * scale * wide
    return line(place(_LETTERS[rank], left, top + weight / 2, scale, wide=wide), colour, weight)


def pip(suit: str, x: float, y: float, size: float) -> str:
    """The outline of a suit mark, `size` high."""
    return place(_PIPS[suit], x, y, size / 100)
