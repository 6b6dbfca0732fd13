"""What is printed on the table: slots, numbers, counts, the dial of a clock and the scorecard."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from solonqt.core.cards import RANKS, SUITS, Card, rank_symbol
from solonqt.core.form import Home
from solonqt.core.places import Shape, Spread
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.table.layout.fitting import Anchor
from solonqt.table.layout.plan import Spot, TableLayout
from solonqt.table.scene.marking_art import (
    DEAD_MARK,
    GAP_MARK,
    USUAL_MARK,
    Dial,
    Hole,
    Label,
    Marking,
    Scorecard,
    Slot,
    draw_marking,
)
from solonqt.text.translation import translated

translate = QCoreApplication.translate
_UNDER_CARDS, _OVER_CARDS = -1, 500
_HOME_MARKS = {Home.WHOLE_SUITS: ("K", "A"), Home.ACES: ("A",)}
_DIAL, _HOLE = 3.05, 2.1  # Across, in card widths.


class Extras(NamedTuple):
    """What the table says that the position does not."""

    holes: Sequence[int | None]
    footer: str
    footer_size: int
    shows_keys: bool
    on_picture: bool  # Which may be of any colour, so that each marking needs a dark ground.


class Markings:
    """Each marking is a small pixmap, drawn again only when it changes."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: dict[str, QGraphicsPixmapItem] = {}
        self._shown: dict[str, Marking] = {}
        self._anchors: dict[str, Anchor] = {}
        self._pixmaps: dict[Marking, QPixmap] = {}
        self._wanted: set[str] = set()
        self._ratio, self._on_picture = 1.0, False
        self._scene_width = 0.0

    def texts(self) -> dict[str, str]:
        return {name: shown.text for name, shown in self._shown.items() if isinstance(shown, Label)}

    def rects(self) -> dict[str, QRectF]:
        items = ((name, self._items[name]) for name in self._shown)
        return {name: item.sceneBoundingRect() for name, item in items if item.isVisible()}

    def make_way(self, message: QRectF) -> None:
        """The footer is left out while a message needs its room."""
        if "footer" in self._shown:
            footer = self._items["footer"]
            footer.setVisible(not footer.sceneBoundingRect().intersects(message))

    def update(self, layout: TableLayout | None, ratio: float, extras: Extras) -> None:
        if (ratio, extras.on_picture) != (self._ratio, self._on_picture):
            self._ratio, self._on_picture = ratio, extras.on_picture
            self._shown, self._pixmaps = {}, {}
        self._wanted = set()
        if layout:
            if self._scene_width != layout.size.width():
                self._scene_width, self._shown = layout.size.width(), {}
            for index in range(len(layout.rules.places)):
                self._mark_pile(layout, index, extras.shows_keys)
            if extras.holes and layout.rules.scorecard_holes:
                self._mark_scorecard(layout, extras.holes)
            self._mark_middle(layout)
            if extras.footer:
                footer = Label(extras.footer, extras.footer_size, faint=True)
                corner = QPointF(layout.margin, layout.size.height() - layout.margin / 2)
                self._show("footer", footer, Anchor(corner, 0, 1))
        for name in self._items.keys() - self._wanted:
            self._items[name].hide()
            self._shown.pop(name, None)
        self._pixmaps = {marking: self._pixmaps[marking] for marking in self._shown.values()}

    def _mark_pile(self, layout: TableLayout, index: int, shows_keys: bool) -> None:
        rules, state = layout.rules, layout.state
        place, pile, slot = rules.places[index], state.piles[index], layout.slots[index]
        size, gap = layout.text_size, layout.text_size * 0.3
        if place.outlined:
            marking = Slot(slot.width(), slot.height(), *_slot_marks(rules, state, index))
            self._show(f"slot {index}", marking, Anchor(slot.topLeft(), 0, 0))
        in_play = not layout.is_bare(index) and not rules.is_covered(state, index)
        if place.labelled and shows_keys and in_play:
            key = Label(place.key, size, bold=True)
            self._show(f"key {index}", key, layout.table.key_anchors[index])
        if place.spread is Spread.DOWN and pile.face_down and shows_keys:
            beside = Anchor(QPointF(slot.right() + gap / 3, slot.top()), 0, 0)
            self._show(f"hidden {index}", Label(str(pile.face_down), max(10, size - 2)), beside)
        if place.counted and pile.cards:
            top = layout.rect_of(Spot(index, 1))
            badge = Label(str(len(pile.cards)), size, bold=True, badge=True)
            if pile.face_up:
                at = Anchor(QPointF(slot.center().x(), top.bottom() + 2 * gap), 0.5, 0)
            else:
                at = Anchor(QPointF(top.center().x(), top.bottom() - 2 * gap), 0.5, 1)
            self._show(f"count {index}", badge, at, _OVER_CARDS)
        if rules.shape is Shape.GRID and (series := _series(rules, index)):
            legend = Label(series, min(size, round(slot.height() / 6)), faint=True)
            at = Anchor(QPointF(layout.table.rooms[index].right() + gap, slot.center().y()), 0, 0.5)
            self._show(f"series {index}", legend, at)
        if caption := rules.caption(state, index):
            at = layout.table.caption_anchors[index]
            label = Label(translated(caption), size, most_width=at.most_width)
            self._show(f"caption {index}", label, at)

    def _mark_middle(self, layout: TableLayout) -> None:
        """Of the foundations, where the shape of the table has something there."""
        rules, width = layout.rules, layout.card.width()
        if rules.shape is Shape.CLOCK:
            finished = (pile for pile in rules.foundations if rules.is_settled(layout.state, pile))
            hours = frozenset(rules.places[pile].last_rank for pile in finished)
            marking: Marking = Dial(_DIAL * width, _DIAL * width, hours)
        elif rules.shape is Shape.RING:
            marking = Hole(_HOLE * width, _HOLE * width)
        else:
            return
        around = QRectF()
        for pile in rules.foundations:
            around |= layout.slots[pile]
        self._show("middle", marking, Anchor(around.center(), 0.5, 0.5), _UNDER_CARDS - 1)

    def _mark_scorecard(self, layout: TableLayout, holes: Sequence[int | None]) -> None:
        """The last of `holes` is the one in play."""
        scores = [*holes, *[None] * (layout.rules.scorecard_holes - len(holes))]
        cells = (
            #: The headings of a golf scorecard. They have room for about six letters.
            (translate("Table", "Hole"), translate("Table", "Score")),
            *((str(n), "" if score is None else str(score)) for n, score in enumerate(scores, 1)),
            (translate("Table", "Total"), str(sum(score or 0 for score in holes))),
        )
        rect = layout.scorecard
        marking = Scorecard(rect.width(), rect.height(), layout.text_size, cells, len(holes))
        self._show("scorecard", marking, Anchor(rect.topLeft(), 0, 0))

    def _show(
        self,
        name: str,
        marking: Marking,
        at: Anchor,
        depth: int = _UNDER_CARDS,
    ) -> None:
        self._wanted.add(name)
        if self._shown.get(name) == marking and self._anchors[name] == at:
            return
        self._anchors[name] = at
        if name not in self._items:
            self._items[name] = self._scene.addPixmap(QPixmap())
            self._items[name].setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item = self._items[name]
        if marking not in self._pixmaps:
            self._pixmaps[marking] = draw_marking(marking, self._ratio, self._on_picture)
        if self._shown.get(name) != marking:
            self._shown[name] = marking
            item.setPixmap(self._pixmaps[marking])
            item.setZValue(depth)
            item.show()
        size = self._pixmaps[marking].deviceIndependentSize()
        x, y = at.point.x() - size.width() * at.x, at.point.y() - size.height() * at.y
        x = max(0, min(x, self._scene_width - size.width()))  # A long caption stays in sight.
        item.setPos(round(x * self._ratio) / self._ratio, round(y * self._ratio) / self._ratio)


