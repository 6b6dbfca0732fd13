"""The twelve portraits. A robe is in its suit's ink, so it changes with the four colours."""

from ..geometry import along, both, cut, oval, place, rosette, star, symmetric
from ..glyphs import INK
from ..svg import fill, group, line
from . import heads
from .glyphs import pip
from .heads import two_tone

_GOLD, _OLD_GOLD = "#ffc93f", "#eda921"
_WHITE, _GREY = "#ffffff", "#dde2ee"
_ACCENT = {
    "S": ("#4a63c8", "#394fae"),
    "C": ("#1d9483", "#147a6c"),
    "H": ("#8c1740", "#721033"),
    "D": ("#33478f", "#273876"),
}
_LEAF = "#2e8f63"
_SHOULDERS = symmetric("M0 252H22C40 262 92 262 98 334H0")
_SLIM_SHOULDERS = symmetric("M0 256H22C40 266 80 264 88 334H0")

# Skin, the hair's colour, and its shapes: behind the head, and then a beard or a fringe.
_KINGS = {
    "S": (heads.FAIR, heads.SILVER, heads.BOB, heads.POINTED),
    "H": (heads.OLIVE, heads.CHESTNUT, heads.BOB, heads.ROUND),
    "D": (heads.FAIR, heads.COPPER, heads.SHORT, heads.FORKED),
    "C": (heads.DEEP, heads.SILVER, heads.SHORT, heads.SQUARE),
}
_QUEENS = {
    "S": (heads.OLIVE, heads.RAVEN, heads.BUNS, heads.PARTED),
    "H": (heads.FAIR, heads.GOLDEN, heads.WAVY, heads.SWEPT),
    "D": (heads.DEEP, heads.RAVEN, heads.CURLS, heads.TEMPLES),
    "C": (heads.FAIR, heads.COPPER, heads.LONG, heads.PARTED),
}
_JACKS = {
    "S": (heads.TAN, heads.RAVEN, heads.SHORT, heads.SWEPT),
    "H": (heads.TAN, heads.CHESTNUT, heads.SHORT, heads.FRINGE),
    "D": (heads.FAIR, heads.GOLDEN, heads.BOB, heads.FRINGE),
    "C": (heads.OLIVE, heads.CHESTNUT, heads.BOB, heads.SWEPT),
}
_GAZE = {"S": -1.6, "H": 1.6, "D": -1.6, "C": 1.6}
_CROWNS = {
    "S": "M0 96L14 128L27 104L35 130L52 108L43 160H0",
    "H": "M0 100Q8 130 22 130Q38 130 52 108L43 160H0",
    "D": "M0 96L22 130L54 106L43 160H0",
    "C": "M0 106H10V128H22L25 110H37L35 128H42L46 112H54L43 160H0",
}
_TIARAS = {
    "S": "M0 102L10 130L22 116L26 136L42 126L35 152Q18 143 0 143",
    "H": "M0 106Q6 130 16 130Q28 132 40 120L35 152Q18 143 0 143",
    "D": "M0 100L15 128L38 114L35 152Q18 143 0 143",
    "C": "M0 104Q14 114 11 130Q20 116 30 117Q33 128 28 136L42 132L35 152Q18 143 0 143",
}


def portrait(rank: str, suit: str, window: str) -> str:
    """About x = 0, and cut to the convex `window`."""
    return {"K": _king, "Q": _queen, "J": _jack}[rank](suit, window)


def _king(suit: str, window: str) -> str:
    skin, hair, behind, beard = _KINGS[suit]
    ermine = "M20 246C44 250 66 258 76 274C60 290 44 306 38 334H16C16 300 14 270 20 246Z"
    spots = "".join(star(x, y, 5, 1.8) for x, y in ((54, 272), (35, 284), (28, 314)))
    return (
        fill(cut(_SHOULDERS, window), INK[suit])
        + two_tone(symmetric("M0 250H24V334H0"), *_ACCENT[suit])
        + two_tone(both(ermine), _WHITE, "#eef1f8")
        + fill(both(spots), INK[suit])
        + line("M-18 284L0 296L18 284", _GOLD, 3)
        + _medal(suit, 307)
        + two_tone(behind, *hair)
        + heads.face(skin)
        + two_tone(heads.TEMPLES, *hair)
        + heads.elder(skin, hair, beard, _GAZE[suit])
        + two_tone(symmetric(_CROWNS[suit]), _GOLD, _OLD_GOLD)
        + two_tone(symmetric("M0 149H45L43 163H0"), *_ACCENT[suit])
        + fill(along("M-42 156H42", oval(0, 0, 2.6), 7), _WHITE)
        + fill(pip(suit, 0, 134, 19), INK[suit])
        + (_sword() if suit in "SH" else _sceptre(suit))
    )


