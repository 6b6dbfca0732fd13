"""Night falls, and cards go up as rockets. Many burst in the shape of their suit."""

import random
from functools import cache
from itertools import cycle, pairwise
from math import cos, exp, pi, sin, sqrt
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap, QRadialGradient

from solonqt.core.cards import Card
from solonqt.table.celebrations.outlines import suit_outline
from solonqt.table.celebrations.show import Show, Stage, eased

# In seconds. The bursts are further apart than flashes that could harm photosensitive players.
_DUSK, _CLIMB, _BURN, _APART = 1.0, 1.15, 2.7, 0.48
_ROCKETS, _FINALE = 26, 5  # The last ones go up together.
_SPARKS, _STARS = 64, 90
_COLOURS = {
    "H": ("#ff4f6e", "#ff7ad9"),
    "D": ("#ffb62e", "#ff7038"),
    "C": ("#4fe88c", "#c4f04a"),
    "S": ("#58b4ff", "#b48cff"),
}
_GOLD = "#ffd98a"
_ACROSS = (0.5, 0.2, 0.76, 0.36, 0.87, 0.12, 0.62, 0.28, 0.8)  # So that neighbours keep apart.


class _Rocket(NamedTuple):
    card: Card
    leaves: float
    start: QPointF
    top: QPointF
    radius: float
    shells: list[tuple[QColor, list[QPointF]]]  # Where the sparks end, in a circle of radius 1.