def _slot_marks(rules: Rules, state: State, index: int) -> tuple[tuple[str, ...], float]:
    """What the pile takes when it is empty, and how strongly to draw that."""
    place, is_empty = rules.places[index], not state.piles[index].cards
    if index == rules.stock and is_empty:
        return ("stop" if rules.check_turn(state) else "recycle",), USUAL_MARK
    if index in rules.foundations and rules.form.home in _HOME_MARKS:
        return _HOME_MARKS[rules.form.home], USUAL_MARK
    is_gap = rules.shape is Shape.GRID and place.in_tableau
    if not place.target_key or (is_gap and not is_empty):
        return (), USUAL_MARK
    # Under cards too, since they may be lifted or be still on their way.
    wanted = rules.wanted(state.with_piles({index: Pile()}), index)
    if wanted is None:
        return ("stop",) * is_gap, DEAD_MARK if place.in_tableau else USUAL_MARK
    marks = (RANKS[wanted.rank - 1] if wanted.rank else "", wanted.suit)
    return tuple(filter(None, marks)), GAP_MARK if is_gap else USUAL_MARK


@cache
def _series(rules: Rules, pile: int) -> str:
    """The ranks that a place of a grid is built through, for the last place in its row."""
    if rules.places[pile].x < max(rules.places[each].x for each in rules.columns):
        return ""
    bare, cards = State((Pile(),) * len(rules.places)), Pile()
    while pile in rules.columns:
        takes = rules.takes(bare.with_piles({pile: cards}), pile)
        if not 0 < len(takes) <= len(SUITS):
            break
        cards = cards.plus((Card(*min(takes)),))
    ranks = [rank_symbol(card.rank) for card in cards.cards]
    return "\n".join(ranks) if len(ranks) > 1 else ""
