"""Clothes. x = 0 is the middle of the card, and y is the card's own."""

import math
from typing import NamedTuple

from .geometry import (
    Point,
    along,
    both,
    contains,
    contours,
    cut,
    flatten,
    oval,
    place,
    polygon,
    ribbon,
    symmetric,
)
from .palette import WHITE
from .svg import LINE, fill, shape

SHOULDERS = symmetric("M0 112H20C36 119 62 117 78 127C92 135 98 146 98 160V204H0")
GOWN = symmetric("M0 128L33 118C48 121 64 121 78 130C92 138 98 147 98 160V204H0")
DOT = oval(0, 0, 1.7)
LOZENGE = "M-4.4 0L0 -3.2L4.4 0L0 3.2Z"
CHEVRON = "M-3.6 -3.6H0L3.6 0L0 3.6H-3.6L0 0Z"
_TAIL = "M0 -4Q1 1 3 3.4L1 2.8L0 5L-1 2.8L-3 3.4Q-1 1 0 -4Z"


class Piece(NamedTuple):
    """Kept as a path until the end, since each layout cuts the clothes off differently."""

    path: str
    colour: str
    outline: float = 1.4


Robe = list[Piece]


def _exposed(robe: Robe, window: str) -> Robe:
    """Drop the motifs that later pieces hide, which Qt would parse and paint for nothing."""
    covers: list[list[list[Point]]] = []
    frame = flatten(window)
    result = []
    for piece in reversed(robe):
        kept = ""
        for contour in contours(piece.path):
            corners = flatten(contour, 1)[0]
            small = all(math.dist(corner, corners[0]) < 12 for corner in corners)
            if not small:
                kept += cut(contour, window)
                if piece.colour != "none":
                    covers.append(flatten(contour, 4))
            elif all(contains(frame, *corner) for corner in corners):
                if not any(all(contains(cover, *c) for c in corners) for cover in covers):
                    kept += contour
            else:
                kept += cut(polygon(flatten(contour, 2)[0]), window)
        if kept:
            result.append(piece._replace(path=kept))
    return result[::-1]


def draw(robe: Robe, window: str) -> str:
    return "".join(
        shape(path, colour, width=outline) if outline else fill(path, colour)
        for path, colour, outline in _exposed(robe, window)
    )


def mirrored(robe: Robe) -> Robe:
    return [piece._replace(path=both(piece.path)) for piece in robe]


def brocade(path: str, colour: str, motif: str, thread: str, step: float = 17) -> Robe:
    spots = [
        ((column + row % 2 / 2) * step, 116 + row * step * 0.62)
        for row in range(int(140 / step))
        for column in range(-int(100 / step) - 1, int(100 / step) + 1)
    ]
    reach = ((4, 0), (-4, 0), (0, 4), (0, -4))
    outlines = flatten(path)
    inside = [(x, y) for x, y in spots if all(contains(outlines, x + u, y + v) for u, v in reach)]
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


def ermine(outline: str, *tails: Point) -> Robe:
    return [Piece(outline, WHITE), Piece("".join(place(_TAIL, *spot) for spot in tails), LINE, 0)]


def beads(spine: str, count: int, radius: float, colour: str) -> Robe:
    return [Piece(along(spine, oval(0, 0, radius), count, upright=True), colour, 0.8)]


def puff(colour: str, slash: str) -> Robe:
    """A pair of slashed shoulders."""
    slit = "M0 -14Q6 0 0 14Q-6 0 0 -14Z"
    slits = "".join(
        place(slit, x, y, 1, t) for x, y, t in ((61, 141, -4), (74, 140, -16), (87, 143, -24))
    )
    outline = "M52 126C66 114 102 122 98.5 160Q78 156 58 168Q50 146 52 126Z"
    return mirrored([Piece(outline, colour), Piece(place(slits, 8, 16, 0.9), slash, 0)])


def sleeve(x: float, y: float, colour: str, trim: str) -> Robe:
    """The forearm under a fist at (x, y)."""
    arm = "M-24 17L-5 28C-2 40 -4 52 -8 64H-52C-48 44 -38 28 -24 17Z"
    band = ribbon("M-33 26Q-22 38 -3.4 40", 5, 5, count=4)
    return [Piece(place(arm, x, y), colour), Piece(place(band, x, y), trim, 1)]
