"""The arrow cursor."""

from PySide6.QtCore import QObject, Signal

from solonqt.core.places import Spread
from solonqt.table.input.hand import Hand
from solonqt.table.layout.layout import Spot
from solonqt.table.scene.highlights import Mark
from solonqt.table.scene.view import TableView


class Cursor(QObject):
    moved = Signal()

    def __init__(self, view: TableView, hand: Hand) -> None:
        super().__init__(view)
        self.spot = Spot(view.plan.rules.stock, 1)
        self.visible = False
        self._view = view
        self._hand = hand

    def hide(self) -> None:
        self.visible = False
        self._view.mark(Mark.CURSOR, [])

    def follow_change(self) -> None:
        """Stay on the pile, at its top card."""
        self.spot = Spot(min(self.spot.pile, len(self._view.plan.slots) - 1), 1)
        if self.visible:
            self._view.mark(Mark.CURSOR, [self.spot])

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
        self._view.mark(Mark.CURSOR, [self.spot])
        self.moved.emit()

    def _sideways(self, dx: int) -> Spot:
        """In reading order, so that Left and Right alone reach every pile."""
        plan = self._view.plan
        order = sorted(
            plan.slots, key=lambda pile: (plan.rules.places[pile].y, plan.slots[pile].x())
        )
        return Spot(order[(order.index(self.spot.pile) + dx) % len(order)], 1)

    def _vertically(self, dy: int) -> Spot:
        plan, (pile, count) = self._view.plan, self.spot
        places = plan.rules.places
        deeper = Spot(pile, count - dy)
        if (
            places[pile].spread is Spread.DOWN
            and not self._hand.held
            and self._hand.can_lift(deeper)
        ):
            return deeper
        row = [other for other in plan.slots if places[other].y == places[pile].y + dy]
        if not row:
            return self.spot
        return Spot(
            min(row, key=lambda other: abs(plan.slots[other].x() - plan.slots[pile].x())), 1
        )
