"""Faces and hair. The origin lies between the eyes, and a turned head looks to the left."""

from typing import Literal

from .geometry import both, oval, place, ribbon, strand, symmetric, warp
from .palette import BLUSH, CREASE, RED, SHADE, SKIN, WHITE, Hair
from .svg import LINE, fill, group, line, shape

_MANS_LIP = "#d9766a"


def turned(path: str) -> str:
    """Swing something drawn for a full face round to three-quarter view."""
    return warp(path, lambda x, y: (x - 6 * max(0.0, 1 - (x / 27) ** 2), y))


def _eyes(iris: str, lashes: bool, *spots: tuple[float, float], gaze: float) -> str:
    """Each spot is (x, width); a negative width puts the outer corner on the left."""

    def each(path: str) -> str:
        return "".join(place(path, x, wide=wide) for x, wide in spots)

    def discs(radius: float, dx: float = 0, dy: float = 0) -> str:
        return "".join(oval(x + gaze + dx, dy - 0.2, radius) for x, _ in spots)

    lid = "M-7.4 1.6C-4.5 -5.4 3.5 -6 8.2 .8C3 -3.2 -3.5 -3.4 -7.4 1.6Z"
    if lashes:
        lid = (
            "M-7.2 1.6C-4.5 -5.4 3 -5.4 6.5 -2Q8 -1.6 9.6 -3Q9 .6 6.6 .6C3 -3.2 -3.5 -3.4 -7.2 1.6Z"
        )
    return (
        fill(each("M-7 0C-6 -7.5 5 -8 8 -1Z"), SHADE)
        + shape(each("M-6.6 1.2C-4 -4 3 -4.5 7 .4C3 4 -3 4 -6.6 1.2Z"), WHITE, CREASE, 0.6)
        + fill(discs(3.2), iris)
        + fill(discs(1.7) + each(lid), LINE)
        + fill(discs(0.75, 1.1, -0.9), WHITE)
    )


def _brow(lady: bool) -> str:
    if lady:
        return "M-7 -7.5C-3 -12 4 -12.5 9 -7.5C4 -10.4 -2 -10 -7 -7.5Z"
    return "M-8 -6L-7.5 -9C-2 -11.5 5 -13 10 -6.5C4 -9.5 -2 -8 -8 -6Z"


def mouth(x: float, y: float, lady: bool = False) -> str:
    lips = symmetric("M0 -1.6Q1.6 -3.2 3.2 -2L7 -.6Q4.5 4.4 0 4.2")
    parting = "M-7.4 -1Q-4 .8 -2 .2Q0 1 2 .2Q4 .8 7.4 -1"
    if not lady:
        lips = symmetric("M0 -1Q2 -2 6.5 -.4Q4 3.6 0 3.4")
    return fill(place(lips, x, y, wide=0.92), RED if lady else _MANS_LIP) + line(
        place(parting, x, y, wide=0.95), "#6d2226", 0.95
    )


def neck(lady: bool = False) -> str:
    half = 10 if lady else 13
    return shape(symmetric(f"M0 10H{half}V30Q{half} 39 35 42.4L0 62"), SKIN, width=1.3) + fill(
        f"M{1 - half} 20H{half - 0.6}V31Q2 43 {0.6 - half} 38Z", SHADE
    )


def full_face(hair: Hair, iris: str, lady: bool = False) -> str:
    jaw = "C23 18 11 34 0 34" if lady else "C24 22 14 35 0 35"
    return (
        shape(symmetric("M0 -28H23V2" + jaw), SKIN)
        + fill(both(oval(13.5, 13, 5.6, 4.4)), BLUSH)
        + fill("M3 -5C2.5 3 4 8 5.5 12L0 15.5Q4 11 1.5 4Z", SHADE)
        + _eyes(iris, lady, (11, 0.95), (-11, -0.95), gaze=0)
        + fill(both(place(_brow(lady), 11, wide=0.92)), hair.brow)
        + line("M-4.4 12.4Q-4 14.4 -2.2 14Q0 15.8 2.2 14Q4 14.4 4.4 12.4", CREASE, 1.1)
        + mouth(0, 22.5, lady)
    )


