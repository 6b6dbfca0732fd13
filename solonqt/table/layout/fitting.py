"""Fits a game's table to the window. It is given no position, so no move can shift a pile."""

from bisect import bisect
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solonqt.core.places import Spread
from solonqt.core.rules import Rules
from solonqt.table.layout.shapes import Arrangement, Seat, Side, arrangements, closed_up

ASPECT = 1.4  # The height of our own cards over their width.
LEAST_TEXT_SIZE = 11
_LINE = 1.5  # The room for a line of lettering, in its size.
_SCORECARD_LINES = 4.4
_CARD_WIDTHS = range(8, 2000)
_LEAST_SHRUNK_CARD = 50  # Smaller ones would leave no room for the lettering between them.
_CLOSING_STEPS = 5


class Surface(NamedTuple):
    """What there is to lay the cards on."""

    width: float
    height: float
    ratio: float = 1  # Device pixels to a point.
    strip: float = 0  # The height at the bottom that is kept for messages.


class Anchor(NamedTuple):
    """A point, and the part of a text that goes there, in fractions of the text's size."""

    point: QPointF
    x: float
    y: float
    most_width: float = 0  # Beyond which the text wraps.


class FittedTable:
    def __init__(
        self, rules: Rules, surface: Surface, left_handed: bool, card_size: int, aspect: float
    ) -> None:
        self._rules, self._surface, self._aspect = rules, surface, aspect
        self.margin = max(6.0, min(surface.width, surface.height) * 0.016)
        self._width = surface.width - 2 * self.margin
        self._bottom = surface.height - surface.strip - self.margin / (2 if surface.strip else 1)
        width, arrangement = self._fit(arrangements(rules, left_handed), card_size)
        self.seats = arrangement.seats
        self.card = QSizeF(self._whole_pixels(width), self._whole_pixels(width * aspect))
        self.text_size = _text_size(arrangement, width)
        self.slots: dict[int, QRectF] = {}  # Where each pile's bottom card lies.
        self.rooms: dict[int, QRectF] = {}  # Which its cards never leave.
        self.scorecard = QRectF()
        self._seat_piles(arrangement)
        self.key_anchors = {pile: self._anchor(pile, seat.key) for pile, seat in self.seats.items()}
        self.caption_anchors = {
            pile: self._anchor(pile, seat.caption)._replace(most_width=seat.caption_width * width)
            for pile, seat in self.seats.items()
        }

    def on_pixel(self, x: float, y: float) -> QPointF:
        """On a device pixel, so that cards are never resampled."""
        ratio = self._surface.ratio
        return QPointF(round(x * ratio) / ratio, round(y * ratio) / ratio)

    def _whole_pixels(self, length: float) -> float:
        return int(length * self._surface.ratio) / self._surface.ratio

    def _fit(self, choices: list[Arrangement], card_size: int) -> tuple[int, Arrangement]:
        """For larger cards the piles close up, no more than they must. None leaves the table."""
        width, best = max(((self._widest_card(each), each) for each in choices), key=itemgetter(0))
        wanted = max(round(width * card_size / 100), min(width, _LEAST_SHRUNK_CARD))
        for step in range(1, _CLOSING_STEPS + 1):
            if width >= wanted:
                break
            closer = [closed_up(self._rules, each, step / _CLOSING_STEPS) for each in choices]
            fits = [(width, best), *((self._widest_card(each), each) for each in closer)]
            width, best = max(fits, key=itemgetter(0))
        return min(width, wanted), best

    def _pitch(self, arrangement: Arrangement, width: float) -> float:
        """From one row to the next."""
        lines = arrangement.row_gap_lines * _text_size(arrangement, width)
        return self._aspect * width + max(arrangement.row_gap * width, lines)

    def _widest_card(self, arrangement: Arrangement) -> int:
        across = arrangement.width + 2 * arrangement.edge

        def is_too_wide(width: int) -> bool:
            return (
                width * across > self._width
                or self._top(arrangement, width) + self._height(arrangement, width) > self._bottom
            )

        return _CARD_WIDTHS[max(0, bisect(_CARD_WIDTHS, False, key=is_too_wide) - 1)]

    def _top(self, arrangement: Arrangement, width: float) -> float:
        keyed = any(seat.key is Side.ABOVE and not seat.y for seat in arrangement.seats.values())
        return self.margin / 2 + max(
            self.margin / 2, keyed * _LINE * _text_size(arrangement, width)
        )

    def _height(self, arrangement: Arrangement, width: float) -> float:
        """From the top of the first row."""
        line, pitch = _LINE * _text_size(arrangement, width), self._pitch(arrangement, width)

        def bottom(pile: int, seat: Seat) -> float:
            place = self._rules.places[pile]
            if place.spread is Spread.DOWN:
                return seat.y * pitch + (arrangement.column_depth + self._aspect - ASPECT) * width
            is_lettered = (
                place.labelled and seat.key is Side.BELOW
            ) or place.spread is Spread.RECENT
            return seat.y * pitch + self._aspect * width + line * is_lettered

        return max(bottom(pile, seat) for pile, seat in arrangement.seats.items())

    def _seat_piles(self, arrangement: Arrangement) -> None:
        rules, width, height = self._rules, self.card.width(), self.card.height()
        between = (arrangement.width - 1) * width  # From the leftmost card to the rightmost.
        room = self._width - (1 + 2 * arrangement.edge) * width
        stretch = min(arrangement.most_stretch, room / between)
        left = (self._surface.width - between * stretch - width) / 2
        top, bottom, pitch = (
            self._top(arrangement, width),
            self._bottom,
            self._pitch(arrangement, width),
        )
        if not any(place.spread is Spread.DOWN for place in rules.places):
            spare = bottom - top - self._height(arrangement, width)
            rows = max(seat.y for seat in self.seats.values())
            more = min(spare / rows, (arrangement.most_row_stretch - 1) * pitch)
            top, pitch = top + (spare - more * rows) / 2, pitch + more
        if rules.scorecard_holes:
            depth = _SCORECARD_LINES * self.text_size
            self.scorecard = QRectF(left, bottom - depth, between * stretch + width, depth)
            bottom -= depth + self.margin
        for pile, seat in self.seats.items():
            corner = self.on_pixel(left + seat.x * stretch * width, top + seat.y * pitch)
            area = QRectF(corner, QSizeF(width + (seat.width - 1) * stretch * width, height))
            if rules.places[pile].spread is Spread.DOWN:
                area.setBottom(bottom if seat.end is None else top + seat.end * pitch)
            if seat.leftwards:
                corner = self.on_pixel(area.right() - width, area.top())
            self.slots[pile] = QRectF(corner, self.card)
            self.rooms[pile] = area.united(self.slots[pile])

    def _anchor(self, pile: int, side: Side) -> Anchor:
        slot, gap = self.slots[pile], 0.2 * self.text_size
        return {
            Side.ABOVE: Anchor(QPointF(slot.center().x(), slot.top() - gap / 2), 0.5, 1),
            Side.BELOW: Anchor(QPointF(slot.center().x(), slot.bottom() + gap), 0.5, 0),
            Side.LEFT: Anchor(QPointF(slot.left() - gap, slot.top()), 1, 0),
            Side.RIGHT: Anchor(QPointF(slot.right() + 2 * gap, slot.top()), 0, 0),
        }[side]


fitted_table = lru_cache(maxsize=4)(FittedTable)


def _text_size(arrangement: Arrangement, width: float) -> int:
    return max(LEAST_TEXT_SIZE, round(width * arrangement.text_share))
