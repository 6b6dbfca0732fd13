"""The eight card backs. Each is drawn about the middle of the card, within _FIELD."""

import random
from collections.abc import Callable

from .geometry import (
    along,
    both,
    box,
    contours,
    cut,
    oval,
    place,
    polar,
    polygon,
    ribbon,
    rosette,
    scalloped,
    star,
    symmetric,
)
from .svg import CARD, EDGE, PAPER, document, fill, gradient, group, line, shape

_FIELD = box(-114, -164, 228, 328)
_GOLD = "#e9c46a"
_CREAM = "#fbf1d6"
_LEAF = "M0 0Q5 -9 18 -9Q14 1 0 0Z"
_LEAVES = _LEAF + "M0 0Q14 -1 18 9Q5 9 0 0Z"


def _turned(body: str) -> str:
    return body + group(body, turn=180)


def _in_batches(path: str, colour: str, size: int) -> str:
    # Qt fills a few small paths much faster than one with many edges across the card.
    parts = contours(path)
    return "".join(fill("".join(parts[i : i + size]), colour) for i in range(0, len(parts), size))


def _frame(colour: str, inset: float = 7, width: float = 1.6) -> str:
    return line(box(inset - 113, inset - 163, 226 - 2 * inset, 326 - 2 * inset, 4), colour, width)


def _lattice(dark: str, middle: str, light: str) -> str:
    window = box(-100, -150, 200, 300)
    cells = [(x * 12.5, y * 15) for x in range(-8, 9) for y in range(-10, 11) if (x + y) % 2 == 0]
    bars = both(
        "".join(place("M-126.7 -150H-123.3L126.7 150H123.3Z", i * 25 + 12.5) for i in range(-9, 9))
    )
    sparks = "".join(star(x, y, 6.5, 2.2) for x, y in cells if y % 30 == 0)
    studs = "".join(star(x, y, 3, 2.1, 2) for x, y in cells if y % 30)
    cartouche = symmetric("M0 -78C10 -56 54 -46 54 0C54 46 10 56 0 78")
    petal = symmetric("M0 -38C9 -28 9 -18 0 -8")
    return (
        fill(_FIELD, dark)
        + fill(window, middle)
        + _in_batches(cut(bars, window), light, 2)
        + _in_batches(cut(sparks + studs, window), "#f2f4fa", 11)
        + line(window, PAPER, 2.4)
        + _frame(light, 6, 1.2)
        + shape(place(cartouche, scale=1.1), dark, PAPER, 2.6)
        + line(place(cartouche, scale=0.95), _GOLD, 1.4)
        + fill(rosette(place(petal, scale=0.9), 8, turn=22.5), light)
        + fill(rosette(petal, 8), PAPER)
        + fill(oval(0, 0, 6.5) + star(0, -52, 9, 3) + star(0, 52, 9, 3), _GOLD)
    )


def _sunburst() -> str:
    def rays(first: float, width: float) -> str:
        angles = [first + i * 15 for i in range(24)]
        wedges = (polygon([(0, 0), polar(260, a - width), polar(260, a + width)]) for a in angles)
        return cut("".join(wedges), _FIELD)

    flame = "M-9 -46C-13 -60 4 -64 0 -84C14 -68 5 -60 9 -46Z"
    return (
        fill(_FIELD, "#b5341f")
        + _in_batches(rays(0, 4), "#e2691f", 1)
        + _in_batches(rays(0, 1.2), "#f7b23b", 1)
        + shape(oval(0, 0, 92), "#7c1d1c", _GOLD, 2.5)
        + fill(rosette(oval(0, -85, 1.8), 48), _GOLD)
        + fill(rosette(place(flame, scale=0.94), 12, turn=15), "#ee8425")
        + fill(star(0, 0, 80, 40, 12), "#fbcb4d")
        + shape(oval(0, 0, 45), "#fde9a6", "#b5341f", 2.5)
        + fill(rosette(symmetric("M0 -39C8 -30 6 -20 0 -10"), 12), "#ee8425")
        + shape(oval(0, 0, 12), "#b5341f", "#fde9a6", 2.5)
        + _frame(_CREAM, 7, 2.2)
    )


