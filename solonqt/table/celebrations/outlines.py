"""The outlines of the four suits, as evenly spaced points between -1 and 1."""

from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

# The right half of each, from the top down: a first point, and then three for each curve.
_HALVES = {
    "H": "0,-.45 .15,-1.1 1,-1 1,-.3 1,.2 .35,.55 0,1",
    "D": "0,-1 .2,-.62 .48,-.28 .76,0 .48,.28 .2,.62 0,1",
    "S": "0,-1 .3,-.55 .9,-.25 .9,.2 .9,.7 .3,.75 .1,.4 .1,.65 .2,.85 .36,1 .24,1 .12,1 0,1",
    "C": "0,-1 .45,-1 .55,-.5 .27,-.22 1.15,-.6 1.2,.95 .1,.42 .1,.65 .2,.85 .36,1 .24,1 .12,1 0,1",
}


@cache
def suit_outline(suit: str, count: int) -> tuple[QPointF, ...]:
    """Clockwise from the top. `count` is even."""
    first, *rest = (QPointF(*map(float, point.split(","))) for point in _HALVES[suit].split())
    path, half = QPainterPath(first), count // 2
    for start in range(0, len(rest), 3):
        path.cubicTo(rest[start], rest[start + 1], rest[start + 2])
    fine = QPainterPath()  # On a curve, Qt's shares of the length are not even.
    fine.addPolygon([path.pointAtPercent(step / 200) for step in range(201)])
    right = [fine.pointAtPercent(step / half) for step in range(half + 1)]
    return (*right, *(QPointF(-point.x(), point.y()) for point in right[-2:0:-1]))
