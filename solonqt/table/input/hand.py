"""The cards that the player has picked up, with the mouse or the cursor."""

from PySide6.QtCore import QObject, Signal

from solonqt.core.moves import DRAW, Move, Refusal, Step
from solonqt.core.places import Kind
from solonqt.session.session import Session
from solonqt.table.layout.layout import Spot
from solonqt.table.scene.highlights import Mark
from solonqt.table.scene.view import TableView


class Hand(QObject):
    changed = Signal()

    def __init__(self, session: Session, view: TableView) -> None:
        super().__init__(view)
        self.held: Spot | None = None
        self._session = session
        self._view = view

    def can_lift(self, spot: Spot) -> bool:
        """A foundation card can be lifted even where it must stay: the drop then says why."""
        kind = self._session.rules.places[spot.pile].kind
        face_up = len(self._session.state.piles[spot.pile].face_up)
        reach = face_up if kind is Kind.COLUMN else min(1, face_up)
        return 1 <= spot.cards <= reach and not self._session.history.won

    def pick_up(self, spot: Spot) -> None:
        self.held = spot
        self._view.mark(Mark.HELD, [spot])
        self.changed.emit()

    def put_back(self) -> bool:
        if self.held is None:
            return False
        self.held = None
        self._view.mark(Mark.HELD, [])
        self.changed.emit()
        return True

    def move(self, spot: Spot, target: int) -> Move:
        places = self._session.rules.places
        return Move(places[spot.pile].key, places[target].target_key, spot.cards)

    def steps_from(self, spot: Spot) -> list[Step]:
        """The legal moves of these cards, the foundation first."""
        rules, state = self._session.rules, self._session.state
        targets = (rules.foundations[0], *rules.columns)
        played = (rules.play(state, self.move(spot, target)) for target in targets)
        return [step for step in played if isinstance(step, Step)]

    def drop(self, spot: Spot, target: int) -> bool:
        if self._session.rules.places[target].kind in (Kind.STOCK, Kind.WASTE):
            self._session.refused.emit(Refusal.NOT_A_TARGET)
            return False
        return self._session.play(self.move(spot, target))

    def send_up(self, spot: Spot) -> bool:
        return self.drop(spot, self._session.rules.foundations[0])

    def play_obvious(self, spot: Spot) -> bool:
        """To the foundation, else the next column that has cards, else an empty one."""
        piles = self._session.state.piles

        def rank(step: Step) -> tuple[bool, ...]:
            return step.move.target != "F", not piles[step.target].cards, step.target < spot.pile

        steps = self.steps_from(spot)
        return bool(steps) and self._session.play(min(steps, key=rank).move)

    def tap(self, spot: Spot, *, one_click: bool = False) -> bool:
        """A click or Space: draw, pick up or put down. True if a move was made."""
        session, held = self._session, self.held
        rules = session.rules
        self.put_back()
        if spot.pile == rules.stock:
            return session.request(DRAW)
        if held == spot:
            return False
        changes_mind = rules.places[spot.pile].kind in (Kind.WASTE, Kind.RESERVE)
        if held and held.pile != spot.pile and not changes_mind:
            return self.drop(held, spot.pile)
        if not self.can_lift(spot) or spot.pile in rules.foundations:
            if refusal := rules.check_source(session.state, rules.places[spot.pile].key):
                session.refused.emit(refusal)
                return False
            if not self.can_lift(spot):
                return False
        if rules.plays_on_click:
            return self.send_up(spot)
        if one_click and spot.pile not in rules.foundations and self.play_obvious(spot):
            return True
        self.pick_up(spot)
        return False
