"""The table. It shows the position that it is given, and changes nothing."""

from collections.abc import Sequence
from enum import Enum, auto
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Event, Step
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.table.decks.kept import Kind, kept
from solonqt.table.layout.fitting import ASPECT, LEAST_TEXT_SIZE, Surface
from solonqt.table.layout.look import CARD_SIZES, SPEEDS, Look
from solonqt.table.layout.plan import Spot, TableLayout
from solonqt.table.scene.art import CardArt, Tint
from solonqt.table.scene.cards import CardItem, Cards, Pose
from solonqt.table.scene.felt import is_picture, paint_felt
from solonqt.table.scene.highlights import Highlight, Highlights
from solonqt.table.scene.marking_art import table_font
from solonqt.table.scene.markings import Extras, Markings

# In units of one card's flight time.
_DEAL_LENGTH = 3.2
_STEP_GAP, _LONGEST_SEQUENCE = 0.55, 14
_ROW_GAP = 0.35  # Between the cards of one step, in units of the gap between steps.
_FEW_CARDS = 14  # With more in the air, one large repaint is quicker than many small ones.
_LEAST_STRIP = 44  # For a button that a finger can hit.
_LONG_LINE = 62  # In the size of the lettering. A narrower strip has a third line.


class Motion(Enum):
    NONE = auto()
    SLIDE = auto()
    DEAL = auto()