class Fireworks(Show):
    banner_at_foot = True

    def __init__(self, stage: Stage, chance: random.Random) -> None:
        super().__init__(stage, chance)
        self._unit = min(self.height, self.width * 0.8)
        self._sky = self._night()
        cards = cycle(card for card, _ in chance.sample(stage.cards, len(stage.cards)))
        self._rockets = [
            self._rocket(next(cards), 0.3 + order * _APART, across, is_shaped=order % 3 != 1)
            for order, across in zip(range(_ROCKETS), cycle(_ACROSS))
        ]
        last = self._rockets[-1].leaves + 1.5
        self._rockets += [
            self._rocket(next(cards), last, (order + 0.7) / (_FINALE + 0.4), is_shaped=False)
            for order in range(_FINALE)
        ]
        self.length = last + _CLIMB + _BURN

    def paint(self, painter: QPainter) -> None:
        if self.now < _DUSK:
            painter.drawPixmap(0, 0, self.stage.table)
            painter.setOpacity(eased(self.now / _DUSK))
        painter.drawPixmap(0, 0, self._sky)
        painter.setOpacity(1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for rocket in self._rockets:
            age = self.now - rocket.leaves
            if 0 < age < _CLIMB:
                self._paint_climb(painter, rocket, age / _CLIMB)
            elif 0 <= age - _CLIMB < _BURN:
                self._paint_burst(painter, rocket, age - _CLIMB)

    def _night(self) -> QPixmap:
        sky, chance = self.stage.table.copy(), self.chance
        glow = QLinearGradient(0, 0, 0, self.height)
        glow.setStops([(0, QColor("#04061a")), (0.65, QColor("#0d1440")), (1, QColor("#33235c"))])
        with QPainter(sky) as painter:
            painter.fillRect(QRectF(0, 0, self.width, self.height), glow)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for _ in range(_STARS):
                star = QPointF(chance.random() * self.width, chance.random() ** 1.5 * self.height)
                radius = max(0.6, self._unit * chance.uniform(0.0008, 0.002))
                painter.setBrush(QColor(255, 255, 255, chance.randint(50, 190)))
                painter.drawEllipse(star, radius, radius)
        return sky

    def _rocket(self, card: Card, leaves: float, across: float, is_shaped: bool) -> _Rocket:
        chance = self.chance
        main, second = map(QColor, chance.sample(_COLOURS[card.suit], 2))
        if is_shaped:
            outline = list(suit_outline(card.suit, _SPARKS))
            shells = [(main, outline), (QColor(_GOLD), [point * 0.5 for point in outline[::2]])]
        else:
            shells = [(main, self._ball(1.15)), (second, self._ball(0.7))]
        top = QPointF(across * self.width, chance.uniform(0.25, 0.55) * self.height)
        start = QPointF((top.x() + self.width / 2) / 2, self.height * 1.1)
        return _Rocket(card, leaves, start, top, self._unit * chance.uniform(0.19, 0.27), shells)

    def _ball(self, radius: float) -> list[QPointF]:
        """Sparks that are spread evenly over a sphere, as seen from afar."""
        first, golden_angle = self.chance.uniform(0, 2 * pi), pi * (3 - sqrt(5))
        return [
            QPointF(cos(first + n * golden_angle), sin(first + n * golden_angle))
            * (radius * sqrt(1 - (n / _SPARKS) ** 2) * self.chance.uniform(0.92, 1))
            for n in range(_SPARKS)
        ]

    def _paint_climb(self, painter: QPainter, rocket: _Rocket, share: float) -> None:
        def place(share: float) -> QPointF:
            way = rocket.top - rocket.start
            return rocket.start + QPointF(way.x() * share, way.y() * (1 - (1 - share) ** 2))

        tail = [place(share - 0.03 * back) for back in range(11)]
        for order, (ahead, behind) in enumerate(pairwise(tail)):
            painter.setOpacity(0.7 * (1 - order / 10) ** 2)
            painter.setPen(QPen(QColor(_GOLD), self._unit * 0.006, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(ahead, behind)
        painter.setOpacity(1)
        height = self._unit * (0.19 - 0.14 * share)
        scale = height / self.stage.art.size.height()
        spin = 400 if rocket.top.x() > rocket.start.x() else -400
        self.draw_card(painter, rocket.card, tail[0], spin * share**2, scale)

    def _paint_burst(self, painter: QPainter, rocket: _Rocket, age: float) -> None:
        def reach(age: float) -> tuple[QPointF, float]:
            age = max(0, age)
            fall = QPointF(0, 0.017 * self._unit * age**2)
            return rocket.top + fall, rocket.radius * (1 - exp(-2.8 * age) + 0.04 * age)

        (middle, radius), (trail_middle, trail_radius) = reach(age), reach(age * 0.62 - 0.08)
        strength, dot = 1 - eased(2 * age / _BURN - 1), max(4, self._unit * 0.018)
        painter.save()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
        if age < 0.7:
            painter.setOpacity(0.8 * (1 - age / 0.7) ** 2)
            _draw_glow(painter, _glow(rocket.shells[0][0].rgb()), rocket.top, radius * 0.9)
        for colour, ends in rocket.shells:
            sparks = [middle + end * radius for end in ends]
            tails = (trail_middle + end * trail_radius for end in ends)
            painter.setOpacity(0.6 * strength)
            painter.setPen(QPen(colour, 0))  # A hairline is far quicker to draw than any other.
            painter.drawLines([QLineF(*line) for line in zip(tails, sparks, strict=True)])
            glow = _glow(colour.rgb())
            for order, spark in enumerate(sparks):
                twinkle = 1 - age / _BURN * 0.45 * (1 + sin(order * 2.4 + age * 13))
                painter.setOpacity(strength * twinkle)
                _draw_glow(painter, glow, spark, dot)
        painter.restore()


def _draw_glow(painter: QPainter, glow: QPixmap, middle: QPointF, radius: float) -> None:
    place = QRectF(middle.x() - radius, middle.y() - radius, 2 * radius, 2 * radius)
    painter.drawPixmap(place, glow, QRectF(glow.rect()))


@cache
def _glow(rgb: int) -> QPixmap:
    pixmap, colour = QPixmap(48, 48), QColor(rgb)
    pixmap.fill(Qt.GlobalColor.transparent)
    light = QRadialGradient(24, 24, 24)
    light.setColorAt(0, QColor("white"))
    for place, alpha in ((0.2, 255), (0.42, 80), (1, 0)):
        colour.setAlpha(alpha)
        light.setColorAt(place, colour)
    with QPainter(pixmap) as painter:
        painter.fillRect(pixmap.rect(), light)
    return pixmap
