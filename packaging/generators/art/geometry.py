"""Path arithmetic. Paths are SVG path data with absolute M, L, H, V, Q, C and Z only.

Cutting and outlining happen here, once, so that QtSvg is left with plain paths to fill.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

Point = tuple[float, float]


def num(value: float) -> str:
    # The nudge keeps exact halves from rounding differently with another maths library.
    return f"{round(value + 1e-7, 2) + 0.0:g}"


def _pairs(points: Iterable[Point]) -> str:
    return " ".join(f"{num(x)} {num(y)}" for x, y in points)


def _segments(path: str) -> Iterator[tuple[str, list[Point]]]:
    x = y = 0.0
    for command, text in re.findall(r"([A-Z])([^A-Z]*)", path):
        values = [float(value) for value in re.findall(r"-?[\d.]+(?:e-?\d+)?", text)]
        if command == "H":
            command, values = "L", [values[0], y]
        elif command == "V":
            command, values = "L", [x, values[0]]
        points = list(zip(values[::2], values[1::2], strict=True))
        if points:
            x, y = points[-1]
        yield command, points


def warp(path: str, move: Callable[[float, float], Point]) -> str:
    return "".join(c + _pairs(move(*p) for p in points) for c, points in _segments(path))


def place(
    path: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, wide: float = 1
) -> str:
    """Stretch by `wide`, scale, turn clockwise in degrees, then move."""
    cos, sin = math.cos(math.radians(turn)) * scale, math.sin(math.radians(turn)) * scale
    return warp(path, lambda u, v: (x + u * wide * cos - v * sin, y + u * wide * sin + v * cos))


def both(path: str) -> str:
    """A path and its mirror image about x = 0."""
    return path + place(path, wide=-1)


def symmetric(half: str) -> str:
    """Close an open outline with its own mirror image, as one contour."""
    parts = list(_segments(half))
    ends = [points[-1] for _, points in parts]
    back = f"L{_pairs([(-ends[-1][0], ends[-1][1])])}" if ends[-1][0] else ""
    for (command, points), start in reversed(list(zip(parts[1:], ends, strict=False))):
        back += command + _pairs((-x, y) for x, y in [*reversed(points[:-1]), start])
    return half + back + "Z"


def polygon(points: Sequence[Point]) -> str:
    return f"M{_pairs(points[:1])}L{_pairs(points[1:])}Z" if len(points) > 2 else ""


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    height = rx if ry is None else ry
    unit = "M0 -1C.552 -1 1 -.552 1 0C1 .552 .552 1 0 1C-.552 1 -1 .552 -1 0C-1 -.552 -.552 -1 0 -1"
    return warp(unit + "Z", lambda u, v: (x + u * rx, y + v * height))


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    u, v, r, k = x + width, y + height, radius, radius * 0.448
    if not radius:
        return polygon([(x, y), (u, y), (u, v), (x, v)])
    return place(
        f"M{x + r} {y}H{u - r}C{u - k} {y} {u} {y + k} {u} {y + r}V{v - r}"
        f"C{u} {v - k} {u - k} {v} {u - r} {v}H{x + r}C{x + k} {v} {x} {v - k} {x} {v - r}"
        f"V{y + r}C{x} {y + k} {x + k} {y} {x + r} {y}Z"
    )


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """Angles run clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def star(x: float, y: float, outer: float, inner: float, rays: int = 4) -> str:
    return polygon([polar((outer, inner)[i % 2], i * 180 / rays, x, y) for i in range(rays * 2)])


def rosette(petal: str, count: int, x: float = 0, y: float = 0, turn: float = 0) -> str:
    return "".join(place(petal, x, y, turn=turn + i * 360 / count) for i in range(count))


def scalloped(x: float, y: float, radius: float, lobes: int, bulge: float = 1.3) -> str:
    step = 360 / lobes
    return (
        f"M{_pairs([polar(radius, 0, x, y)])}"
        + "".join(
            "C"
            + _pairs(
                polar(radius * reach, (i + part) * step, x, y)
                for reach, part in ((bulge, 0.1), (bulge, 0.9), (1, 1))
            )
            for i in range(lobes)
        )
        + "Z"
    )


