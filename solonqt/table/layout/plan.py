"""Where every card of a position lies on the fitted table."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solonqt.core.places import Spread
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.table.layout.fitting import ASPECT, Surface, fitted_table
from solonqt.table.layout.look import Look
from solonqt.table.layout.shapes import Side
from solonqt.table.layout.spreading import last_cards_spread, spread_out

_CARDS_PER_EDGE = 8  # A squared pile gains a visible edge for each of these.
_MOST_RECENT_CARDS = 9
_DEPTHS_PER_LAYER = 14  # More than the cards of any pile that another overlaps.
_LEAST_READABLE_EDGE = 13  # In points.
_LEAST_OF_STRIP = 0.88  # With less of its strip in sight, a card's own index is cut.


class Strips(NamedTuple):
    """How much of a covered card must show for its rank and suit, in widths; see docs/art.md."""

    top: float
    side: float


_STANDARD, _LARGE_PRINT = Strips(0.29, 0.25), Strips(0.37, 0.40)


class Spot(NamedTuple):
    """The top `cards` of a pile. It is 0 for an empty one."""

    pile: int
    cards: int


class Edge(NamedTuple):
    """The part of a covered card that shows."""

    side: Side
    size: int


class TableLayout:
    def __init__(
        self, rules: Rules, state: State, surface: Surface, look: Look, aspect: float = ASPECT
    ) -> None:
        self.rules, self.state, self.look = rules, state, look
        self.size = QSizeF(surface.width, surface.height)
        self.strip = QRectF(0, surface.height - surface.strip, surface.width, surface.strip)
        table = self.table = fitted_table(rules, surface, look.left_handed, look.card_size, aspect)
        self.card, self.text_size, self.margin = table.card, table.text_size, table.margin
        self.slots, self.scorecard = dict(table.slots), table.scorecard
        self.corners: dict[int, list[QPointF]] = {}  # The top left of each card.
        self.areas: dict[int, QRectF] = {}  # Where a click or a drop means that pile.
        self.rows: dict[int, float] = {}  # The cursor takes piles of one row to be side by side.
        self.layers: dict[int, int] = {}  # How high each pile's bottom card lies over the cloth.
        self._strips = _LARGE_PRINT if look.large_print else _STANDARD
        for pile, place in enumerate(rules.places):
            seat = table.seats[pile]
            self.corners[pile] = self._corners(pile)
            self.areas[pile] = self.slots[pile].united(self.whole(pile))
            if place.spread is Spread.DOWN:
                self.areas[pile].setBottom(table.rooms[pile].bottom())
            self.rows[pile] = seat.y if seat.cursor_row is None else seat.cursor_row
            self.layers[pile] = _DEPTHS_PER_LAYER * seat.layer

    def card_rect(self, pile: int, index: int) -> QRectF:
        return QRectF(self.corners[pile][index], self.card)

    def rect_of(self, spot: Spot) -> QRectF:
        """Around the cards of a spot, or the slot of an empty pile."""
        if not self.corners[spot.pile]:
            return self.slots[spot.pile]
        return self.card_rect(spot.pile, -max(1, spot.cards)).united(self.card_rect(spot.pile, -1))

    def whole(self, pile: int) -> QRectF:
        return self.rect_of(Spot(pile, len(self.corners[pile])))

    def is_bare(self, pile: int) -> bool:
        """Whether nothing marks this place any more, as when a card of a pyramid has gone."""
        place = self.rules.places[pile]
        is_waste = place.spread in (Spread.DRAWN, Spread.RECENT)
        return not (self.corners[pile] or place.outlined or is_waste)

    def spot_at(self, point: QPointF) -> Spot | None:
        """The card under `point` and all on top of it; 0 cards where only the pile is hit."""
        piles = [pile for pile in self.slots if not self.is_bare(pile)]
        for pile in sorted(piles, key=lambda pile: -self.layers[pile]):
            for count in range(1, len(self.corners[pile]) + 1):
                if self.card_rect(pile, -count).contains(point):
                    return Spot(pile, count)
        return next((Spot(pile, 0) for pile in piles if self.areas[pile].contains(point)), None)

    def edge_without_index(self, pile: int, index: int) -> Edge | None:
        """What shows of a covered card, if the rank and suit that are printed on it do not."""
        corners, spread = self.corners[pile], self.rules.places[pile].spread
        if spread not in (Spread.DOWN, Spread.SIDEWAYS) or index == len(corners) - 1:
            return None
        apart, least = corners[index + 1] - corners[index], _LEAST_OF_STRIP * self.card.width()
        if spread is Spread.DOWN:
            is_cut = apart.y() < self._strips.top * least
            return Edge(Side.ABOVE, round(apart.y())) if is_cut else None
        if apart.x() < 0:
            return Edge(Side.RIGHT, round(-apart.x()))
        return Edge(Side.LEFT, round(apart.x())) if apart.x() < self._strips.side * least else None

    def is_crowded(self, pile: int) -> bool:
        """Whether so little shows of some face-up card that it is hard to read."""
        cards = self.state.piles[pile]
        edges = (self.edge_without_index(pile, i) for i in range(cards.face_down, len(cards.cards)))
        return any(edge.size < _LEAST_READABLE_EDGE for edge in edges if edge)

    def _corners(self, pile: int) -> list[QPointF]:
        table, cards, spread = self.table, self.state.piles[pile], self.rules.places[pile].spread
        slot, room, width = table.slots[pile], table.rooms[pile], self.card.width()
        count, across = len(cards.cards), (room.width() - width) / width
        if spread is Spread.DOWN:
            down = (room.height() - slot.height()) / width
            offsets = [(0.0, y) for y in spread_out(cards, down, self._strips.top)]
        elif spread is Spread.SIDEWAYS:
            way = -1 if table.seats[pile].leftwards else 1
            offsets = [(way * x, 0.0) for x in spread_out(cards, across, self._strips.side)]
        elif spread is Spread.SQUARED:
            edge = max(2, round(width / 48)) / width
            edges = (min(2, index // _CARDS_PER_EDGE) * edge for index in range(count))
            offsets = [(each, each / 2) for each in edges]
        elif spread is Spread.FLAT:
            offsets = [(0.0, 0.0)] * count
        else:
            is_recent = spread is Spread.RECENT
            gap = self._strips.side * (1.2 if is_recent else 1.1)
            shown = min(_MOST_RECENT_CARDS, 1 + int(across / gap)) if is_recent else self.rules.draw
            # For the left hand the stock is on the right, and the waste still lies next to it.
            start = (across - gap * (shown - 1)) * self.look.left_handed
            slot = QRectF(table.on_pixel(slot.x() + start * width, slot.y()), self.card)
            self.slots[pile] = slot
            offsets = [(x, 0.0) for x in last_cards_spread(count, shown, gap)]
        return [table.on_pixel(slot.x() + x * width, slot.y() + y * width) for x, y in offsets]
