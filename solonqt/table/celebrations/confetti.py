"""Two cannons shoot confetti, streamers and the cards, which flutter down."""

import random
from itertools import cycle
from math import cos, exp, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from solonqt.core.cards import Card
from solonqt.table.celebrations.show import Show, Stage, eased

_VOLLEYS, _APART, _LONGEST_FALL = 4, 2.6, 7.5  # The last two in seconds.
_SCRAPS, _CARDS, _STREAMERS = 190, 10, 6  # In each volley.
_DRAG = 2.6  # Which soon takes away the cannon's speed.
_COLOURS = ("#ff4f6e", "#ffd23e", "#ff8f2e", "#45c8ff", "#b98cff", "#7dea6a", "#ffffff", "#ff8ad8")
_DIMMING = 110


class _Piece(NamedTuple):
    leaves: float
    start: QPointF
    throw: QPointF  # How far the shot alone carries it.
    fall: float  # In points a second.
    spin: float
    phase: float
    colour: QColor
    card: Card | None
    is_streamer: bool


class Confetti(Show):
    length = (_VOLLEYS - 1) * _APART + _LONGEST_FALL

    def __init__(self, stage: Stage, chance: random.Random) -> None:
        super().__init__(stage, chance)
        self._unit = min(self.height, self.width)
        cards = cycle(card for card, _ in stage.cards)
        self._pieces = []
        for volley in range(_VOLLEYS):
            at = 0.15 + volley * _APART
            self._pieces += [self._piece(at, n, next(cards)) for n in range(_CARDS)]
            self._pieces += [self._piece(at, n, is_streamer=True) for n in range(_STREAMERS)]
            self._pieces += [self._piece(at, n) for n in range(_SCRAPS)]

    def paint(self, painter: QPainter) -> None:
        painter.drawPixmap(0, 0, self.stage.table)
        shade = QColor(6, 8, 24, round(_DIMMING * eased(self.now)))
        painter.fillRect(QRectF(0, 0, self.width, self.height), shade)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scale = 0.17 * self._unit / self.stage.art.size.height()
        side = max(4, 0.02 * self._unit)
        scrap = QRectF(-side / 2, -side / 3, side, side / 1.5)
        for piece in self._pieces:
            age = self.now - piece.leaves
            if not 0 < age < _LONGEST_FALL:
                continue
            place, turn = self._place(piece, age), piece.phase + piece.spin * age
            if piece.is_streamer:
                self._paint_streamer(painter, piece, age)
            elif place.y() > 1.15 * self.height:
                continue
            elif piece.card:
                facing = max(-1, min(1, 1.3 * cos(turn / 2.4) + 0.3))
                self.draw_card(painter, piece.card, place, 38 * sin(turn / 3), scale, facing)
            else:
                facing = cos(turn * 1.7)
                shape = QTransform.fromTranslate(place.x(), place.y()).rotateRadians(turn / 2)
                painter.setTransform(shape.scale(1, facing))
                painter.fillRect(scrap, piece.colour if facing > 0 else piece.colour.darker(135))
                painter.resetTransform()

    def _piece(
        self, at: float, order: int, card: Card | None = None, is_streamer: bool = False
    ) -> _Piece:
        chance, from_right = self.chance, order % 2
        across = chance.triangular(0, 0.8, 0.3) * self.width * (-1 if from_right else 1)
        return _Piece(
            leaves=at + chance.uniform(0, 0.3),
            start=QPointF(from_right * self.width, self.height * 1.1),
            throw=QPointF(across, -chance.triangular(0.55, 1.45, 1.25) * self.height),
            fall=chance.uniform(0.21, 0.3) * self.height,
            spin=chance.choice((-1, 1)) * chance.uniform(3, 7),
            phase=chance.uniform(0, 2 * pi),
            colour=QColor(chance.choice(_COLOURS)),
            card=card,
            is_streamer=is_streamer,
        )

    def _place(self, piece: _Piece, age: float) -> QPointF:
        spent = 1 - exp(-_DRAG * age)
        sway = 0.035 * self._unit * spent * sin(piece.phase + piece.spin * age / 2.5)
        return piece.start + piece.throw * spent + QPointF(sway, piece.fall * (age - spent / _DRAG))

    def _paint_streamer(self, painter: QPainter, piece: _Piece, age: float) -> None:
        """It curls along the way that its head has come."""
        curl, ages = 0.014 * self._unit, (max(0, age * (1 - back / 90)) for back in range(28))
        points = [
            self._place(piece, then) + QPointF(curl * sin(back * 0.7 + piece.spin * age), 0)
            for back, then in enumerate(ages)
        ]
        painter.setOpacity(min(1, _LONGEST_FALL - age))
        painter.setPen(QPen(piece.colour, 0.006 * self._unit, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(points)
        painter.setOpacity(1)