def turned_face(hair: Hair, iris: str, lady: bool = False) -> str:
    jaw = (
        "C-24 17 -14 34 -5 34C5 34 20 24 23 10" if lady else "C-25 21 -17 35 -6 35C6 35 21 28 24 10"
    )
    nose = "M-9.5 -5C-7.5 1 -10 6 -12.6 11.4Q-12.6 14.4 -8.4 14.8M-6 14Q-3.6 14.8 -3 12.4"
    if lady:
        nose = "M-9 -3C-8 2 -9.6 7 -11.4 11Q-11.4 13.8 -8.4 14.2M-6.2 13.6Q-4.2 14.2 -3.8 12.6"
    return (
        shape(f"M-20 -28C-24 -16 -24 -8 -22.6 -1Q-24 4 -23.8 7{jaw}V-28Z", SKIN)
        + fill("M15 -26H22.4V10Q19 22 9 29C18 16 19 0 15 -26Z", SHADE)
        + fill(oval(8, 13, 6.4, 4.8) + oval(-18.6, 12, 3.2, 4), BLUSH)
        + _eyes(iris, lady, (5.5, 1), (-15.6, -0.72), gaze=-0.5)
        + fill(place(_brow(lady), 5.5) + place(_brow(lady), -15.6, wide=-0.7), hair.brow)
        + line(nose, CREASE, 1.15)
        + mouth(-6, 22.5, lady)
    )


def profile(hair: Hair, iris: str) -> str:
    outline = (
        "M-18 -28C-21 -18 -23 -10 -22 -5C-21 -1 -25 5 -29 11C-29.5 14 -26 14.6 -22.6 15.4"
        "L-24 20L-21.4 22.2L-23 24.6C-21.6 27 -20 27 -21 30.6C-21.6 36 -14 37 -8 35"
        "C4 32 18 26 22 10V-28Z"
    )
    return (
        shape(outline, SKIN)
        + fill("M6 -26H21V10Q16 27 -4 33C10 20 11 0 6 -26Z", SHADE)
        + fill(oval(-5, 13, 6.6, 5), BLUSH)
        + shape("M-16 -2.6Q-10 -4.4 -4.5 .6Q-10 3.8 -15.4 2.8Z", WHITE, CREASE, 0.6)
        + fill(oval(-13, -0.1, 2.6, 3.1), iris)
        + fill(oval(-13.7, 0, 1.4, 1.8) + "M-17.6 -3Q-10 -6.6 -3.4 1Q-10 -3.4 -17.6 -2Z", LINE)
        + fill(place(_brow(False), -12, wide=0.95), hair.brow)
        + fill("M-23.2 19.8L-15 22L-22.2 25.2L-20.8 22.2Z", _MANS_LIP)
        + line(
            "M-24 12.6Q-21 11.6 -19.4 13Q-17.4 11 -19.6 8.6M-21.4 22.2Q-17 22.8 -14 21", CREASE, 1
        )
    )


def lock(hair: Hair, spine: str, *widths: float, strands: int = 3) -> str:
    sides = [2 * (i + 1) / (strands + 1) - 1 for i in range(strands)]
    lines = "".join(strand(spine, side, *widths) for side in sides)
    return shape(ribbon(spine, *widths), hair.body, width=1.4) + line(lines, hair.strand, 0.85)


def curls(hair: Hair, radius: float, *spots: tuple[float, float]) -> str:
    spiral = "M-.9 -.3C-.6 -.85 .55 -.8 .6 0C.6 .6 -.35 .7 -.35 .1C-.35 -.2 .1 -.3 .15 0"
    return "".join(
        shape(oval(x, y, radius), hair.body, width=1.3)
        + line(place(spiral, x, y, radius, wide=1 if x > 0 else -1), hair.strand, 0.95)
        for x, y in spots
    )


def plait(hair: Hair, x: float, top: float, links: int, lean: float) -> str:
    link = "M0 12C-9 8 -9 -2 -6 -6C-1 -3 3 3 0 12Z"
    spots = [(x + lean * i / 2, top + i * 5, (-1) ** i) for i in reversed(range(links * 2))]
    return "".join(shape(place(link, u, v, wide=w), hair.body, width=1.1) for u, v, w in spots)


def beard(hair: Hair, edge: str, strands: str, turn: bool) -> str:
    """`edge` is the right half of the outline, from the cheek down to the middle."""
    outline = symmetric("M0 19C8 19 12 21 15 18C20 14 22 6 23 -4L25 2" + edge)
    lines = both(strands)
    if turn:
        outline, lines = turned(outline), turned(lines)
    return (
        shape(outline, hair.body, width=1.4)
        + line(lines, hair.strand, 0.9)
        + group(fill(oval(0, 1, 7, 4.6), SKIN) + mouth(0, 0), -6 if turn else 0, 23.5)
    )


def moustache(hair: Hair, style: Literal["curled", "drooping", "slim"], turn: bool) -> str:
    pair = both(
        {
            "curled": "M0 16.6C6 14.6 9 20 14 19.6Q17.6 19 19 15.6C20 26 7 26 0 20.4Z",
            "drooping": "M0 16.6C8 14 15 20 17 32C11 23 5 24 0 20.4Z",
            "slim": "M.6 17.6C5 16.6 8 20.6 13.6 17.4C11 22 5 21 .6 19.4Z",
        }[style]
    )
    return shape(turned(pair) if turn else pair, hair.body, width=0.6 if style == "slim" else 1.1)
