"""The card items and their motion.

The model changes first and the cards only catch up: a new destination simply replaces the old
one, and nothing ever waits for a card to land.
"""

from collections.abc import Callable, Iterable
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from solonqt.core.cards import Card
from solonqt.table.layout.plan import Edge
from solonqt.table.scene.art import CardArt, Tint

AIRBORNE = 1000  # Added to the depth of a card that must pass over the others.
_FRAME_MS = 15
_REST_MS = 250
_HEAD_START = 0.008  # Seconds, so that the first frame already shows the move.


class Pose(NamedTuple):
    x: float
    y: float
    depth: int
    face_up: bool


class CardItem(QGraphicsPixmapItem):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        self.pile = -1
        self.pose = Pose(0, 0, 0, False)  # Where it belongs; it may be on its way.
        self.shows_face = False
        self.tint = Tint.NONE
        self.edge: Edge | None = None  # All that shows of it, if its own index does not.
        self._painted: tuple[CardArt, bool, Tint, Edge | None] | None = None
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def repaint_from(self, art: CardArt) -> None:
        if self._painted != (art, self.shows_face, self.tint, self.edge):
            self._painted = (art, self.shows_face, self.tint, self.edge)
            self.setPixmap(
                art.face_as_it_lies(self.card, self.tint, self.edge)
                if self.shows_face
                else art.back()
            )
            self.setOffset(-art.padding, -art.padding)


class _Flight:
    __slots__ = ("begins", "depth", "flips", "hidden_till_launch", "launched", "seconds", "x", "y")

    def __init__(
        self, item: CardItem, begins: float, seconds: float, depth: float, hidden_till_launch: bool
    ):
        self.x, self.y = item.x(), item.y()
        self.begins, self.seconds = begins, seconds
        self.depth = depth
        self.flips = item.shows_face != item.pose.face_up
        self.hidden_till_launch = hidden_till_launch  # Like a card still in the dealer's hand.
        self.launched = False


class Cards(QObject):
    settled = Signal()

    def __init__(
        self, scene: QGraphicsScene, art: CardArt, now: Callable[[], float] = perf_counter
    ):
        super().__init__(scene)
        self.art = art
        self.items: dict[Card, CardItem] = {}  # Made once and reused from game to game.
        self.now = now
        self._scene = scene
        self._piles: list[list[CardItem]] = []
        self._flights: dict[CardItem, _Flight] = {}
        self._held: list[CardItem] = []
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._draw_ahead)

    @property
    def moving(self) -> bool:
        return bool(self._flights)

    @property
    def in_the_air(self) -> int:
        return len(self._flights)

    def arrange(self, piles: Iterable[Iterable[Card]]) -> list[list[CardItem]]:
        """Say which cards are on the table. Follow with `send` or `put` for each, then `go`."""
        self._piles = [[self._item(card) for card in pile] for pile in piles]
        self._held = []
        present = {item for pile in self._piles for item in pile}
        for item in self.items.values():
            if item not in present:
                item.hide()
                self._flights.pop(item, None)
        return self._piles

    def put(self, item: CardItem, pose: Pose) -> None:
        self._flights.pop(item, None)
        item.pose = pose
        item.shows_face = pose.face_up
        item.setPos(pose.x, pose.y)
        item.setZValue(pose.depth)
        item.resetTransform()

    def send(
        self,
        item: CardItem,
        pose: Pose,
        seconds: float,
        delay: float,
        lift: int,
        hidden_till_launch: bool = False,
    ) -> None:
        """Fly to `pose`, `lift` layers above the table."""
        flight = self._flights.get(item)
        if pose == item.pose and (flight or item.zValue() == pose.depth):
            return
        item.pose = pose
        item.resetTransform()
        depth = pose.depth + AIRBORNE * lift
        if not lift and (item.zValue() >= AIRBORNE or (flight and flight.depth >= AIRBORNE)):
            depth += AIRBORNE
        self._flights[item] = _Flight(
            item, self.now() + delay - _HEAD_START, seconds, depth, hidden_till_launch
        )

    def hold(self, items: list[CardItem]) -> None:
        """Take cards out of the air and off the table, for a drag."""
        self._held = items
        for item in self._piles[items[0].pile][-len(items) - 1 :]:
            if item.edge and item not in items:
                item.edge = None  # It is uncovered.
        for item in items:
            self.put(item, item.pose)
            item.setZValue(AIRBORNE * AIRBORNE + item.pose.depth)
        self._cull()

    def carry(self, offset: QPointF) -> None:
        for item in self._held:
            item.setPos(item.pose.x + offset.x(), item.pose.y + offset.y())

    def go(self) -> None:
        if self._flights:
            self._timer.start()
        self.advance(cull=True)
        self._rest.start(_REST_MS)

    def advance(self, cull: bool = False) -> None:
        now = self.now()
        middle = self.art.size.width() / 2
        for item, flight in list(self._flights.items()):
            progress = (now - flight.begins) / flight.seconds
            if progress <= 0:
                continue
            if progress >= 1:
                self.put(item, item.pose)
                cull = True
                continue
            if not flight.launched:
                flight.launched = cull = True
                item.setZValue(flight.depth)
            pose = item.pose
            eased = 1 - (1 - progress) ** 3
            item.setPos(
                flight.x + (pose.x - flight.x) * eased, flight.y + (pose.y - flight.y) * eased
            )
            if flight.flips:
                self._turn(item, flight, min(1.0, progress * 1.4), middle)
        if cull:
            self._cull()
        if not self._flights and self._timer.isActive():
            self._timer.stop()
            self.settled.emit()

    def _draw_ahead(self) -> None:
        """A court card takes most of a frame to draw, so draw the hidden faces while at rest."""
        hidden = (item.card for pile in self._piles for item in pile)
        if card := next((card for card in hidden if not self.art.has_face(card)), None):
            busy = self._flights or self._held
            if not busy:
                self.art.prepare_face(card)
            self._rest.start(_REST_MS if busy else 1)

    def _turn(self, item: CardItem, flight: _Flight, progress: float, middle: float) -> None:
        if progress >= 0.5:
            item.shows_face = item.pose.face_up
        item.repaint_from(self.art)
        scale = max(0.04, abs(1 - 2 * progress))
        item.setTransform(QTransform(scale, 0, 0, 1, middle * (1 - scale), 0))
        flight.flips = progress < 1

    def _cull(self) -> None:
        """Hide cards that lie exactly under another: their shadows would add up to black."""
        for pile in self._piles:
            cover = None
            for item in reversed(pile):
                flight = self._flights.get(item)
                if flight:
                    visible = flight.launched or not flight.hidden_till_launch
                elif item in self._held:
                    visible = True
                else:
                    visible, cover = item.pose[:2] != cover, item.pose[:2]
                if visible:
                    item.repaint_from(self.art)
                item.setVisible(visible)

    def _item(self, card: Card) -> CardItem:
        if card not in self.items:
            self.items[card] = CardItem(card)
            self._scene.addItem(self.items[card])
        return self.items[card]
