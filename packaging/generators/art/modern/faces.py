"""The 52 faces in both layouts, and the marks that the table draws on a narrow edge."""

from ..glyphs import INK, RANKS, SUITS
from ..svg import card, document, fill, group
from .courts import portrait
from .glyphs import pip, rank_glyph

_WHITE = "#ffffff"
_ARCH = (
    "M-109 189C-109 128.8 -60.2 80 0 80C60.2 80 109 128.8 109 189V326"
    "Q109 334 101 334H-101Q-109 334 -109 326Z"
)
_PALE = {"S": "#eef1f8", "C": "#eaf4f2", "H": "#fdeeee", "D": "#fef2e6"}
_DEEP = {"S": "#b4c3ec", "C": "#a5d8cb", "H": "#fac2c3", "D": "#fbd5a6"}
# The pips in each row, their size, and the steps across and down.
_PATTERNS = {
    "2": ((1, 1), 84, 0, 104),
    "3": ((1, 2), 78, 96, 98),
    "4": ((2, 2), 72, 92, 94),
    "5": ((2, 1, 2), 60, 112, 62),
    "6": ((2, 2, 2), 58, 80, 70),
    "7": ((2, 3, 2), 54, 66, 68),
    "8": ((2, 3, 3), 54, 66, 68),
    "9": ((3, 3, 3), 50, 61, 65),
    "T": ((1, 2, 3, 4), 44, 50, 56),
}


def files() -> dict[str, str]:
    """By their paths under resources/."""
    marks = {rank: rank_glyph(rank, 50, 11, 78, 86, _WHITE) for rank in RANKS}
    marks |= {suit: fill(pip(suit, 50, 50, 82), _WHITE) for suit in SUITS}
    found = {f"marks/{name}": document(body, 100, 100) for name, body in marks.items()}
    for suit in SUITS:
        for rank in RANKS:
            found[f"standard/{rank}{suit}"] = _standard(rank, suit)
            found[f"large-print/{rank}{suit}"] = _large_print(rank, suit)
    return {f"cards/modern-{name}.svg": text for name, text in found.items()}


def _standard(rank: str, suit: str) -> str:
    ink = INK[suit]
    if rank in "JQK":
        middle = _court(rank, suit)
    else:
        middle = fill(_ARCH, _PALE[suit]) + fill(_pips(rank, suit), ink)
    x, room = (37, 50) if rank in "TQA" else (35, 44)
    marks = pip(suit, 31, 92, 30) + pip(suit, 212, 40, 48)
    return card(group(middle, 125) + rank_glyph(rank, x, 13, 54, room, ink) + fill(marks, ink))


def _large_print(rank: str, suit: str) -> str:
    ink = INK[suit]
    if rank in "JQK":
        middle = group(_court(rank, suit), 146, 62, 0.82)
    else:
        middle = fill(pip(suit, 138, 246, 156), ink)
    marks = pip(suit, 37, 125, 48) + pip(suit, 201, 50, 70)
    return card(middle + rank_glyph(rank, 55, 12, 76, 84, ink) + fill(marks, ink))


def _court(rank: str, suit: str) -> str:
    return fill(_ARCH, _DEEP[suit]) + portrait(rank, suit, _ARCH)


def _pips(rank: str, suit: str) -> str:
    if rank == "A":
        return pip(suit, 0, 216, 150)
    rows, size, across, down = _PATTERNS[rank]
    return "".join(
        pip(suit, (at - (count - 1) / 2) * across, 218 + (row - (len(rows) - 1) / 2) * down, size)
        for row, count in enumerate(rows)
        for at in range(count)
    )
