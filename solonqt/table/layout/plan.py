"""Where everything lies, from a position and the size of the window."""

from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solonqt.core.places import Spread
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.table.layout.look import Look

ASPECT = 1.4  # A card's height over its width.
_CARDS_PER_LAYER = 8  # A squared pile gains a visible edge for each of these.
_MOST_RECENT_CARDS = 9
_LAYERS_PER_ROW = 14  # More than the cards of any pile that another overlaps.


class Strips(NamedTuple):
    """How much of a covered card must show for its rank and suit, in widths; see docs/art.md."""

    top: float
    side: float


_STANDARD, _LARGE_PRINT = Strips(0.29, 0.25), Strips(0.37, 0.40)


class Spot(NamedTuple):
    """The top `cards` of a pile. It is 0 for an empty one."""

    pile: int
    cards: int


class Anchor(NamedTuple):
    """A point, and the part of a text that goes there, in fractions of the text's size."""

    point: QPointF
    x: float
    y: float


class TableLayout:
    """A subclass chooses the size of the cards, then places every pile."""

    def __init__(self, rules: Rules, state: State, size: QSizeF, look: Look, ratio: float) -> None:
        self.rules = rules
        self.state = state
        self.size = size
        self.left_handed = look.left_handed
        self.margin = max(6.0, min(size.width(), size.height()) * 0.02)
        self.footer_size = max(11, round(min(size.width(), size.height()) / 52))
        self.card = QSizeF()
        self.text_size = 0
        self.scorecard = QRectF()
        self.slots: dict[int, QRectF] = {}  # Where each pile's bottom card lies.
        self.corners: dict[int, list[QPointF]] = {}  # The top left of each card.
        self.areas: dict[int, QRectF] = {}  # Where a click or a drop means that pile.
        self.rows: dict[int, float] = {}  # Piles of one row lie side by side.
        self.layers: dict[int, int] = {}  # How high each pile's bottom card lies over the cloth.
        self.key_anchors: dict[int, Anchor] = {}
        self.caption_anchors: dict[int, Anchor] = {}
        self._ratio = ratio
        self._strips = _LARGE_PRINT if look.large_print else _STANDARD
        self._steps = max(place.x + place.span for place in rules.places)
        self._footer = self.footer_size * 1.3
        self._width = size.width() - 2 * self.margin
        self._height = size.height() - 2 * self.margin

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
        return not (self.corners[pile] or place.outlined or place.spread is Spread.DRAWN)

    def spot_at(self, point: QPointF) -> Spot | None:
        """The card under `point` and all on top of it; 0 cards where only the pile is hit."""
        piles = [pile for pile in self.slots if not self.is_bare(pile)]
        for pile in sorted(piles, key=lambda pile: -self.layers[pile]):
            for count in range(1, len(self.corners[pile]) + 1):
                if self.card_rect(pile, -count).contains(point):
                    return Spot(pile, count)
        return next((Spot(pile, 0) for pile in piles if self.areas[pile].contains(point)), None)

    def _set_card_width(self, width: float, text_share: float) -> None:
        width = max(8.0, width)
        self.card = QSizeF(self._floor(width), self._floor(width * ASPECT))
        self.text_size = max(11, round(width * text_share))

    def _floor(self, length: float) -> float:
        return int(length * self._ratio) / self._ratio

    def _point(self, x: float, y: float) -> QPointF:
        """On a device pixel, so that cards are never resampled."""
        return QPointF(round(x * self._ratio) / self._ratio, round(y * self._ratio) / self._ratio)

    def _place(self, pile: int, x: float, y: float, offsets: list[tuple[float, float]]) -> None:
        """Its key and its caption go under it, unless they are moved afterwards."""
        slot = self.slots[pile] = QRectF(self._point(x, y), self.card)
        self.corners[pile] = [self._point(x + dx, y + dy) for dx, dy in offsets]
        self.areas[pile] = slot.united(self.whole(pile))
        row = self.rows[pile] = self.rules.places[pile].y
        self.layers[pile] = _LAYERS_PER_ROW * sum(each < row for each in self._overlapping_rows)
        under = QPointF(slot.center().x(), slot.bottom() + 0.4 * self.text_size)
        self.key_anchors[pile] = self.caption_anchors[pile] = Anchor(under, 0.5, 0)

    @cached_property
    def _overlapping_rows(self) -> set[float]:
        rows = {place.y for place in self.rules.places}
        return {row for row in rows if any(0 < other - row < 1 for other in rows)}

    def _place_stack(self, pile: int, x: float, y: float, left: float, step: float) -> None:
        """A pile outside the tableau, `x` steps from the left, or for the left hand, the right."""
        place, width = self.rules.places[pile], self.card.width()
        count = len(self.state.piles[pile].cards)
        gap, shown = self._strips.side * 1.1 * width, 1
        if place.spread is Spread.DRAWN:
            shown = self.rules.draw
        elif place.spread is Spread.RECENT:
            gap *= 1.15
            shown = min(_MOST_RECENT_CARDS, 1 + int((place.span - 1) * step / gap))
        if place.spread is Spread.SQUARED:
            edge = max(2, round(width / 48))
            layers = (min(2, i // _CARDS_PER_LAYER) * edge for i in range(count))
            offsets = [(float(layer), layer / 2) for layer in layers]
        else:
            offsets = [(gap * max(0, i - max(0, count - shown)), 0.0) for i in range(count)]
        x *= step
        if self.left_handed:
            x = (self._steps - 1) * step - x - gap * (shown - 1)
        self._place(pile, left + x, y, offsets)

    def _tableau_shift(self) -> float:
        """In steps. For the left hand the tableau changes sides, but keeps its order."""
        across = [place.x for place in self.rules.places if place.in_tableau]
        return self._steps - 1 - max(across) - min(across) if self.left_handed else 0
