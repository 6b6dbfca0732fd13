"""Play by mouse and by touch. Clicks are tested against where the cards will land."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QApplication

from solonqt.core.moves import DRAW
from solonqt.core.places import Spread
from solonqt.session.session import Session
from solonqt.table.input.hand import Hand
from solonqt.table.layout.plan import Spot
from solonqt.table.scene.highlights import Highlight
from solonqt.table.scene.view import Motion, TableView

# In card widths.
_FORGIVENESS = 0.3  # How far a drop may miss a legal target.
_SLIP = 0.25  # How far a click may slide and still be one.
_FINGER = 14  # How far, in points, a finger may miss a pile.


class Mouse(QObject):
    def __init__(self, session: Session, view: TableView, hand: Hand) -> None:
        super().__init__(view)
        self.dragging = False
        self._session = session
        self._view = view
        self._hand = hand
        self._pressed: Spot | None = None
        self._held_before: Spot | None = None  # What a drag, if it was only a slip, let go of.
        self._origin = QPointF()
        self._by_finger = False
        self._may_tap = True
        self._last_click_played = False
        view.resized.connect(self.cancel)

    def handle(self, event: QMouseEvent) -> None:
        kind, point = event.type(), event.position()
        left = event.button() == Qt.MouseButton.LeftButton
        self._by_finger = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        if kind == QEvent.Type.MouseMove:
            self._drag_to(point)
        elif kind == QEvent.Type.MouseButtonRelease:
            if left:
                self._release(point)
        elif left and kind == QEvent.Type.MouseButtonDblClick and self._is_near_press(point):
            self._double_click(point)
        elif left:
            self._press(point)
        elif event.button() == Qt.MouseButton.RightButton and _is_by_mouse(event):
            self._right_click()

    def _right_click(self) -> None:
        if not self.cancel():
            self._hand.put_back()
            self._session.send_all_up()

    def forget(self) -> None:
        """Drop the drag when the table is about to be laid out anyway."""
        self._pressed, self.dragging = None, False

    def cancel(self) -> bool:
        was_dragging = self.dragging
        self.forget()
        if was_dragging:
            self._view.mark(Highlight.TARGET, [])
            self._view.refresh(Motion.SLIDE)
        return was_dragging

    def _is_near_press(self, point: QPointF) -> bool:
        """Qt takes two quick taps of a finger for a double-click, however far apart they are."""
        slip = max(self._view.plan.card.width() * _SLIP, 2 * QApplication.startDragDistance())
        return (point - self._origin).manhattanLength() <= slip

    def _spot_at(self, point: QPointF) -> Spot | None:
        """Anywhere on a pile that gives only its top card means that card."""
        plan, rules, state = self._view.plan, self._session.rules, self._session.state
        spot = plan.spot_at(point)
        if spot is None and self._by_finger:
            around = ((-_FINGER, 0), (_FINGER, 0), (0, -_FINGER), (0, _FINGER))
            spot = next(filter(None, (plan.spot_at(point + QPointF(*by)) for by in around)), None)
        if spot is None or spot.cards <= 1:
            return spot
        if rules.places[spot.pile].spread is not Spread.DOWN or rules.click_move(state, spot.pile):
            return Spot(spot.pile, 1)
        if self._by_finger:  # A strip is narrower than a finger.
            return Spot(spot.pile, max(1, min(spot.cards, rules.liftable(state, spot.pile))))
        return spot

    def _press(self, point: QPointF) -> None:
        self.cancel()
        session, spot = self._session, self._spot_at(point)
        self._last_click_played, self._origin, self._may_tap = False, point, True
        if spot is None:
            self._hand.put_back()
        elif session.rules.click_move(session.state, spot.pile) == DRAW:
            self._last_click_played = self._hand.tap(spot)
        else:
            self._pressed, self._held_before = spot, self._hand.held

    def _double_click(self, point: QPointF) -> None:
        """A habitual double-click must not play a second card, or deal a second row."""
        session, spot = self._session, self._spot_at(point)
        if self._last_click_played:
            step = session.history.last_step
            if step and step.move == DRAW and not session.rules.is_progress(step):
                self._press(point)
            elif spot and self._hand.can_lift(spot):  # It is no click, but it may start a drag.
                self._pressed, self._held_before, self._may_tap = spot, None, False
        elif spot and not session.rules.click_move(session.state, spot.pile):
            self.cancel()
            self._hand.double_tap(spot)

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
            self._view.mark(Highlight.TARGET, [Spot(pile, 1) for pile in self._hand.targets(spot)])
        self._view.cards.carry(point - self._origin)

    def _release(self, point: QPointF) -> None:
        self._drag_to(point)
        spot = self._pressed
        if spot is None:
            return
        target = self._drop_target(spot, point) if self.dragging else None
        if not self.dragging or self._is_near_press(point):
            self.cancel()
            if not self._may_tap:
                return
            if self._held_before and not self._hand.held:
                self._hand.pick_up(self._held_before)
            one_click = self._session.profile.preferences.one_click
            self._last_click_played = self._hand.tap(
                spot, one_click=one_click, roughly=self._by_finger
            )
            return
        if target is not None:
            self._hand.drop(spot, target, roughly=self._by_finger)
        self.cancel()

    def _drop_target(self, spot: Spot, point: QPointF) -> int | None:
        """The legal pile that the card touches or nearly does; else the one that it covers most."""
        plan, rules = self._view.plan, self._session.rules
        card = plan.card_rect(spot.pile, -spot.cards).translated(point - self._origin)
        if _overlap(card, plan.areas[spot.pile]) > 0.6 * card.width() * card.height():
            return None
        legal = set(self._hand.targets(spot))
        if legal & set(rules.foundations):
            legal.update(rules.foundations)  # Any of them: the card finds its own.
        slack = _FORGIVENESS * card.width()
        near = card.adjusted(-slack, -slack, slack, slack)
        marked = {pile for pile in plan.areas if pile == spot.pile or not plan.is_bare(pile)}
        for piles, rect in ((legal, card), (legal, near), (marked, card)):
            overlaps = {pile: _overlap(rect, plan.areas[pile]) for pile in piles}
            if any(overlaps.values()):
                best = max(overlaps, key=lambda pile: overlaps[pile])
                return None if best == spot.pile else best
        return None


def _is_by_mouse(event: QMouseEvent) -> bool:
    """Windows makes a right click of a finger or a pen that rests, as when its owner hesitates."""
    kinds = QInputDevice.DeviceType
    return event.deviceType() not in (kinds.TouchScreen, kinds.Stylus)


def _overlap(one: QRectF, other: QRectF) -> float:
    shared = one.intersected(other)
    return shared.width() * shared.height()
