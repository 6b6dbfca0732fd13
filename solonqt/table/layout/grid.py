"""The table of a game whose cards each have a place of their own, as in a pyramid."""

from PySide6.QtCore import QSizeF

from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import ASPECT, TableLayout

# Lengths are in card widths.
_NARROWEST_STEP, _WIDEST_STEP = 1.07, 1.22
_KEY_BAND = 0.26  # Under the last row.
_MOST_STRETCH = 1.5  # Of the distance between rows, in a tall window.


class GridLayout(TableLayout):
    def __init__(self, rules: Rules, state: State, size: QSizeF, look: Look, ratio: float) -> None:
        super().__init__(rules, state, size, look, ratio)
        last_row = max(place.y for place in rules.places)
        across, down = self._steps * _NARROWEST_STEP, (last_row + 1) * ASPECT + _KEY_BAND
        self._height -= self._footer / 2
        self._set_card_width(min(self._width / across, self._height / down), 0.15)
        width, height = self.card.width(), self.card.height()
        step = min(_WIDEST_STEP * width, self._width / self._steps)
        left = (size.width() - (self._steps - 1) * step - width) / 2
        room = self._height - height - _KEY_BAND * width
        pitch = min(height * _MOST_STRETCH, room / max(1, last_row))
        pitch = height if pitch < height * 1.3 else pitch
        top = self.margin + (room - pitch * last_row) / 2
        shift = self._tableau_shift()
        for pile, place in enumerate(rules.places):
            y = top + place.y * pitch
            if place.in_tableau:
                squared = [(0.0, 0.0)] * len(state.piles[pile].cards)
                self._place(pile, left + (place.x + shift) * step, y, squared)
            else:
                self._place_stack(pile, place.x, y, left, step)
