"""The 52 faces, in the standard and the large-print layout."""

from . import courts
from .geometry import along, both, oval, place, ribbon, star, symmetric
from .glyphs import INK, pip, rank_glyph
from .svg import PAPER, card, fill, group, line, two_way

_GOLD = "#c8962e"
_MIDDLE = 125


def _rows(*ys: float, left: float = 89) -> list[tuple[float, float]]:
    return [(x, y) for y in ys for x in (left, 250 - left)]


def _centre(*ys: float) -> list[tuple[float, float]]:
    return [(_MIDDLE, y) for y in ys]


LAYOUTS = {
    "2": _centre(72, 278),
    "3": _centre(72, 175, 278),
    "4": _rows(72, 278),
    "5": _rows(72, 278) + _centre(175),
    "6": _rows(72, 175, 278),
    "7": _rows(72, 175, 278) + _centre(123.5),
    "8": _rows(72, 175, 278) + _centre(123.5, 226.5),
    "9": _rows(64, 138, 212, 286, left=86) + _centre(175),
    "T": _rows(64, 138, 212, 286, left=86) + _centre(101, 249),
}


def _index(rank: str, suit: str) -> str:
    marks = pip(suit, 32, 89, 32) + pip(suit, 218, 34, 38)
    return two_way(
        rank_glyph(rank, 33, 13, 47 if rank == "Q" else 50, 48, INK[suit]) + fill(marks, INK[suit])
    )


def _pips(rank: str, suit: str) -> str:
    size = 64 if rank in "23" else 55 if rank in "456" else 52 if rank in "78" else 48
    marks = (pip(suit, x, y, size, 180 if y > 175 else 0) for x, y in LAYOUTS[rank])
    return fill("".join(marks), INK[suit])


def _ace_of_spades() -> str:
    leaf = "M0 0Q4 -9 15 -9Q12 0 0 0ZM0 0Q4 9 15 9Q12 0 0 0Z"
    wreath = "M8 104C44 100 92 62 96 10C97 -8 92 -24 84 -38"
    scrolls = (
        "M0 34C4 8 22 -6 39 -3C56 1 56 27 40 29C29 30 25 17 33 13C37 11 41 14 40 18",
        "M1 8C2 -12 10 -26 22 -25C31 -23 30 -12 23 -12C19 -12 18 -16 20 -18",
    )
    engraving = "".join(ribbon(s, 1, 3.6, 3, 2, 1.5, count=22) for s in scrolls)
    lily = symmetric("M0 -58C4 -48 10 -42 7 -33C5 -27 1 -22 0 -8")
    inline = symmetric("M0 -74C21 -42 66 -19 66 16C66 33 54 43 41 43C24 43 12 34 7 20L0 32")
    crown = symmetric("M0 -124L8 -108L21 -117L17 -97H0")
    return group(
        line(both(wreath), _GOLD, 1.6)
        + fill(both(along(wreath, leaf, 12)) + star(0, 104, 8, 3), _GOLD)
        + fill(crown + both(oval(22, -119, 2.6)) + oval(0, -127, 2.8), _GOLD)
        + fill(pip("S", 0, 0, 166), INK["S"])
        + line(inline, "#e9c46a", 1.6)
        + fill(both(engraving) + both(oval(40, 18, 3) + oval(20, -17, 2.2)), PAPER)
        + fill(lily + place(star(0, 0, 7, 2.6), 0, 70), "#e9c46a"),
        125,
        178,
        0.9,
    )


def _ace(suit: str) -> str:
    if suit == "S":
        return _ace_of_spades()
    return fill(pip(suit, 125, 175, 124), INK[suit])


def standard(rank: str, suit: str) -> str:
    if rank in "JQK":
        middle = courts.double_headed(rank, suit)
    else:
        middle = _ace(suit) if rank == "A" else _pips(rank, suit)
    return card(middle + _index(rank, suit))


def large_print(rank: str, suit: str) -> str:
    ink = INK[suit]
    middle = courts.bust(rank, suit) if rank in "JQK" else fill(pip(suit, 138, 244, 166), ink)
    height = 70 if rank == "Q" else 75
    marks = pip(suit, 38, 126, 52) + pip(suit, 202, 50, 70)
    return card(middle + rank_glyph(rank, 52, 12, height, 82, ink) + fill(marks, ink))
