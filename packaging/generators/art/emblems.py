"""The white emblems on the badges of awards and goals."""

from .geometry import box, oval, polar, polygon, rosette, star
from .glyphs import pip
from .svg import document, fill, group, line

_WHITE = "#ffffff"


def _solid(*paths: str) -> str:
    """A path that lies within another is a hole."""
    return fill("".join(paths), _WHITE, holes=True)


def _stroke(path: str, width: float = 2.6) -> str:
    return line(path, _WHITE, width)


def _through(points: list[tuple[float, float]]) -> str:
    return polygon(points).removesuffix("Z")


def _web() -> str:
    spokes = "".join(_through([(16, 16), (16, 16), polar(14.5, 45 * n, 16, 16)]) for n in range(8))
    rings = "".join(polygon([polar(r, 45 * n, 16, 16) for n in range(8)]) for r in (6, 11.5))
    return _stroke(spokes + rings, 1.5)


def _cards() -> str:
    behind = _stroke("M-3 10H-5Q-7 10 -7 8V-8Q-7 -10 -5 -10H2", 2)
    front = _solid(box(-8, -11.5, 16, 23, 2.4), pip("S", 0, 0, 10))
    return group(behind, 11.5, 17, turn=-14) + group(front, 19.5, 16, turn=9)


def emblems() -> dict[str, str]:
    flame = "M17 1.5C18 9 26 12 26 20C26 26 21.5 30 16 30C10.5 30 6 26 6 20C6 16 8 13 10.5 11"
    flame += "C11 13 12 14.5 13.5 14.5C12 9 13.5 4.5 17 1.5Z"
    bulb = "M12 22C12 18 7 17 7 11.5C7 6 11 2.5 16 2.5C21 2.5 25 6 25 11.5C25 17 20 18 20 22Z"
    drawings = {
        "bulb": _solid(bulb) + _stroke("M12.8 25.2H19.2M14.3 28.8H17.7", 2.2),
        "cards": _cards(),
        "chip": _solid(
            oval(16, 16, 14),
            oval(16, 16, 8.3),
            oval(16, 16, 6.6),
            rosette(box(-2, -12.7, 4, 3), 6, 16, 16),
        ),
        "clock": _stroke(oval(16, 18, 11) + "M16 11.5V18L20.5 20.5M12.5 2.5H19.5M16 3V7"),
        "club": fill(pip("C", 16, 16, 25), _WHITE),
        "compass": _solid(star(16, 16, 15.5, 4.8), oval(16, 16, 2))
        + _stroke(oval(16, 16, 10), 1.5),
        "crown": _solid("M3 8.5L10.5 15L16 4.5L21.5 15L29 8.5L26 22H6Z", box(6, 24, 20, 3.4, 1)),
        "diamond": fill(pip("D", 16, 16, 26), _WHITE),
        "envelope": _stroke(box(3.5, 7.5, 25, 17.5, 2) + "M4.5 9L16 18L27.5 9", 2.3),
        "flag": _stroke("M11 3.5V27M6 28H20") + _solid("M11 3L28 9.5L11 16.5Z"),
        "heart": fill(pip("H", 16, 16.5, 24), _WHITE),
        "key": _stroke(oval(10.5, 21.5, 6) + "M15 17L27 5M25 7L29 11M20.5 11.5L23.5 14.5", 3),
        "lens": _stroke(oval(13.5, 13.5, 9), 2.8) + _stroke("M20.5 20.5L27.5 27.5", 4.2),
        "return": _stroke("M8 11H19C29.5 11 29.5 26 19 26H10", 3.2)
        + _solid("M2.5 11L12 3.5V18.5Z"),
        "star": _solid(star(16, 17, 15, 6.4, 5)),
        "sun": _solid(oval(16, 16, 7), rosette(box(-1.3, -15, 2.6, 5.6, 1.3), 8, 16, 16)),
        "target": _stroke(oval(16, 16, 13) + oval(16, 16, 7.5), 2.4) + _solid(oval(16, 16, 3.2)),
        "tick": _stroke("M6 17L13 24L26 9", 4.6),
        "flame": _solid(flame, "M16 17.5C21.5 22.5 20.5 27.5 16 27.5C11.5 27.5 10.5 22.5 16 17.5Z"),
        "web": _web(),
    }
    return {name: document(body, 32, 32) for name, body in drawings.items()}
