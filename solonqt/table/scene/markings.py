"""What is printed on the table: slots, numbers, counts, the dial of a clock and the scorecard."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap, QRadialGradient
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from solonqt.core.cards import RANKS, SUITS, Card, rank_symbol
from solonqt.core.form import Home
from solonqt.core.places import Shape, Spread
from solonqt.core.rules import Rules
from solonqt.core.state import Pile, State
from solonqt.table.layout.fitting import Anchor
from solonqt.table.layout.plan import Spot, TableLayout
from solonqt.table.scene.art import CORNER, blank_pixmap, drawing
from solonqt.text.translation import translated

translate = QCoreApplication.translate
_UNDER_CARDS, _OVER_CARDS = -1, 500
_INK = QColor(255, 255, 255, 235)
_FAINT_INK = QColor(255, 255, 255, 200)
_FINISHED_INK = QColor("#8dff7a")
_DEAD_MARK, _USUAL_MARK, _GAP_MARK = 0.18, 0.42, 0.8  # How strongly a slot is drawn.
_HOME_MARKS = {Home.WHOLE_SUITS: ("K", "A"), Home.ACES: ("A",)}
_DIAL, _HOLE = 3.05, 2.1  # Across, in card widths.
_LEAST_SQUEEZED_TEXT = 9
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class _Slot(NamedTuple):
    width: float
    height: float
    marks: tuple[str, ...]
    opacity: float


class _Dial(NamedTuple):
    width: float
    height: float
    finished_hours: frozenset[int]


class _Hole(NamedTuple):
    width: float
    height: float


class _Label(NamedTuple):
    text: str
    size: int
    bold: bool = False
    badge: bool = False
    faint: bool = False
    most_width: float = 0


class _Scorecard(NamedTuple):
    width: float
    height: float
    size: int
    cells: tuple[tuple[str, str], ...]
    current: int


_Marking = _Slot | _Dial | _Hole | _Label | _Scorecard


class Extras(NamedTuple):
    """What the table says that the position does not."""

    holes: Sequence[int | None]
    footer: str
    footer_size: int
    shows_keys: bool


class Markings:
    """Each marking is a small pixmap, drawn again only when it changes."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: dict[str, QGraphicsPixmapItem] = {}
        self._shown: dict[str, _Marking] = {}
        self._anchors: dict[str, Anchor] = {}
        self._pixmaps: dict[_Marking, QPixmap] = {}
        self._wanted: set[str] = set()
        self._ratio = 1.0
        self._scene_width = 0.0

    def texts(self) -> dict[str, str]:
        return {
            name: shown.text for name, shown in self._shown.items() if isinstance(shown, _Label)
        }

    def rects(self) -> dict[str, QRectF]:
        items = ((name, self._items[name]) for name in self._shown)
        return {name: item.sceneBoundingRect() for name, item in items if item.isVisible()}

    def make_way(self, message: QRectF) -> None:
        """The footer is left out while a message needs its room."""
        if "footer" in self._shown:
            footer = self._items["footer"]
            footer.setVisible(not footer.sceneBoundingRect().intersects(message))

    def update(self, layout: TableLayout | None, ratio: float, extras: Extras) -> None:
        if ratio != self._ratio:
            self._ratio, self._shown, self._pixmaps = ratio, {}, {}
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
                footer = _Label(extras.footer, extras.footer_size, faint=True)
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
            marking = _Slot(slot.width(), slot.height(), *_slot_marks(rules, state, index))
            self._show(f"slot {index}", marking, Anchor(slot.topLeft(), 0, 0))
        in_play = not layout.is_bare(index) and not rules.is_covered(state, index)
        if place.labelled and shows_keys and in_play:
            key = _Label(place.key, size, bold=True)
            self._show(f"key {index}", key, layout.table.key_anchors[index])
        if place.spread is Spread.DOWN and pile.face_down and shows_keys:
            beside = Anchor(QPointF(slot.right() + gap / 3, slot.top()), 0, 0)
            self._show(f"hidden {index}", _Label(str(pile.face_down), max(10, size - 2)), beside)
        if place.counted and pile.cards:
            top = layout.rect_of(Spot(index, 1))
            badge = _Label(str(len(pile.cards)), size, bold=True, badge=True)
            if pile.face_up:
                at = Anchor(QPointF(slot.center().x(), top.bottom() + 2 * gap), 0.5, 0)
            else:
                at = Anchor(QPointF(top.center().x(), top.bottom() - 2 * gap), 0.5, 1)
            self._show(f"count {index}", badge, at, _OVER_CARDS)
        if rules.shape is Shape.GRID and (series := _series(rules, index)):
            legend = _Label(series, min(size, round(slot.height() / 6)), faint=True)
            at = Anchor(QPointF(layout.table.rooms[index].right() + gap, slot.center().y()), 0, 0.5)
            self._show(f"series {index}", legend, at)
        if caption := rules.caption(state, index):
            at = layout.table.caption_anchors[index]
            label = _Label(translated(caption), size, most_width=at.most_width)
            self._show(f"caption {index}", label, at)

    def _mark_middle(self, layout: TableLayout) -> None:
        """Of the foundations, where the shape of the table has something there."""
        rules, width = layout.rules, layout.card.width()
        if rules.shape is Shape.CLOCK:
            finished = (pile for pile in rules.foundations if rules.is_settled(layout.state, pile))
            hours = frozenset(rules.places[pile].last_rank for pile in finished)
            marking: _Marking = _Dial(_DIAL * width, _DIAL * width, hours)
        elif rules.shape is Shape.RING:
            marking = _Hole(_HOLE * width, _HOLE * width)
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
        marking = _Scorecard(rect.width(), rect.height(), layout.text_size, cells, len(holes))
        self._show("scorecard", marking, Anchor(rect.topLeft(), 0, 0))

    def _show(
        self,
        name: str,
        marking: _Marking,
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
            self._pixmaps[marking] = _draw(marking, self._ratio)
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
        return ("stop" if rules.check_turn(state) else "recycle",), _USUAL_MARK
    if index in rules.foundations and rules.form.home in _HOME_MARKS:
        return _HOME_MARKS[rules.form.home], _USUAL_MARK
    is_gap = rules.shape is Shape.GRID and place.in_tableau
    if not place.target_key or (is_gap and not is_empty):
        return (), _USUAL_MARK
    # Under cards too, since they may be lifted or be still on their way.
    wanted = rules.wanted(state.with_piles({index: Pile()}), index)
    if wanted is None:
        return ("stop",) * is_gap, _DEAD_MARK if place.in_tableau else _USUAL_MARK
    marks = (RANKS[wanted.rank - 1] if wanted.rank else "", wanted.suit)
    return tuple(filter(None, marks)), _GAP_MARK if is_gap else _USUAL_MARK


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


def table_font(size: int, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    return font


def _draw(marking: _Marking, ratio: float) -> QPixmap:
    if isinstance(marking, _Label):
        marking, rect = _fitted(marking)
    else:
        rect = QRectF(0, 0, marking.width, marking.height)
    pixmap = blank_pixmap(rect.size(), ratio)
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if isinstance(marking, _Label):
        _draw_label(painter, rect, marking)
    elif isinstance(marking, _Slot):
        _draw_slot(painter, rect, marking)
    elif isinstance(marking, _Dial):
        _draw_dial(painter, rect, marking.finished_hours)
    elif isinstance(marking, _Hole):
        _draw_hole(painter, rect)
    else:
        _draw_scorecard(painter, rect, marking)
    painter.end()
    return pixmap


def _fitted(label: _Label) -> tuple[_Label, QRectF]:
    """A text that is too wide is wrapped, and made smaller if a single word is."""
    metrics = QFontMetricsF(table_font(label.size, label.bold))
    width, height = metrics.size(0, label.text).width(), metrics.size(0, label.text).height()
    if label.badge:
        return label, QRectF(0, 0, width + label.size, height * 1.2)
    if width > label.most_width > 0:
        wrapped = metrics.boundingRect(QRectF(0, 0, label.most_width, 0), _WRAPPED, label.text)
        width, height = wrapped.width(), wrapped.height()
        if width > label.most_width and label.size > _LEAST_SQUEEZED_TEXT:
            return _fitted(label._replace(size=label.size - 1))
    return label, QRectF(0, 0, width + 1, height)


def _draw_label(painter: QPainter, rect: QRectF, label: _Label) -> None:
    if label.badge:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(10, 14, 24, 205))
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
    painter.setFont(table_font(label.size, label.bold))
    painter.setPen(_FAINT_INK if label.faint else _INK)
    painter.drawText(rect, _WRAPPED, label.text)


def _draw_slot(painter: QPainter, rect: QRectF, slot: _Slot) -> None:
    marks, line, radius = slot.marks, max(1.0, rect.width() / 70), rect.width() * CORNER
    painter.setOpacity(min(1, slot.opacity / _USUAL_MARK))
    painter.setPen(QPen(QColor(255, 255, 255, 80), line))
    painter.setBrush(QColor(0, 0, 0, 38))
    painter.drawRoundedRect(rect.adjusted(line, line, -line, -line), radius, radius)
    painter.setOpacity(slot.opacity)
    side = rect.width() * (0.6 if len(marks) == 1 else 0.44)
    for order, mark in enumerate(marks):
        top = rect.center().y() + side * (order - len(marks) / 2)
        drawing(f"marks/{mark}").render(
            painter, QRectF(rect.center().x() - side / 2, top, side, side)
        )


def _draw_dial(painter: QPainter, rect: QRectF, finished_hours: frozenset[int]) -> None:
    radius, centre = rect.width() / 2 - 2, rect.center()

    def at(hour: float, share: float) -> QPointF:
        return centre + QPointF(sin(hour * pi / 6), -cos(hour * pi / 6)) * radius * share

    painter.setPen(QPen(QColor(255, 255, 255, 110), max(1.5, radius / 60)))
    painter.setBrush(QColor(0, 0, 0, 55))
    painter.drawEllipse(centre, radius, radius)
    painter.setFont(table_font(round(radius * 0.2), bold=True))
    for hour in range(1, 13):
        painter.setPen(QPen(_FINISHED_INK if hour in finished_hours else _FAINT_INK, radius / 50))
        painter.drawLine(at(hour, 0.92), at(hour, 0.98))
        numeral = rect.translated(at(hour, 0.75) - centre)
        painter.drawText(numeral, _WRAPPED, str(hour))
    # The hands tell how many piles are finished.
    for hour, length, weight in ((len(finished_hours), 0.36, 20), (0, 0.56, 34)):
        painter.setPen(QPen(_FAINT_INK, radius / weight, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(centre, at(hour, length))
    painter.setBrush(_INK)
    painter.drawEllipse(centre, radius / 26, radius / 26)


def _draw_hole(painter: QPainter, rect: QRectF) -> None:
    dark = QRadialGradient(rect.center(), rect.width() / 2)
    dark.setColorAt(0.7, QColor(0, 0, 0, 235))
    dark.setColorAt(1, QColor(0, 0, 0, 0))
    painter.fillRect(rect, dark)


def _draw_scorecard(painter: QPainter, rect: QRectF, card: _Scorecard) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 70))
    painter.drawRoundedRect(rect, card.size / 2, card.size / 2)
    width, half = rect.width() / len(card.cells), rect.height() / 2
    painter.fillRect(
        QRectF(width * card.current, 0, width, rect.height()), QColor(255, 255, 255, 40)
    )
    painter.setPen(QColor(255, 255, 255, 55))
    painter.drawLine(QPointF(0, half), QPointF(rect.width(), half))
    for order in range(1, len(card.cells)):
        painter.drawLine(QPointF(width * order, 0), QPointF(width * order, rect.height()))
    painter.setPen(_INK)
    for order, texts in enumerate(card.cells):
        for row, text in enumerate(texts):
            painter.setFont(table_font(card.size, bold=row == 1 and order > 0))
            cell = QRectF(width * order, half * row, width, half)
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)