class TableView(QGraphicsView):
    laid_out = Signal()
    resized = Signal()

    def __init__(self, rules: Rules, state: State, look: Look, parent: QWidget | None = None):
        super().__init__(parent)
        self.look = look
        self.plan = TableLayout(rules, state, Surface(self.width(), self.height()), look)
        self.keeps_strip = False  # Under the cards, for messages and the footer.
        self.peeking = False
        self.covered = False  # Paused, with the cards hidden.
        self.holes: Sequence[int | None] = ()
        self.footer = ""  # Which rules are in play.
        self.shows_keys = True
        self._waiting = False
        self._sized = False  # Until then, drawing would be at the wrong size and wasted.
        self.setViewport(QWidget())  # To wrap Qt's own, PySide would load every widget class.
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.cards = Cards(scene, CardArt(look, self.plan.card, 1))
        self.markings = Markings(scene)
        self.highlights = Highlights(scene)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)

    @property
    def message_size(self) -> int:
        """Of the lettering in the strip."""
        return max(self.fontInfo().pixelSize(), round(min(self.width(), self.height()) / 52))

    def show_position(
        self, rules: Rules, state: State, motion: Motion = Motion.NONE, steps: Sequence[Step] = ()
    ) -> None:
        """Cards named in `steps` set off one after another."""
        self.peeking = False
        self.highlights.clear(self.plan)
        if any(Event.REDEALT in step.events for step in steps):
            motion = Motion.DEAL
        self._lay_out(rules, state, motion, steps)

    def refresh(self, motion: Motion = Motion.NONE) -> None:
        """Also sends dragged cards home."""
        self._lay_out(self.plan.rules, self.plan.state, motion)

    def draw_later(self) -> None:
        self._waiting = True

    def draw_now(self) -> None:
        if self._waiting:
            self._waiting = False
            self.refresh()

    def set_look(self, look: Look) -> None:
        self.look = look
        self.resetCachedContent()
        self.refresh()
        self.resized.emit()

    def next_card_size(self, direction: int) -> int | None:
        """The nearest that makes this game's cards larger, for 1, or smaller, for -1."""
        plan = self.plan
        for size in CARD_SIZES[::direction]:
            card = self._plan_for(plan.rules, plan.state, self.look._replace(card_size=size)).card
            if (card.width() - plan.card.width()) * direction > 0:
                return size
        return None

    def show_keys(self, shown: bool) -> None:
        """The numbers and letters by the piles."""
        self.shows_keys = shown
        self.refresh()

    def set_peeking(self, peeking: bool) -> None:
        if peeking != self.peeking:
            self.peeking = peeking
            self.refresh(Motion.SLIDE)

    def set_covered(self, covered: bool) -> None:
        self.covered = covered
        self.show_position(self.plan.rules, self.plan.state)
        self.resetCachedContent()
        self.viewport().update()

    def mark(self, mark: Highlight, spots: list[Spot]) -> None:
        self.highlights.set(mark, spots, self.plan)

    def mark_move(self, step: Step) -> None:
        """Point out a move that has not been made yet."""
        rules = self.plan.rules
        if step.move == DRAW and rules.stock is not None:
            self.mark(Highlight.HINT, [Spot(rules.stock, 1)])
        else:
            target = rules.aimed_at(step, step.source)
            self.mark(Highlight.HINT, [Spot(step.source, len(step.cards)), Spot(target, 1)])

    def items_of(self, spot: Spot) -> list[CardItem]:
        return [
            self.cards.items[card] for card in self.plan.state.piles[spot.pile].cards[-spot.cards :]
        ]

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self._sized:
            self.set_look(self.look)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._sized = True
        self.setSceneRect(self.viewport().rect())
        self.set_look(self.look)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_felt(painter, self.look.felt, self.plan.size, QRectF(rect), self.covered)
        if self.covered:
            whole, size = self.sceneRect(), self.plan.text_size
            painter.setPen(QColor("white"))
            painter.setFont(table_font(size * 4, bold=True))
            painter.drawText(
                whole.translated(0, -size * 2), Qt.AlignmentFlag.AlignCenter, self.tr("Paused")
            )
            painter.setFont(table_font(round(size * 1.3)))
            advice = self.tr("Click or press any key to go on.")
            painter.drawText(whole.translated(0, size * 2), Qt.AlignmentFlag.AlignCenter, advice)

    def _lay_out(
        self, rules: Rules, state: State, motion: Motion, steps: Sequence[Step] = ()
    ) -> None:
        ratio = self.devicePixelRatioF()
        plan = self.plan = self._plan_for(rules, state, self.look)
        if not self._sized or self._waiting:
            return
        if not self.cards.art.suits(self.look, plan.card, ratio):
            self.cards.art = CardArt(self.look, plan.card, ratio)
        seconds = SPEEDS[self.look.speed] / 1000
        piles = self.cards.arrange([] if self.covered else [pile.cards for pile in state.piles])
        self._tint_and_index(piles)
        if motion is Motion.DEAL and seconds:
            self._deal(piles, seconds)
        else:
            self._slide(piles, seconds if motion is Motion.SLIDE else 0, steps)
        self.cards.go()
        modes = QGraphicsView.ViewportUpdateMode
        self.setViewportUpdateMode(
            modes.BoundingRectViewportUpdate
            if self.cards.in_the_air > _FEW_CARDS
            else modes.MinimalViewportUpdate
        )
        footer_size = max(LEAST_TEXT_SIZE, round(self.message_size * 0.9))
        on_picture = is_picture(self.look.felt)
        extras = Extras(self.holes, self.footer, footer_size, self.shows_keys, on_picture)
        self.markings.update(None if self.covered else plan, ratio, extras)
        self.highlights.refit(plan)
        self.laid_out.emit()

    def _plan_for(self, rules: Rules, state: State, look: Look) -> TableLayout:
        size, ratio = self.viewport().size(), self.devicePixelRatioF()
        surface = Surface(size.width(), size.height(), ratio, self._strip_height())
        return TableLayout(rules, state, surface, look, card_aspect(look))

    def _strip_height(self) -> int:
        """It goes by the window alone, so that no message moves a card."""
        size = self.message_size
        lines = 2 if self.width() >= _LONG_LINE * size else 3
        return self.keeps_strip * max(_LEAST_STRIP, round(size * (1.4 * lines + 0.6)))

    def _tint_and_index(self, piles: list[list[CardItem]]) -> None:
        plan, rules, state = self.plan, self.plan.rules, self.plan.state
        for pile, items in enumerate(piles):
            shades = rules.shades_stuck_cards and rules.places[pile].in_tableau
            stuck = len(items) - rules.liftable(state, pile) if shades else 0
            tint = Tint.SETTLED if items and rules.is_settled(state, pile) else Tint.NONE
            for index, item in enumerate(items):
                item.tint = Tint.STUCK if index < stuck else tint
                item.edge = plan.edge_without_index(pile, index)

    def _pose(self, pile: int, index: int) -> Pose:
        plan = self.plan
        corner, cards = plan.corners[pile][index], plan.state.piles[pile]
        if self.peeking and pile == plan.rules.stock and index == len(cards.cards) - 1:
            # Lifted clear of the pack, and over the count that lies on it.
            lift = round(plan.card.width() * 0.07)
            return Pose(corner.x() + lift, corner.y() - lift, 550, True)
        return Pose(corner.x(), corner.y(), plan.layers[pile] + index, index >= cards.face_down)

    def _slide(self, piles: list[list[CardItem]], seconds: float, steps: Sequence[Step]) -> None:
        turns = _departure_order(steps)
        gap = seconds * min(_STEP_GAP, _LONGEST_SEQUENCE / (max(turns.values(), default=0) + 1))
        for pile, items in enumerate(piles):
            for index, item in enumerate(items):
                if seconds:
                    turn = turns.get(item.card, 0)
                    lift = ceil(turn) + 1 if item.pile != pile else 0
                    self.cards.send(item, self._pose(pile, index), seconds, turn * gap, lift)
                else:
                    self.cards.put(item, self._pose(pile, index))
                item.pile = pile

    def _deal(self, piles: list[list[CardItem]], seconds: float) -> None:
        rules, state = self.plan.rules, self.plan.state
        below = QPointF((self.width() - self.plan.card.width()) / 2, self.height())
        hand = below if rules.stock is None else self.plan.slots[rules.stock].topLeft()
        dealt = []
        for pile, items in enumerate(piles):
            stays = pile == rules.stock or (state.passes_used and pile in rules.foundations)
            for index, item in enumerate(items):
                item.pile = pile
                if stays:
                    self.cards.put(item, self._pose(pile, index))
                else:
                    self.cards.put(item, Pose(hand.x(), hand.y(), -1, False))
                    dealt.append((index, pile, item))
        gap = seconds * _DEAL_LENGTH / max(1, len(dealt))
        for order, (index, pile, item) in enumerate(sorted(dealt, key=lambda each: each[:2])):
            self.cards.send(
                item,
                self._pose(pile, index),
                seconds * 1.3,
                order * gap,
                1,
                hidden_till_launch=True,
            )


def card_aspect(look: Look) -> float:
    """A deck keeps its own shape."""
    deck = kept(Kind.DECK, look.face)
    return deck.aspect if deck else ASPECT


def _departure_order(steps: Sequence[Step]) -> dict[Card, float]:
    """When each card sets off: with the last transfer that moves it."""
    turns: dict[Card, float] = {}
    turn = 0.0
    for step in steps:
        if len(steps) > 1 and step.move == DRAW:
            continue
        for order, transfer in enumerate(step.transfers):
            if transfer.event is Event.DEALT:
                turn += _ROW_GAP
            turns.update(dict.fromkeys(transfer.cards, turn))
            if order and transfer.event is Event.REACHED_FOUNDATION:  # They peel off, top first.
                for later, card in enumerate(reversed(transfer.cards)):
                    turns[card] += later * _ROW_GAP
        turn += 1
    return turns