def flatten(path: str, steps: int = 10) -> list[list[Point]]:
    outlines: list[list[Point]] = []
    for command, points in _segments(path):
        if command == "M":
            outlines.append(points)
        elif command == "L":
            outlines[-1] += points
        elif command != "Z":
            controls = [outlines[-1][-1], *points]
            for i in range(1, steps + 1):
                level = controls
                while len(level) > 1:
                    level = [_mix(a, b, i / steps) for a, b in pairwise(level)]
                outlines[-1] += level
    return outlines


def _mix(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def cut(path: str, window: str) -> str:
    """The part of a filled path inside a convex, clockwise window."""
    corners = flatten(window)[0]
    edges = list(pairwise([*corners, corners[0]]))
    result = ""
    for contour in contours(path):
        whole = points = flatten(contour, 14)[0]
        for (ax, ay), (bx, by) in edges:
            depths = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) + 1e-6 for x, y in points]
            kept = []
            for i, point in enumerate(points):
                if (depths[i - 1] < 0) != (depths[i] < 0):
                    t = depths[i - 1] / (depths[i - 1] - depths[i])
                    kept.append(_mix(points[i - 1], point, t))
                if depths[i] >= 0:
                    kept.append(point)
            points = kept
        result += contour if points == whole else polygon(points)
    return result


def contours(path: str) -> list[str]:
    return re.findall(r"M[^M]*", path)


def contains(outlines: list[list[Point]], x: float, y: float) -> bool:
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
        for points in outlines
        for (ax, ay), (bx, by) in pairwise([*points, points[0]])
    )
    return crossings % 2 == 1


def stations(path: str, count: int) -> list[tuple[float, float, float]]:
    """Evenly spaced (x, y, heading in degrees) along a path, both ends included."""
    legs = [(a, b, math.dist(a, b)) for a, b in pairwise(flatten(path, 40)[0]) if a != b]
    total = sum(length for _, _, length in legs)
    result = []
    for i in range(count):
        left, leg = total * i / (count - 1), 0
        while leg < len(legs) - 1 and left > legs[leg][2]:
            left -= legs[leg][2]
            leg += 1
        a, b, length = legs[leg]
        heading = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
        result.append((*_mix(a, b, left / length), heading))
    return result


def along(path: str, motif: str, count: int, upright: bool = False) -> str:
    """Repeat a motif along a path, half a step in from either end."""
    spots = stations(path, count * 2 + 1)[1::2]
    return "".join(place(motif, x, y, turn=0 if upright else turn) for x, y, turn in spots)


def _offset(spine: str, widths: Sequence[float], side: float, count: int) -> list[Point]:
    points = []
    for i, (x, y, heading) in enumerate(stations(spine, count)):
        position = i / (count - 1) * (len(widths) - 1)
        low = min(int(position), len(widths) - 2)
        width = widths[low] + (widths[low + 1] - widths[low]) * (position - low)
        points.append(polar(width * side / 2, heading, x, y))
    return points


def _smooth(points: Sequence[Point]) -> str:
    ends = [_mix(a, b, 0.5) for a, b in pairwise(points[1:-1])] + [points[-1]]
    return _pairs(points[:1]) + "".join(
        "Q" + _pairs(pair) for pair in zip(points[1:-1], ends, strict=True)
    )


def ribbon(spine: str, *widths: float, count: int = 10) -> str:
    """The outline of a brush stroke whose width passes through `widths`."""
    left, right = (_offset(spine, widths, side, count) for side in (1, -1))
    return f"M{_smooth(left)}L{_smooth(right[::-1])}Z"


def strand(spine: str, side: float, *widths: float, count: int = 10) -> str:
    """A line within a ribbon: `side` runs from -1 at one edge to 1 at the other."""
    return "M" + _smooth(_offset(spine, widths, side, count))
