"""The arrow cursor."""

from PySide6.QtCore import QObject, Signal

from solonqt.core.form import Turn
from solonqt.core.places import Spread
from solonqt.table.input.hand import Hand
from solonqt.table.layout.plan import Spot
from solonqt.table.scene.highlights import Highlight
from solonqt.table.scene.view import TableView


class Cursor(QObject):
    moved = Signal()

    def __init__(self, view: TableView, hand: Hand) -> None:
        super().__init__(view)
        self.visible = False
        self._view = view
        self._hand = hand
        self._game = view.plan.rules.name
        self.spot = Spot(self._first_pile(), 1)

    def hide(self) -> None:
        self.visible = False
        self._view.mark(Highlight.CURSOR, [])

    def follow_change(self) -> None:
        """Stay on the pile, at its top card, or go to the nearest if its place is gone."""
        plan = self._view.plan
        pile = self.spot.pile if plan.rules.name == self._game else self._first_pile()
        self._game = plan.rules.name
        if plan.is_bare(pile):
            playable = [
                each for each in self._piles() if not plan.rules.is_covered(plan.state, each)
            ]
            here = plan.slots[pile].center()
            pile = min(
                playable, key=lambda each: (plan.slots[each].center() - here).manhattanLength()
            )
        self.spot = Spot(pile, 1)
        if self.visible:
            self._view.mark(Highlight.CURSOR, [self.spot])

    def step(self, dx: int, dy: int) -> None:
        """The first arrow only shows where the cursor is."""
        if self.visible:
            self.spot = self._sideways(dx) if dx else self._vertically(dy)
        self._show()

    def press(self) -> None:
        if not self.visible:
            self._show()
        self._hand.tap(self.spot)

    def _show(self) -> None:
        self.visible = True
        self._view.mark(Highlight.CURSOR, [self.spot])
        self.moved.emit()

    def _first_pile(self) -> int:
        """The stock where play starts from it, or else the first column."""
        rules = self._view.plan.rules
        draws = rules.form.turn in (Turn.TO_WASTE, Turn.TO_DISCARD)
        return rules.stock if draws and rules.stock is not None else rules.columns[0]

    def _piles(self) -> list[int]:
        """In reading order, so that Left and Right alone reach every pile."""
        plan = self._view.plan
        piles = (pile for pile in plan.slots if not plan.is_bare(pile))
        return sorted(piles, key=lambda pile: (plan.rows[pile], plan.slots[pile].x()))

    def _sideways(self, dx: int) -> Spot:
        order = self._piles()
        return Spot(order[(order.index(self.spot.pile) + dx) % len(order)], 1)

    def _vertically(self, dy: int) -> Spot:
        plan, (pile, count) = self._view.plan, self.spot
        face_up = len(plan.state.piles[pile].face_up)
        runs_down = plan.rules.places[pile].spread is Spread.DOWN
        if runs_down and not self._hand.held and 1 <= count - dy <= face_up:
            return Spot(pile, count - dy)

        def distance(other: int) -> tuple[float, float]:
            across = abs(plan.slots[other].x() - plan.slots[pile].x())
            return abs(plan.rows[other] - plan.rows[pile]), across

        beyond = [other for other in self._piles() if (plan.rows[other] - plan.rows[pile]) * dy > 0]
        return Spot(min(beyond, key=distance), 1) if beyond else self.spot
