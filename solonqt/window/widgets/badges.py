"""The badges of awards, goals and months: an emblem on enamel, in a rim of metal."""

from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF
from PySide6.QtSvg import QSvgRenderer

from solonqt.challenges.deal_lists import Grade
from solonqt.paths import RESOURCES
from solonqt.results.awards import Award, Field
from solonqt.results.daily import Medal

METALS = {Medal.BRONZE: "#c5834a", Medal.SILVER: "#c3c8cf", Medal.GOLD: "#e0b53c"}
OF_GRADE = {Grade.EASY: "#23874a", Grade.MEDIUM: "#c26a0a", Grade.HARD: "#b8283a"}
_OF_FIELD = {
    Field.WINS: "#b8283a",
    Field.VARIETY: "#127a86",
    Field.GAMES: "#1d7a43",
    Field.LEARNING: "#6b43ad",
    Field.CALENDAR: "#2459b3",
}
_LOBES, _POINTS_A_LOBE = 16, 8


class Badge(NamedTuple):
    emblem: str  # A drawing in resources/icons/emblems.
    enamel: str
    rim: str = METALS[Medal.GOLD]

    def paint(self, painter: QPainter, centre: QPointF, radius: float, lit: bool = True) -> None:
        """One that is not lit is grey and faint."""
        enamel, rim = map(QColor, (self.enamel, self.rim) if lit else ("#787c84", "#b4b7bd"))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if lit else 0.55)
        painter.translate(centre)
        painter.scale(radius, radius)
        painter.setPen(QPen(rim.darker(165), 0.035))
        painter.setBrush(shine(rim, QPointF(), 1))
        painter.drawPolygon(_scalloped())
        painter.setBrush(shine(enamel, QPointF(), 0.9))
        painter.drawEllipse(QPointF(), 0.74, 0.74)
        painter.setPen(Qt.PenStyle.NoPen)
        _emblem(self.emblem).render(painter, QRectF(-0.52, -0.52, 1.04, 1.04))
        painter.restore()


STREAK = Badge("flame", "#d4501a")
PUZZLE = Badge("bulb", _OF_FIELD[Field.LEARNING])
MYSTERY, EXTRA_MYSTERY = Badge("envelope", "#8c1d3f"), Badge("key", _OF_FIELD[Field.VARIETY])
TROPHY = Badge("crown", _OF_FIELD[Field.CALENDAR])


def award_badge(award: Award) -> Badge:
    return Badge(award.emblem, _OF_FIELD[award.field], METALS[award.metal])


def goal_badge(grade: Grade) -> Badge:
    return Badge("target", OF_GRADE[grade])


def medal_badge(medal: Medal) -> Badge:
    return Badge("star", QColor(METALS[medal]).darker(125).name(), METALS[medal])


def shine(metal: QColor, centre: QPointF, radius: float) -> QLinearGradient:
    corner = QPointF(radius, radius)
    light = QLinearGradient(centre - corner, centre + corner)
    light.setStops([(0.1, metal.lighter(140)), (0.5, metal), (1.0, metal.darker(135))])
    return light


@cache
def _emblem(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(RESOURCES / "icons" / "emblems" / f"{name}.svg"))


@cache
def _scalloped() -> QPolygonF:
    count = _LOBES * _POINTS_A_LOBE
    angles = [2 * pi * step / count for step in range(count)]
    return QPolygonF([QPointF(cos(a), sin(a)) * (0.945 + 0.035 * cos(_LOBES * a)) for a in angles])
