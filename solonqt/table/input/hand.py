"""The cards that the player has picked up, with the mouse, a finger or the cursor."""

from PySide6.QtCore import QObject, Signal

from solonqt.core.moves import Move, Step
from solonqt.session.session import Session
from solonqt.table.layout.plan import Spot
from solonqt.table.scene.highlights import Highlight
from solonqt.table.scene.view import TableView


class Hand(QObject):
    changed = Signal()

    def __init__(self, session: Session, view: TableView) -> None:
        super().__init__(view)
        self.held: Spot | None = None
        self._session = session
        self._view = view

    def can_lift(self, spot: Spot) -> bool:
        session = self._session
        if spot.cards < 1 or session.history.won:
            return False
        return not session.rules.check_lift(session.state, *spot)

    def pick_up(self, spot: Spot) -> None:
        self.held = spot
        self._view.mark(Highlight.HELD, [spot])
        self.changed.emit()

    def put_back(self) -> bool:
        if self.held is None:
            return False
        self.held = None
        self._view.mark(Highlight.HELD, [])
        self.changed.emit()
        return True

    def targets(self, spot: Spot) -> list[int]:
        """The piles that these cards may be put on."""
        rules, state = self._session.rules, self._session.state
        steps = rules.steps_from(state, *spot)
        return [rules.aimed_at(step, spot.pile) for step in steps]

    def drop(self, spot: Spot, target: int, *, roughly: bool = False) -> bool:
        """`roughly` is for a finger, which may have taken a card too many or too few."""
        rules, state = self._session.rules, self._session.state
        move = rules.move_between(*spot, target)
        if roughly and not isinstance(rules.play(state, move), Step):
            fitting = rules.play(state, Move(move.source, move.target))
            move = fitting.move if isinstance(fitting, Step) else move
        return self._session.request(move)

    def double_tap(self, spot: Spot) -> None:
        """A card that is already on a foundation stays there."""
        self.put_back()
        if self.can_lift(spot) and spot.pile not in self._session.rules.foundations:
            self._session.request_best(*spot)

    def tap(self, spot: Spot, *, one_click: bool = False, roughly: bool = False) -> bool:
        """A click or Space: play, pick up or put down. True if a move was made."""
        session, held = self._session, self.held
        rules, state = session.rules, session.state
        self.put_back()
        if move := rules.click_move(state, spot.pile):
            return session.request(move)
        if held == spot:
            return False
        at_once = one_click and spot.pile not in rules.foundations
        aims = bool(held and held.pile != spot.pile and rules.places[spot.pile].target_key)
        if held and at_once and self.can_lift(spot):
            aims = spot.pile in self.targets(held)  # Or the click is for the card that it is on.
        if held and aims:
            played = self.drop(held, spot.pile, roughly=roughly)
            if not played and rules.plays_in_pairs and self.can_lift(spot):
                self.pick_up(spot)  # It was no partner, so it is the first of a new pair.
            return played
        if not session.check_lift(spot.pile, max(1, spot.cards)) or not self.can_lift(spot):
            return False
        if at_once and not (rules.plays_in_pairs and len(self.targets(spot)) > 1):
            return session.request_best(*spot)
        self.pick_up(spot)
        return False