def _queen(suit: str, window: str) -> str:
    skin, hair, behind, fringe = _QUEENS[suit]
    neckline = "M-40 264C-34 288 -14 294 0 300C14 294 34 288 40 264"
    return (
        two_tone(behind, *hair)
        + fill(cut(_SLIM_SHOULDERS, window), INK[suit])
        + heads.neck(skin, "M-22 256H22L40 264C34 288 14 294 0 300C-14 294 -34 288 -40 264Z")
        + line(neckline, _GOLD, 5)
        + fill(along("M-20 255C-14 280 14 280 20 255", oval(0, 0, 3.1), 8), _WHITE)
        + _medal(suit, 309)
        + heads.face(skin)
        + heads.lady(skin, _GAZE[suit])
        + two_tone(fringe, *hair)
        + fill(both(oval(40, 205, 2.4) + "M40 206L45 216L40 224L35 216Z"), _GOLD)
        + two_tone(symmetric(_TIARAS[suit]), _GOLD, _OLD_GOLD)
        + fill(pip(suit, 0, 130, 15), INK[suit])
        + _flower(suit)
    )


def _jack(suit: str, window: str) -> str:
    skin, hair, behind, fringe = _JACKS[suit]
    cap = "M-42 162C-66 152 -58 122 -18 116C16 110 54 124 46 152Z"
    feather = "M30 152C24 124 44 100 74 100C72 128 58 148 30 152Z"
    hat = (
        fill(cap, INK[suit])
        + fill(feather, _WHITE)
        + fill("M30 152Q50 122 74 100C72 128 58 148 30 152Z", _GREY)
        + fill("M-44 156Q0 140 45 146L44 159Q0 153 -42 169Z", _ACCENT[suit][0])
        + fill(oval(31, 151, 7), _GOLD)
    )
    return (
        two_tone(behind, *hair)
        + fill(cut(_SLIM_SHOULDERS, window), INK[suit])
        + two_tone(symmetric("M0 256H22L46 266L36 334H0"), *_ACCENT[suit])
        + line(both("M46 268L36.4 332"), _GOLD, 4)
        + heads.neck(skin, "M-20 254H20L0 274Z")
        + two_tone(both("M16 246L36 260L22 284L0 270Z"), _WHITE, _GREY)
        + _medal(suit, 307)
        + heads.face(skin)
        + heads.youth(skin, hair, _GAZE[suit])
        + two_tone(fringe, *hair)
        + hat
        + group(_spear(suit), -78)
    )


def _medal(suit: str, y: float) -> str:
    return fill(oval(0, y, 16), _GOLD) + fill(pip(suit, 0, y, 19), INK[suit])


def _sword() -> str:
    return group(
        two_tone(symmetric("M0 168L8 184V296H0"), _WHITE, _GREY)
        + fill(symmetric("M0 298H4V326H0") + oval(0, 326, 6), _OLD_GOLD)
        + line("M-16 298H16", _GOLD, 7),
        80,
    )


def _sceptre(suit: str) -> str:
    return group(
        two_tone(symmetric("M0 220H3.5V334H0"), _GOLD, _OLD_GOLD)
        + two_tone(oval(0, 210, 14) + star(0, 188, 12, 4), _GOLD, _OLD_GOLD)
        + fill(oval(0, 210, 7), _ACCENT[suit][0])
        + line("M-7 229H7", _OLD_GOLD, 5),
        -80,
    )


def _flower(suit: str) -> str:
    petals = {
        "S": rosette("M0 0Q-10 -12 0 -24Q10 -12 0 0Z", 6),
        "H": rosette(oval(0, -11, 9.5), 5),
        "D": rosette(oval(0, -13, 4.4, 9.5), 10),
        "C": rosette("M0 0C-22 -14 -6 -28 0 -19C6 -28 22 -14 0 0Z", 4),
    }[suit]
    leaf = "M0 0Q2 -18 18 -22Q18 -4 0 0Z"
    flower = (
        line("M0 0Q-2 40 -14 79", _LEAF, 3.6)
        + fill(place(leaf, -5, 50), _LEAF)
        + fill(petals, _WHITE)
        + fill(oval(0, 0, 6), _OLD_GOLD)
    )
    side = 1 if suit in "SH" else -1
    return group(flower, 80 * side, 253, wide=side)


def _spear(suit: str) -> str:
    return (
        two_tone(symmetric("M0 220H3V334H0"), _GOLD, _OLD_GOLD)
        + two_tone(symmetric("M0 176Q4 196 12 208L3 224H0"), _WHITE, _GREY)
        + line("M-6 226H6", _ACCENT[suit][0], 6)
    )
