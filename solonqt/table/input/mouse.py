"""Mouse play. Clicks are tested against where the cards will land, not where they are."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from solonqt.core.places import Kind, Spread
from solonqt.session.session import Session
from solonqt.table.input.hand import Hand
from solonqt.table.layout.layout import Spot
from solonqt.table.scene.highlights import Mark
from solonqt.table.scene.view import Motion, TableView

_FORGIVENESS = 0.3  # How far, in card widths, a drop may miss a legal target.


class Mouse(QObject):
    def __init__(self, session: Session, view: TableView, hand: Hand) -> None:
        super().__init__(view)
        self._session = session
        self._view = view
        self._hand = hand
        self._pressed: Spot | None = None
        self._origin = QPointF()
        self.dragging = False
        self._last_click_played = False
        view.resized.connect(self.cancel)

    def handle(self, event: QMouseEvent) -> None:
        kind, point = event.type(), event.position()
        left = event.button() == Qt.MouseButton.LeftButton
        if kind == QEvent.Type.MouseMove:
            self._drag_to(point)
        elif kind == QEvent.Type.MouseButtonRelease:
            if left:
                self._release(point)
        elif left and kind == QEvent.Type.MouseButtonDblClick:
            self._double_click(point)
        elif left:
            self._press(point)
        elif event.button() == Qt.MouseButton.RightButton and not self.cancel():
            self._hand.put_back()
            self._session.send_all_up()

    def forget(self) -> None:
        """Drop the drag when the table is about to be laid out anyway."""
        self._pressed, self.dragging = None, False

    def cancel(self) -> bool:
        was_dragging = self.dragging
        self.forget()
        if was_dragging:
            self._view.mark(Mark.TARGET, [])
            self._view.refresh(Motion.SLIDE)
        return was_dragging

    def _spot_at(self, point: QPointF) -> Spot | None:
        """Anywhere on a pile that gives only its top card means that card."""
        spot = self._view.plan.spot_at(point)
        if spot and spot.cards > 1:
            rules = self._session.rules
            place = rules.places[spot.pile]
            if (
                place.kind is not Kind.COLUMN
                or place.spread is Spread.SIDEWAYS
                or rules.plays_on_click
            ):
                return Spot(spot.pile, 1)
        return spot

    def _press(self, point: QPointF) -> None:
        self.cancel()
        spot = self._spot_at(point)
        self._last_click_played = False
        if spot is None:
            self._hand.put_back()
        elif spot.pile == self._session.rules.stock:
            self._hand.tap(spot)
        else:
            self._pressed, self._origin = spot, point

    def _double_click(self, point: QPointF) -> None:
        rules, spot = self._session.rules, self._spot_at(point)
        if spot is None or rules.plays_on_click:
            self._press(point)
        elif spot.pile == rules.stock:
            if not rules.redeals:  # A habitual double-click must not spend both redeals.
                self._press(point)
        elif not self._last_click_played and self._hand.can_lift(spot):
            self.cancel()
            self._hand.put_back()
            if spot.pile not in rules.foundations:
                self._hand.send_up(spot)

    def _drag_to(self, point: QPointF) -> None:
        spot = self._pressed
        if spot is None:
            return
        if not self.dragging:
            moved = (point - self._origin).manhattanLength() >= QApplication.startDragDistance()
            if not (moved and self._hand.can_lift(spot)):
                return
            self.dragging = True
            self._hand.put_back()
            self._view.cards.hold(self._view.items_of(spot))
            self._view.mark(Mark.TARGET, [Spot(s.target, 1) for s in self._hand.steps_from(spot)])
        self._view.cards.carry(point - self._origin)

    def _release(self, point: QPointF) -> None:
        self._drag_to(point)
        spot = self._pressed
        if spot is None:
            return
        target = self._drop_target(spot, point) if self.dragging else None
        slipped = (point - self._origin).manhattanLength() < self._view.plan.card.width() / 6
        if not self.dragging or (slipped and target is None):
            self.cancel()
            one_click = self._session.profile.preferences.one_click
            self._last_click_played = self._hand.tap(spot, one_click=one_click)
            return
        if target is not None:
            self._hand.drop(spot, target)
        self.cancel()

    def _drop_target(self, spot: Spot, point: QPointF) -> int | None:
        """The legal pile that the card touches or nearly does; else the one that it covers most."""
        plan, rules = self._view.plan, self._session.rules
        card = plan.card_rect(spot.pile, -spot.cards).translated(point - self._origin)
        if _overlap(card, plan.areas[spot.pile]) > 0.6 * card.width() * card.height():
            return None
        legal = {step.target for step in self._hand.steps_from(spot)}
        if legal & set(rules.foundations):
            legal.update(rules.foundations)  # Any of them: the card finds its own.
        slack = _FORGIVENESS * card.width()
        near = card.adjusted(-slack, -slack, slack, slack)
        for piles, rect in ((legal, card), (legal, near), (plan.areas.keys(), card)):
            overlaps = {pile: _overlap(rect, plan.areas[pile]) for pile in piles}
            if any(overlaps.values()):
                best = max(overlaps, key=lambda pile: overlaps[pile])
                return None if best == spot.pile else best
        return None


def _overlap(one: QRectF, other: QRectF) -> float:
    shared = one.intersected(other)
    return shared.width() * shared.height()
