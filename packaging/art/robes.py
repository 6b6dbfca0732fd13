"""Clothes. x = 0 is the middle of the card, and y is the card's own."""

from typing import NamedTuple

from .geometry import along, both, contains, cut, oval, place, ribbon, symmetric
from .palette import WHITE
from .svg import LINE, fill, shape

SHOULDERS = symmetric("M0 112H20C36 119 62 117 78 127C92 135 98 146 98 160V204H0")
DOT = oval(0, 0, 1.7)
LOZENGE = "M-4.4 0L0 -3.2L4.4 0L0 3.2Z"
CHEVRON = "M-3.6 -3.6H0L3.6 0L0 3.6H-3.6L0 0Z"
_TAIL = "M0 -3.6Q3.4 2 0 4.6Q-3.4 2 0 -3.6Z"


class Piece(NamedTuple):
    """Kept as a path until the end, since each layout cuts the clothes off differently."""

    path: str
    colour: str
    outline: float = 1.4


Robe = list[Piece]


def draw(robe: Robe, window: str) -> str:
    paths = ((cut(piece.path, window), piece) for piece in robe)
    return "".join(
        shape(path, piece.colour, width=piece.outline)
        if piece.outline
        else fill(path, piece.colour)
        for path, piece in paths
        if path
    )


def mirrored(robe: Robe) -> Robe:
    return [piece._replace(path=both(piece.path)) for piece in robe]


def brocade(path: str, colour: str, motif: str, thread: str, step: float = 15) -> Robe:
    spots = [
        ((column + row % 2 / 2) * step, 116 + row * step * 0.62)
        for row in range(int(140 / step))
        for column in range(-int(100 / step) - 1, int(100 / step) + 1)
    ]
    reach = ((4, 0), (-4, 0), (0, 4), (0, -4))
    inside = [(x, y) for x, y in spots if all(contains(path, x + u, y + v) for u, v in reach)]
    return [Piece(path, colour), Piece("".join(place(motif, *s) for s in inside), thread, 0)]


def striped(path: str, colour: str, stripe: str, step: float, lean: float = 0) -> Robe:
    bar = f"M0 90H{step / 2}L{step / 2 + lean} 210H{lean}Z"
    reach = int(200 / step)
    bars = "".join(cut(path, place(bar, (i - 0.25) * step)) for i in range(-reach, reach))
    return [Piece(path, colour, 0), Piece(bars, stripe, 0), Piece(path, "none")]


def braid(spine: str, width: float, colour: str, motif: str, thread: str, count: int) -> Robe:
    return [
        Piece(ribbon(spine, width, width, count=7), colour, 1.3),
        Piece(along(spine, motif, count), thread, 0),
    ]


def ermine(spine: str, count: int, *widths: float) -> Robe:
    return [
        Piece(ribbon(spine, *widths, count=7), WHITE),
        Piece(along(spine, _TAIL, count, upright=True), LINE, 0),
    ]


def beads(spine: str, count: int, radius: float, colour: str) -> Robe:
    return [Piece(along(spine, oval(0, 0, radius), count, upright=True), colour, 0.8)]


def puff(colour: str, slash: str) -> Robe:
    """A pair of slashed shoulders."""
    slit = "M0 -14Q6 0 0 14Q-6 0 0 -14Z"
    slits = "".join(
        place(slit, x, y, 1, t) for x, y, t in ((61, 141, -4), (74, 140, -16), (87, 143, -24))
    )
    outline = "M50 128C62 112 102 120 99 154Q76 152 54 164Z"
    return mirrored([Piece(outline, colour), Piece(place(slits, 7, 13, 0.9), slash, 0)])


def sleeve(x: float, y: float, colour: str, trim: str) -> Robe:
    """The forearm under a fist at (x, y)."""
    arm = "M-24 17L-5 28C-2 40 -4 52 -8 64H-52C-48 44 -38 28 -24 17Z"
    band = ribbon("M-33 26Q-22 38 -3.4 40", 5, 5, count=4)
    return [Piece(place(arm, x, y), colour), Piece(place(band, x, y), trim, 1)]
