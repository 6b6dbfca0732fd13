"""Faces, hair and beards. Everything is about x = 0, at its height on the card."""

from typing import NamedTuple

from ..geometry import both, box, cut, oval, scalloped, symmetric
from ..svg import fill, line

_FACE = symmetric("M0 140C24 140 38 154 38 178V190C38 216 19 237 0 237")
_RIGHT_HALF = box(0, 0, 125, 350)
_DARK = "#2a2130"


class Skin(NamedTuple):
    lit: str
    shaded: str
    crease: str
    lips: str


class Hair(NamedTuple):
    lit: str
    shaded: str


FAIR = Skin("#ffe0c8", "#f8cdae", "#e5a583", "#d8434f")
OLIVE = Skin("#f3c79b", "#e6b382", "#c98c58", "#c7383f")
TAN = Skin("#dba06e", "#cb8c59", "#a96a3c", "#a82836")
DEEP = Skin("#ab7049", "#99603c", "#744227", "#7f1f2d")

SILVER = Hair("#d9dde8", "#bfc5d6")
GOLDEN = Hair("#e9a63c", "#d48c25")
COPPER = Hair("#c85a27", "#ab451b")
CHESTNUT = Hair("#74432a", "#5b311e")
RAVEN = Hair("#383352", "#282440")

# What hangs behind the head.
LONG = symmetric("M0 128C36 128 54 152 54 186C54 214 66 234 66 262C66 280 50 290 30 290H0")
WAVY = symmetric(
    "M0 128C32 128 50 146 52 168C66 178 64 196 60 206C76 218 74 238 66 246C76 266 58 284 36 282H0"
)
CURLS = scalloped(0, 186, 59, 14, 1.17)
BOB = symmetric("M0 128C36 128 54 152 54 186C54 206 56 218 60 228C52 238 30 240 0 240")
SHORT = symmetric("M0 132C32 132 47 150 47 174C47 190 43 202 36 210H0")
BUNS = SHORT + oval(-50, 200, 19, 22) + oval(50, 200, 19, 22)

# What lies on the forehead.
PARTED = symmetric("M0 134C28 134 44 152 42 192C36 176 12 172 0 152")
SWEPT = (
    "M-42 190C-46 150 -26 134 0 134C28 134 46 152 42 190"
    "C34 180 26 170 21 156C8 170 -26 172 -42 190Z"
)
FRINGE = symmetric("M0 134C28 134 44 152 41 190L35 186L32 168Q16 165 0 165")
TEMPLES = symmetric("M0 134C28 134 44 152 41 192H35C35 176 33 166 27 158H0")

_CHEEKS = "M0 207C14 207 32 210 35 186H41"
POINTED = symmetric(_CHEEKS + "C44 226 24 254 0 276")
ROUND = symmetric(_CHEEKS + "C48 232 30 262 0 262")
SQUARE = symmetric(_CHEEKS + "L41 222L24 256H0")
FORKED = symmetric(_CHEEKS + "C46 222 36 252 15 272L0 256")


def two_tone(path: str, lit: str, shaded: str) -> str:
    """The light falls from the left."""
    return fill(path, lit) + fill(cut(path, _RIGHT_HALF), shaded)


def neck(skin: Skin, neckline: str) -> str:
    throat = symmetric("M0 220H15V246Q16 256 28 260V264H0")
    return fill(throat + neckline, skin.shaded) + fill(
        "M-15 224H15V247Q-4 248 -15 234Z", skin.crease
    )


def face(skin: Skin) -> str:
    return (
        fill(both(oval(39, 194, 6, 9)), skin.shaded)
        + two_tone(_FACE, skin.lit, skin.shaded)
        + fill("M0 186L7 206Q4 210 -4 209Q0 206 0 200Z", skin.crease)
    )


def open_eyes(gaze: float) -> str:
    lid = "M8 189Q16 181.5 26 188.5"
    return (
        fill(both(lid + "Q17 195 8 189Z"), "#ffffff")
        + fill(oval(gaze - 17, 188.4, 3.7) + oval(gaze + 17, 188.4, 3.7), _DARK)
        + line(both(lid), _DARK, 2.2)
    )


def lady(skin: Skin, gaze: float) -> str:
    lips = symmetric("M0 216.5Q3 213.5 5.5 215.5L11 219Q6 226 0 226")
    return (
        open_eyes(gaze)
        + fill(both("M20 184.5Q26 187 31 184.5Q29 190 24 189Z"), _DARK)
        + line(both("M8 178Q18 172.5 28 178"), _DARK, 1.8)
        + fill(lips, skin.lips)
        + line("M-8 219.3Q0 221.5 8 219.3", _DARK, 0.8)
    )


def youth(skin: Skin, hair: Hair, gaze: float) -> str:
    return (
        open_eyes(gaze)
        + line(both("M8 178Q17 174 27 177.5"), hair.shaded, 3.2)
        + line("M-10 218Q1 224 11 216.5", skin.lips, 2.4)
    )


def elder(skin: Skin, hair: Hair, beard: str, gaze: float) -> str:
    moustache = "M0 209C8 205 14 209 20 213C24 215 28 214 31 210C30 224 10 226 0 216Z"
    brows = "#8c94ab" if hair is SILVER else hair.shaded
    return (
        open_eyes(gaze)
        + line(both("M8 179Q18 174 28 177"), brows, 4.4)
        + two_tone(beard, *hair)
        + fill(oval(0, 221, 10, 7), skin.shaded)
        + line("M-6 222.5Q0 225 6 222.5", skin.lips, 2.6)
        + fill(both(moustache), "#ffffff" if hair is SILVER else brows)
    )
