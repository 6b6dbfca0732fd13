"""The table of a game whose piles are fanned sideways, in rows."""

from math import ceil

from PySide6.QtCore import QPointF, QSizeF

from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import ASPECT, Anchor, TableLayout

# Lengths are in card widths.
_NUMBER_ROOM = 0.36
_ROW_GAP = 0.16
_CAPTION_BAND = 0.25
_NARROWEST_STEP = 1.08  # In the top row.
_COVERED_CARDS = 3  # A row has room for this many in each fan before the cards shrink.
_FEWEST_IN_A_ROW = 3


class FanLayout(TableLayout):
    def __init__(self, rules: Rules, state: State, size: QSizeF, look: Look, ratio: float) -> None:
        super().__init__(rules, state, size, look, ratio)
        self._height -= self._footer
        self._stacks = [pile for pile, place in enumerate(rules.places) if not place.in_tableau]
        declared = self._declared_per_row = sum(
            place.y == rules.places[rules.columns[0]].y for place in rules.places
        )
        # A tall window gets shorter rows. It goes by the window alone, so fans keep their places.
        per_row = max(range(min(_FEWEST_IN_A_ROW, declared), declared + 1), key=self._usual_width)
        fans = rules.columns
        rows = [fans[first : first + per_row] for first in range(0, len(fans), per_row)]
        fullest = max(self._row_length(len(row), sum(map(self._covered, row))) for row in rows)
        self._set_card_width(min(self._usual_width(per_row), self._width / fullest), 0.17)

        height = self.card.height()
        band = self._caption_band(per_row) * self.card.width()
        room = self._height - height - band
        pitch = min(height * 1.6, room / len(rows))
        top = self.margin + (room - pitch * len(rows)) / 2
        self._place_top_row(top)
        for number, row in enumerate(rows, 1):
            self._place_row(row, top + band + pitch * number, self._width / per_row)
            self.rows.update(dict.fromkeys(row, number))

    def _caption_band(self, per_row: int) -> float:
        """With shorter rows, the stock's caption has no room beside it."""
        return _CAPTION_BAND if per_row < self._declared_per_row else 0

    def _covered(self, fan: int) -> int:
        return max(0, len(self.state.piles[fan].cards) - 1)

    def _row_length(self, fans: int, covered: int) -> float:
        """Long enough to show every rank and suit."""
        return fans * (1 + _NUMBER_ROOM) + covered * self._strips.side

    def _usual_width(self, per_row: int) -> float:
        top_row = (len(self._stacks) + 1) * _NARROWEST_STEP + _NUMBER_ROOM
        across = max(top_row, self._row_length(per_row, per_row * _COVERED_CARDS))
        rows = ceil(len(self.rules.columns) / per_row) + 1
        return min(
            self._width / across,
            self._height / (rows * (ASPECT + _ROW_GAP) + self._caption_band(per_row)),
        )

    def _place_top_row(self, y: float) -> None:
        width, size = self.card.width(), self.text_size
        left = self.margin + _NUMBER_ROOM * width
        room = self._width - (_NUMBER_ROOM + 1.1) * width
        step = room / (self._steps - 1)
        crowded = step < _NARROWEST_STEP * width
        for order, pile in enumerate(self._stacks):
            x = self.rules.places[pile].x
            if crowded and order:  # Close up, against the far side.
                x = (room - (len(self._stacks) - 1 - order) * _NARROWEST_STEP * width) / step
            self._place_stack(pile, x, y, left, step)
            slot = self.slots[pile]
            if not crowded:
                side = slot.left() - size if self.left_handed else slot.right() + size
                beside = QPointF(side, slot.center().y())
                self.caption_anchors[pile] = Anchor(beside, int(self.left_handed), 0.5)

    def _place_row(self, fans: tuple[int, ...], y: float, cell: float) -> None:
        """Fans keep their cells, until a long one has to push its neighbours aside."""
        width, room = self.card.width(), self._width
        bare, least = (1 + _NUMBER_ROOM) * width, self._strips.side * width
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
            self._place(fan, self.margin + start + _NUMBER_ROOM * width, y, offsets)
            beside = self.slots[fan].topLeft() - QPointF(0.3 * self.text_size, 0)
            self.key_anchors[fan] = Anchor(beside, 1, 0)
