"""Outlines of the thirteen ranks and the four suits."""

from .geometry import flatten, place, symmetric
from .svg import fill

RANKS = "A23456789TJQK"
SUITS = "CDHS"
# One literal a suit, used for nothing else: the four-colour deck is a string replacement.
INK = {"S": "#15161a", "C": "#15161b", "H": "#d01c28", "D": "#d01c29"}

# Centred on the origin, about 100 high.
PIPS = {
    "H": symmetric("M0 -25C4 -39 13 -46 24 -46C38 -46 47 -35 47 -21C47 4 15 22 0 50"),
    "D": symmetric("M0 -53Q17 -24 41 0Q17 24 0 53"),
    "S": symmetric(
        "M0 -52C13 -28 45 -14 45 10C45 23 36 31 25 31C16 31 8 27 3.5 19C4 33 9 43 19 47V50H0"
    ),
    "C": symmetric(
        "M0 -50C13 -50 22 -41 22 -29C22 -22 19 -16 14 -10.5C18 -13 22 -14 27 -14"
        "C40 -14 49 -4 49 8C49 21 39 31 27 31C17 31 9 26 3.5 17C4 33 9 43 19 47V50H0"
    ),
}

_SIX = (
    "M40 -2C55 -2 66 6 66 17C66 24 61 28 55 28C49 28 44 24 44 18C44 14 46 13 46 10"
    "C46 8 43 7 40 7C27 7 22 22 22 44C27 39 33 37 41 37C59 37 71 49 71 68C71 89 57 102 36 102"
    "C12 102 0 84 0 54C0 20 15 -2 40 -2Z"
    "M36 47C27 47 22 55 22 69C22 85 27 93 36 93C45 93 50 85 50 69C50 55 45 47 36 47Z"
)
# A bold bracketed serif, 100 high. Contours within one string cut holes in each other.
_LETTERS = {
    "A": (
        "M36 0H53L81 86Q83 92 90 92V100H50V92Q61 92 59 86L55 73H26L22 86Q20 92 30 92V100H0V92"
        "Q8 92 10 85ZM29 63H52L40.5 27Z",
    ),
    "2": (
        "M35 -2C56 -2 68 9 68 26C68 42 56 51 40 61C29 68 21 74 17 81H51C58 81 60 77 62 69H70"
        "L67 100H1V89C5 75 15 65 27 55C39 45 46 37 46 25C46 14 41 7 32 7C26 7 21 10 21 13"
        "C21 16 26 18 26 25C26 32 21 36 14 36C7 36 2 31 2 23C2 9 16 -2 35 -2Z",
    ),
    "3": (
        "M34 -2C54 -2 66 8 66 23C66 35 58 43 46 47C61 50 70 59 70 73C70 91 55 102 33 102"
        "C14 102 0 93 0 80C0 72 5 67 12 67C19 67 24 72 24 78C24 84 20 85 20 88C20 91 25 93 31 93"
        "C42 93 48 85 48 73C48 59 41 53 24 53V43C39 43 45 36 45 24C45 13 40 7 32 7"
        "C26 7 22 9 22 12C22 14 26 16 26 21C26 27 21 31 15 31C8 31 4 26 4 20C4 7 17 -2 34 -2Z",
    ),
    "4": ("M44 0H62V63H75V74H62V86Q62 92 73 92V100H29V92Q42 92 42 86V74H0V63ZM42 63V22L13 63Z",),
    "5": (
        "M9 0H64C63 13 57 19 45 19H18L16 41C22 37 29 35 37 35C57 35 70 48 70 67"
        "C70 88 55 102 33 102C14 102 1 93 1 80C1 72 6 67 13 67C20 67 25 72 25 78"
        "C25 84 21 85 21 88C21 91 26 93 31 93C42 93 48 84 48 68C48 53 42 45 32 45"
        "C24 45 19 49 14 55L5 53Z",
    ),
    "6": (_SIX,),
    "7": (
        "M3 0H69V10C54 35 45 56 45 86C45 97 40 102 32 102C24 102 19 97 19 89"
        "C19 66 35 43 53 19H21C13 19 11 23 9 33H1Z",
    ),
    "8": (
        "M36 -2C55 -2 67 8 67 23C67 33 61 41 51 45C64 52 71 60 71 73C71 91 56 102 35 102"
        "C14 102 0 92 0 76C0 64 7 56 19 52C9 46 4 38 4 27C4 9 18 -2 36 -2Z"
        "M36 7C28 7 23 12 23 19C23 28 31 34 43 40C48 35 50 30 50 23C50 13 45 7 36 7Z"
        "M27 57C21 62 18 68 18 76C18 87 25 93 35 93C45 93 51 88 51 79C51 69 41 63 27 57Z",
    ),
    "9": (place(_SIX, 71, 100, turn=180),),
    "T": (
        "M19 0H28V86Q28 92 36 92V100H0V92Q10 92 10 86V20L-1 23V14Q12 9 19 0Z",
        "M70 -2C90 -2 99 20 99 50C99 80 90 102 70 102C50 102 41 80 41 50C41 20 50 -2 70 -2Z"
        "M70 7C62 7 60 22 60 50C60 78 62 93 70 93C78 93 80 78 80 50C80 22 78 7 70 7Z",
    ),
    "J": (
        "M24 0H70V8Q59 8 59 14V70C59 92 46 102 28 102C11 102 0 93 0 79C0 71 5 66 12 66"
        "C19 66 24 71 24 77C24 83 19 85 19 88C19 91 23 93 27 93C35 93 38 86 38 74V14Q38 8 24 8Z",
    ),
    "Q": (
        "M43 -2C70 -2 86 19 86 49C86 79 70 100 43 100C16 100 0 79 0 49C0 19 16 -2 43 -2Z"
        "M43 7C28 7 22 23 22 49C22 75 28 91 43 91C58 91 64 75 64 49C64 23 58 7 43 7Z",
        "M26 77C32 66 48 65 56 77C64 89 68 101 78 101Q84 101 87 96L91 100C87 110 80 114 71 114"
        "C52 114 51 96 45 85C41 77 35 77 31 83Z",
    ),
    "K": (
        "M0 0H40V8Q31 8 31 14V46L59 15Q64 8 53 8V0H87V8Q79 9 74 14L51 39L80 86Q84 92 90 92V100"
        "H50V92Q59 92 56 86L37 54L31 60V86Q31 92 40 92V100H0V92Q10 92 10 86V14Q10 8 0 8Z",
    ),
}


def rank_glyph(rank: str, x: float, top: float, height: float, room: float, colour: str) -> str:
    """A rank centred on `x`, narrowed if it is wider than `room`."""
    parts = _LETTERS[rank]
    xs = [u for part in parts for contour in flatten(part) for u, _ in contour]
    scale = height / 100
    wide = min(1.0, room / ((max(xs) - min(xs)) * scale))
    left = x - (max(xs) + min(xs)) / 2 * scale * wide
    return "".join(fill(place(p, left, top, scale, wide=wide), colour, holes=True) for p in parts)


def pip(suit: str, x: float, y: float, size: float, turn: float = 0) -> str:
    """The outline of a suit mark, `size` high."""
    return place(PIPS[suit], x, y, size / 100, turn)