def _waves() -> str:
    blues = ("#0c3c5f", "#10527a", "#146a90", "#1b84a3", "#2a9db0")
    body = fill(_FIELD, blues[0])
    for row in range(19):
        centres = [(x * 57 + row % 2 * 28.5 - 114, row * 20 - 170) for x in range(5)]
        blue = blues[min(4, abs(row - 9) // 2)]
        for radius in (34, 25.5, 17, 8.5):
            for r, colour in ((radius, "#dff3ef"), (radius - 2, blue)):
                discs = "".join(
                    place("M-1 0C-1 -.552 -.552 -1 0 -1C.552 -1 1 -.552 1 0L0 .8Z", x, y, r)
                    for x, y in centres
                )
                body += fill(cut(discs, _FIELD), colour)
    return body


def _owl() -> str:
    rng = random.Random(3)
    stars = "".join(
        star(rng.uniform(72, 98) * (-1) ** i, i * 13 - 142, rng.uniform(2.5, 5.5), 1.1)
        for i in range(18)
    )
    trunk = symmetric(
        "M0 -84C16 -84 30 -88 54 -108C58 -94 56 -84 52 -76C66 -58 62 -36 54 -22"
        "C68 20 52 78 18 102H0"
    )
    wing = "M54 -22C80 8 72 74 34 112C36 76 22 24 54 -22Z"
    disc = symmetric("M0 -56C10 -76 52 -82 54 -46C54 -20 24 -12 0 -20")
    feathers = "".join(
        place("M-6 0Q0 13 6 0Q0 5 -6 0Z", (i - (count - 1) / 2) * 15, row * 14)
        for row, count in enumerate((5, 4, 5, 4, 3, 2))
        for i in range(count)
    )
    branch = "M-114 118C-60 96 20 112 114 93"
    toes = "".join(oval(x, 103, 3.4, 8) for x in (10, 17, 24))
    brown = "#3b2417"
    return (
        fill(_FIELD, "#143c3c")
        + fill(oval(0, -48, 98), "#1b4d49")
        + fill(oval(0, -48, 84), "#276357")
        + fill(stars + star(0, -124, 13, 4), _GOLD)
        + shape(symmetric("M0 90H18L24 136Q12 148 0 146"), "#8a5128", brown, 2)
        + line("M0 110V145" + both("M10 110L12 142"), brown, 1.5)
        + fill(along("M-100 124Q-70 126 -44 146", _LEAVES, 4), "#79a964")
        + fill(along("M52 104Q70 130 96 136", _LEAVES, 4), "#79a964")
        + shape(ribbon(branch, 14, 12, 7), "#6b4326", brown, 2)
        + shape(trunk, "#b97434", brown, 2)
        + fill(symmetric("M0 -14C20 -10 40 -14 46 -18C52 40 36 86 0 96"), "#f3d9a4")
        + fill(feathers, "#a8632b")
        + shape(both(wing), "#8a5128", brown, 2)
        + line(both("M54 4C62 34 54 70 40 96M46 18C50 40 46 62 39 80"), "#dca45f", 2)
        + shape(disc, _CREAM, brown, 2)
        + fill(both(scalloped(27, -46, 18, 16, 1.25)), "#ecc98a")
        + shape(both(oval(27, -46, 15)), "#f5a623", brown, 2)
        + fill(both(oval(26, -46, 9) + ribbon("M0 -52C10 -76 34 -74 53 -102", 2, 10, 0)), brown)
        + fill(oval(-23, -50, 3) + oval(29, -50, 3), PAPER)
        + shape(symmetric("M0 -44Q7 -40 7 -33Q5 -22 0 -15") + both(toes), "#f5a623", brown, 1.6)
        + _frame(_GOLD)
    )


def _garden() -> str:
    def bloom(x: float, y: float, size: float, outer: str, inner: str) -> str:
        return (
            shape(scalloped(x, y, size * 0.75, 8, 1.5), outer, "#17402c", 1.4)
            + fill(scalloped(x, y, size * 0.46, 8, 1.5), inner)
            + fill(rosette(oval(0, -size * 0.36, size * 0.045, size * 0.11), 8, x, y, 22.5), outer)
            + fill(oval(x, y, size * 0.19), "#f2b632")
        )

    vines = ("M0 -30C10 -70 84 -50 88 -104C90 -140 44 -150 32 -122", "M30 -8C60 -2 90 -14 88 -52")
    tulip = symmetric("M0 -146L7 -134L17 -142C21 -118 12 -108 0 -108")
    leaves = along(vines[0], place(_LEAVES, scale=0.9), 11) + along(vines[1], _LEAVES, 4)
    half = (
        line(both("".join(vines)) + "M0 -30V-110", "#9cc47d", 2)
        + fill(both(leaves), "#6aa85f")
        + fill(along("M0 -52V-104", _LEAVES, 3), "#b5d68b")
        + fill(tulip, "#f2b632")
        + fill(symmetric("M0 -140C9 -128 8 -114 0 -108"), "#fbdf8e")
        + bloom(54, -104, 23, "#f29a9a", _CREAM)
        + bloom(-54, -104, 23, "#f29a9a", _CREAM)
        + bloom(58, -32, 14, _CREAM, "#d9534f")
        + bloom(-58, -32, 14, _CREAM, "#d9534f")
        + fill(both(oval(96, -146, 4) + oval(26, -84, 3.5) + oval(97, 0, 3)), _CREAM)
    )
    return (
        fill(_FIELD, "#17402c")
        + _turned(half)
        + bloom(0, 0, 41, "#d9534f", "#fbd0c0")
        + _frame("#b5d68b", 5)
    )


def _night() -> str:
    rng = random.Random(8)
    spots = [
        (x * 26 + rng.uniform(-9, 9), y * 26 + rng.uniform(-9, 9))
        for x in (-3.5, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 3.5)
        for y in range(-5, 3)
    ]
    stars = "".join(
        star(x, y - 10, 6.5, 1.6) if rng.random() < 0.3 else oval(x, y - 10, 1.3)
        for x, y in spots
        if x * x + (y + 48) ** 2 > 64**2
    )
    moon = "M10 -47C-22 -54 -48 -30 -48 0C-48 44 12 68 44 20C-2 44 -40 -14 10 -47Z"
    pine = symmetric("M0 -44L8 -27H4L13 -12H7L17 4H2V12H0")
    pines = ((-92, 124, 1.3), (-66, 138, 1), (-44, 146, 0.7), (92, 122, 1.4), (66, 140, 0.9))
    peaks = "M-114 96L-76 62L-52 82L-14 44L26 86L58 60L114 102V164H-114Z"
    snow = "M-14 44L4 63L-7 60L-13 70L-20 60L-33 63ZM58 60L73 71L62 70L56 76L46 70Z"
    return (
        gradient("sky", "#0e1240", "#7a55a3")
        + fill(_FIELD, "url(#sky)")
        + fill(oval(0, -58, 62), "#30296c")
        + fill(stars, _CREAM)
        + fill(place(moon, 0, -58), "#fbe29a")
        + fill(peaks, "#332a6d")
        + fill(snow, "#cfc4ee")
        + fill(box(-114, 108, 228, 56), "#4d4491")
        + line("M-24 116H24M-15 124H17M-19 132H11M-7 140H9", "#fbe29a", 2)
        + fill("M-114 126Q-50 150 0 152Q60 148 114 124V164H-114Z", "#10123a")
        + fill("".join(place(pine, *spot) for spot in pines), "#10123a")
        + _frame(_GOLD)
    )


def _deco() -> str:
    blade = symmetric("M0 -104L11 -92L0 0")
    fan = [place(blade, 0, -40, 1 - abs(i) * 0.07, i * 15) for i in range(-4, 5)]
    steps = "M0 -156H72V-146H86V-132H98V-40L62 0M106 -156V-30L79 0M106 -156H80M106 -16L92 0"
    half = (
        line(both(steps), _GOLD, 1.8)
        + shape("".join(fan[::2]), "#11706b", _GOLD, 1.6)
        + fill("".join(fan[1::2]), _GOLD)
        + line(both("M90 -66V-44L50 0M82 -62V-47L40 0"), "#11706b", 2.4)
        + fill(both(star(72, -124, 8, 3)), _GOLD)
    )
    lozenge = "M0 -68L52 0L0 68L-52 0Z"
    return (
        fill(_FIELD, "#14171f")
        + _turned(half)
        + shape(lozenge, "#14171f", _GOLD, 3)
        + shape(place(lozenge, scale=0.78), "#11706b", _GOLD, 1.4)
        + fill(place(star(0, 0, 42, 11), wide=0.76), _GOLD)
        + shape(oval(0, 0, 7), "#14171f", _CREAM, 1.6)
    )


BACKS: dict[str, Callable[[], str]] = {
    "lattice-blue": lambda: _lattice("#16336e", "#1f4a9a", "#8fb0e6"),
    "lattice-red": lambda: _lattice("#7d1420", "#ae1f2d", "#eda0a0"),
    "sunburst": _sunburst,
    "waves": _waves,
    "owl": _owl,
    "garden": _garden,
    "night": _night,
    "deco": _deco,
}


def back(name: str) -> str:
    # The border goes on last, which rounds the picture's corners without a clip path.
    border = fill(CARD + box(8.5, 8.5, 233, 333, 9), PAPER, holes=True)
    return document(
        group(BACKS[name](), 125, 175, 1.025, wide=1.01) + border + line(CARD, EDGE, 1.5)
    )
