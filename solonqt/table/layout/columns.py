"""The table of a game whose columns run down the window."""

from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import ASPECT, Anchor, TableLayout

# Lengths are in card widths.
_NARROWEST_STEP, _WIDEST_STEP = 1.19, 1.6  # From one column to the next.
_CAPTION_BAND = 0.47  # Between two rows.
_KEY_BAND = 0.2  # Over columns that start in the top row.
_COLUMN_DEPTH = 4.1
_FACE_DOWN_STRIP, _TIGHT_FACE_DOWN_STRIP = 0.16, 0.035
_SCORECARD_HEIGHT = 0.62
# The share of its strip that a covered card keeps before all the cards shrink. A run of one
# suit's length is squeezed instead, so that the end of an ordinary game keeps its size.
_LEAST_STRIP, _LEAST_STRIP_IN_A_RUN, _RUN = 0.88, 0.5, 13
_SHRINK = 0.93  # In steps, so that the cards are not drawn again after every move.
_MOST_STRETCH = 1.7  # Of the strips, in a tall window.


class ColumnLayout(TableLayout):
    def __init__(self, rules: Rules, state: State, size: QSizeF, look: Look, ratio: float) -> None:
        super().__init__(rules, state, size, look, ratio)
        self._column_row = rules.places[rules.columns[0]].y
        self._set_card_width(self._card_width(), 0.128)
        width = self.card.width()
        step = min(_WIDEST_STEP * width, (self._width - 0.1 * width) / self._steps)
        left = (size.width() - (self._steps - 1) * step - width) / 2
        pitch = self.card.height() + max(_CAPTION_BAND * width, 3.3 * self.text_size)
        first = self.margin + (0 if self._column_row else 1.3 * self.text_size)
        bottom = size.height() - self.margin / 2
        if rules.scorecard_holes:
            height = _SCORECARD_HEIGHT * width
            bottom = size.height() - self.margin - self._footer - height
            self.scorecard = QRectF(left, bottom, (self._steps - 1) * step + width, height)
        shift = self._tableau_shift()
        for pile, place in enumerate(rules.places):
            top = first + place.y * pitch
            if place.in_tableau:
                drops = self._drops(state.piles[pile], bottom - top - self.card.height())
                self._place(pile, left + (place.x + shift) * step, top, [(0.0, y) for y in drops])
                self.areas[pile].setBottom(bottom)
            else:
                self._place_stack(pile, place.x, top, left, step)
            if place.y == self._column_row:
                over = QPointF(self.slots[pile].center().x(), top - 0.3 * self.text_size)
                self.key_anchors[pile] = Anchor(over, 0.5, 1)

    def _card_width(self) -> float:
        pitch = ASPECT + _CAPTION_BAND
        above = self._column_row * pitch or _KEY_BAND
        lowest = (
            max(place.y for place in self.rules.places) * (pitch + _KEY_BAND) + ASPECT + _KEY_BAND
        )
        depth = max(above + _COLUMN_DEPTH, lowest)
        width = min(self._width / (self._steps * _NARROWEST_STEP + 0.1), self._height / depth)
        needed = above + max(self._least_depth(self.state.piles[i]) for i in self.rules.columns)
        while width * needed > self._height and width > 1:
            width *= _SHRINK
        return width

    def _least_depth(self, pile: Pile) -> float:
        shown = len(pile.face_up)
        strip = self._strips.top * (_LEAST_STRIP if shown > _RUN else _LEAST_STRIP_IN_A_RUN)
        return pile.face_down * _TIGHT_FACE_DOWN_STRIP + (shown - 1) * strip + ASPECT

    def _drops(self, pile: Pile, room: float) -> list[float]:
        """How far down each card lies. Face-down cards give up their room first."""
        if not pile.cards:
            return []
        width = self.card.width()
        down, covered = pile.face_down, len(pile.face_up) - 1
        room = max(0.0, room)
        stretch = max(1, min(_MOST_STRETCH, room / (_COLUMN_DEPTH * width * 1.3)))
        spare = (room - covered * self._strips.top * width) / max(1, down)
        hidden = max(_TIGHT_FACE_DOWN_STRIP * width, min(_FACE_DOWN_STRIP * width * stretch, spare))
        hidden = min(hidden, room / max(1, down + covered))
        widest = self._strips.top * 1.22 * width * stretch
        shown = min(widest, (room - down * hidden) / max(1, covered))
        return list(accumulate([hidden] * down + [shown] * covered, initial=0.0))
