"""Where everything lies, from a position and the size of the window."""

from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solonqt.core.places import Kind, Spread
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.table.layout.look import Look

ASPECT = 1.4  # A card's height over its width.

# Lengths below are in card widths.
_NARROWEST_STEP, _WIDEST_STEP = 1.19, 1.6  # From one column to the next.
_CAPTION_BAND = 0.47  # Between the top row and the columns.
_COLUMN_DEPTH = 4.1
_FACE_DOWN_STRIP, _TIGHT_FACE_DOWN_STRIP = 0.16, 0.035
_FAN_NUMBER_ROOM = 0.36
_FAN_ROW_GAP = 0.16
_FAN_ROW_COVERED_CARDS = 18  # A row has room for this many before the cards shrink.
_SCORECARD_HEIGHT = 0.62
_CARDS_PER_LAYER = 8  # A squared pile gains a visible edge for each of these.


class Strips(NamedTuple):
    """How much of a covered card must show for its rank and suit; see docs/art.md."""

    top: float
    side: float


_STANDARD, _LARGE_PRINT = Strips(0.29, 0.25), Strips(0.37, 0.40)


class Spot(NamedTuple):
    """The top `count` cards of a pile. The count is 0 for an empty one."""

    pile: int
    cards: int


class Layout:
    def __init__(
        self, rules: Rules, state: State, size: QSizeF, look: Look, ratio: float = 1
    ) -> None:
        self.rules = rules
        self.state = state
        self.size = size
        self.left_handed = look.left_handed
        self._ratio = ratio
        self._strips = _LARGE_PRINT if look.large_print else _STANDARD
        self._steps = max(place.x + place.span for place in rules.places)
        self._fan_rows: dict[int, list[int]] = {}
        for index in rules.columns:
            if rules.places[index].spread is Spread.SIDEWAYS:
                self._fan_rows.setdefault(int(rules.places[index].y), []).append(index)
        self.margin = max(6.0, min(size.width(), size.height()) * 0.02)
        width = max(8.0, self._fan_card_width() if self._fan_rows else self._column_card_width())
        self.card = QSizeF(self._floor(width), self._floor(width * ASPECT))
        self.text_size = max(11, round(width * (0.17 if self._fan_rows else 0.128)))
        self.scorecard = QRectF()
        self.slots: dict[int, QRectF] = {}  # Where each pile's bottom card lies.
        self.corners: dict[int, list[QPointF]] = {}  # The top left of each card.
        self.areas: dict[int, QRectF] = {}  # Where a click or a drop means that pile.
        if self._fan_rows:
            self._arrange_fans()
        else:
            self._arrange_columns()

    @property
    def has_fans(self) -> bool:
        return bool(self._fan_rows)

    def card_rect(self, pile: int, index: int) -> QRectF:
        return QRectF(self.corners[pile][index], self.card)

    def rect_of(self, spot: Spot) -> QRectF:
        """Around the cards of a spot, or the slot of an empty pile."""
        if not self.corners[spot.pile]:
            return self.slots[spot.pile]
        return self.card_rect(spot.pile, -max(1, spot.cards)).united(self.card_rect(spot.pile, -1))

    def spot_at(self, point: QPointF) -> Spot | None:
        """The card under `point` and all on top of it; 0 cards where only the pile is hit."""
        for pile, corners in self.corners.items():
            for count in range(1, len(corners) + 1):
                if self.card_rect(pile, -count).contains(point):
                    return Spot(pile, count)
        return next(
            (Spot(pile, 0) for pile, area in self.areas.items() if area.contains(point)), None
        )

    def _floor(self, length: float) -> float:
        return int(length * self._ratio) / self._ratio

    def _point(self, x: float, y: float) -> QPointF:
        """On a device pixel, so that cards are never resampled."""
        return QPointF(round(x * self._ratio) / self._ratio, round(y * self._ratio) / self._ratio)

    def _room(self) -> tuple[float, float]:
        return self.size.width() - 2 * self.margin, self.size.height() - 2 * self.margin

    def _place(self, index: int, x: float, y: float, offsets: list[tuple[float, float]]) -> None:
        self.slots[index] = QRectF(self._point(x, y), self.card)
        self.corners[index] = [self._point(x + dx, y + dy) for dx, dy in offsets]
        cards = self.rect_of(Spot(index, len(offsets)))
        self.areas[index] = self.slots[index].united(cards)

    def _place_top_piles(self, left: float, step: float, rows: list[float]) -> None:
        """Everything but the columns. These are the piles that change sides for the left hand."""
        width = self.card.width()
        for index, place in enumerate(self.rules.places):
            if place.kind is Kind.COLUMN:
                continue
            count = len(self.state.piles[index].cards)
            reach = 0.0
            if place.spread is Spread.RECENT:
                reach = (place.span - 1) * step
                gap = min(self._strips.side * 1.1 * width, reach / max(1, count - 1))
                offsets = [(gap * i, 0.0) for i in range(count)]
            elif place.spread is Spread.DRAWN:
                gap = self._strips.side * 1.1 * width
                reach = gap * (self.rules.draw - 1)
                buried = max(0, count - self.rules.draw)
                offsets = [(gap * max(0, i - buried), 0.0) for i in range(count)]
            else:
                edge = 0 if place.kind is Kind.FOUNDATION else max(2, round(width / 48))
                layers = (min(2, i // _CARDS_PER_LAYER) * edge for i in range(count))
                offsets = [(layer, layer / 2) for layer in layers]
            x = place.x * step
            if self.left_handed:
                x = (self._steps - 1) * step - x - reach
            self._place(index, left + x, rows[int(place.y)], offsets)

    # Games with columns.

    def _column_card_width(self) -> float:
        width, height = self._room()
        depth = ASPECT + _CAPTION_BAND + _COLUMN_DEPTH
        return min(width / (self._steps * _NARROWEST_STEP + 0.1), height / depth)

    def _arrange_columns(self) -> None:
        width = self.card.width()
        step = min(_WIDEST_STEP * width, (self._room()[0] - 0.1 * width) / self._steps)
        left = (self.size.width() - (self._steps - 1) * step - width) / 2
        band = max(_CAPTION_BAND * width, 3.3 * self.text_size)
        top = self.margin + self.card.height() + band
        bottom = self.size.height() - self.margin / 2
        if self.rules.scorecard_holes:
            height = _SCORECARD_HEIGHT * width
            bottom = self.size.height() - self.margin - height
            self.scorecard = QRectF(left, bottom, (self._steps - 1) * step + width, height)
        self._place_top_piles(left, step, [self.margin, top])
        places = [self.rules.places[index] for index in self.rules.columns]
        shift = self._steps - 1 - places[-1].x - places[0].x if self.left_handed else 0
        for index, place in zip(self.rules.columns, places, strict=True):
            drops = self._drops(self.state.piles[index], bottom - top - self.card.height())
            self._place(index, left + (place.x + shift) * step, top, [(0.0, y) for y in drops])
            self.areas[index].setBottom(bottom)

    def _drops(self, pile: Pile, room: float) -> list[float]:
        """How far down each card lies. Face-down cards give up their room first."""
        if not pile.cards:
            return []
        width = self.card.width()
        down, covered = pile.face_down, len(pile.face_up) - 1
        room = max(0.0, room)
        spare = (room - covered * self._strips.top * width) / max(1, down)
        hidden = max(_TIGHT_FACE_DOWN_STRIP * width, min(_FACE_DOWN_STRIP * width, spare))
        hidden = min(hidden, room / max(1, down + covered))
        shown = min(self._strips.top * 1.22 * width, (room - down * hidden) / max(1, covered))
        return list(accumulate([hidden] * down + [shown] * covered, initial=0.0))

    # Games with fans.

    def _covered(self, fan: int) -> int:
        return max(0, len(self.state.piles[fan].cards) - 1)

    def _fan_card_width(self) -> float:
        """Small enough for the fullest row to show every rank and suit."""
        width, height = self._room()
        across = max(
            len(fans) * (1 + _FAN_NUMBER_ROOM)
            + max(_FAN_ROW_COVERED_CARDS, sum(map(self._covered, fans))) * self._strips.side
            for fans in self._fan_rows.values()
        )
        rows = len(self._fan_rows) + 1
        return min(width / across, height / (rows * (ASPECT + _FAN_ROW_GAP)))

    def _arrange_fans(self) -> None:
        width, (room, height) = self.card.width(), self._room()
        per_row = max(map(len, self._fan_rows.values()))
        number_room = _FAN_NUMBER_ROOM * width
        row_count = len(self._fan_rows) + 1
        pitch = min(self.card.height() * 1.45, (height - self.card.height()) / (row_count - 1))
        spare = height - self.card.height() - pitch * (row_count - 1)
        rows = [self.margin + min(spare / 2, width / 4) + pitch * row for row in range(row_count)]
        step = (room - number_room - width * 1.1) / (self._steps - 1)
        self._place_top_piles(self.margin + number_room, step, rows)
        for row, fans in self._fan_rows.items():
            self._arrange_fan_row(fans, rows[row], room, room / per_row)

    def _arrange_fan_row(self, fans: list[int], y: float, room: float, cell: float) -> None:
        """Fans keep their cells, until a long one has to push its neighbours aside."""
        width = self.card.width()
        bare, least = (1 + _FAN_NUMBER_ROOM) * width, self._strips.side * width
        covered = [self._covered(fan) for fan in fans]
        roomy = min(least * 1.3, (room - bare * len(fans)) / max(1, sum(covered)))
        gaps = [max(least, min(roomy, (cell - bare) / max(1, count))) for count in covered]
        lengths = [bare + gap * count for gap, count in zip(gaps, covered, strict=True)]
        starts: list[float] = []
        for order in range(len(fans)):
            starts.append(max(order * cell, starts[-1] + lengths[order - 1] if order else 0))
        limit = room
        for order in reversed(range(len(fans))):
            limit = starts[order] = min(starts[order], limit - lengths[order])
        for fan, start, gap in zip(fans, starts, gaps, strict=True):
            offsets = [(gap * i, 0.0) for i in range(len(self.state.piles[fan].cards))]
            self._place(fan, self.margin + start + _FAN_NUMBER_ROOM * width, y, offsets)
