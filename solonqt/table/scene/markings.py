"""What is printed on the table: slots, numbers, counts and the scorecard."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from solonqt.core.cards import RANKS
from solonqt.core.moves import Refusal
from solonqt.core.places import Spread
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.table.layout.plan import Anchor, Spot, TableLayout
from solonqt.table.scene.art import CORNER, blank_pixmap, drawing
from solonqt.text.translation import translated

translate = QCoreApplication.translate
_UNDER_CARDS, _OVER_CARDS = -1, 500
_INK = QColor(255, 255, 255, 235)
_FAINT_INK = QColor(255, 255, 255, 200)


class _Slot(NamedTuple):
    width: float
    height: float
    marks: tuple[str, ...]


class _Label(NamedTuple):
    text: str
    size: int
    bold: bool = False
    badge: bool = False
    faint: bool = False


class _Scorecard(NamedTuple):
    width: float
    height: float
    size: int
    cells: tuple[tuple[str, str], ...]
    current: int


_Marking = _Slot | _Label | _Scorecard


class Extras(NamedTuple):
    """What the table says that the position does not."""

    holes: Sequence[int | None]
    footer: str
    shows_keys: bool


class Markings:
    """Each marking is a small pixmap, drawn again only when it changes."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: dict[str, QGraphicsPixmapItem] = {}
        self._shown: dict[str, _Marking] = {}
        self._pixmaps: dict[_Marking, QPixmap] = {}
        self._wanted: set[str] = set()
        self._ratio = 1.0
        self._scene_width = 0.0

    def texts(self) -> dict[str, str]:
        return {
            name: shown.text for name, shown in self._shown.items() if isinstance(shown, _Label)
        }

    def update(self, layout: TableLayout | None, ratio: float, extras: Extras) -> None:
        if ratio != self._ratio:
            self._ratio, self._shown, self._pixmaps = ratio, {}, {}
        self._wanted = set()
        if layout:
            self._scene_width = layout.size.width()
            for index in range(len(layout.rules.places)):
                self._mark_pile(layout, index, extras.shows_keys)
            if extras.holes and layout.rules.scorecard_holes:
                self._mark_scorecard(layout, extras.holes)
            if extras.footer:
                corner = QPointF(layout.margin, layout.size.height() - layout.margin / 3)
                self._show(
                    "footer",
                    _Label(extras.footer, layout.footer_size, faint=True),
                    Anchor(corner, 0, 1),
                )
        for name in self._items.keys() - self._wanted:
            self._items[name].hide()
            self._shown.pop(name, None)
        self._pixmaps = {marking: self._pixmaps[marking] for marking in self._shown.values()}

    def _mark_pile(self, layout: TableLayout, index: int, shows_keys: bool) -> None:
        rules, state = layout.rules, layout.state
        place, pile, slot = rules.places[index], state.piles[index], layout.slots[index]
        size, gap = layout.text_size, layout.text_size * 0.3
        if place.outlined:
            marking = _Slot(slot.width(), slot.height(), _slot_marks(rules, state, index))
            self._show(f"slot {index}", marking, Anchor(slot.topLeft(), 0, 0))
        in_play = not layout.is_bare(index) and not rules.is_covered(state, index)
        if place.labelled and shows_keys and in_play:
            self._show(
                f"key {index}", _Label(place.key, size, bold=True), layout.key_anchors[index]
            )
        if place.spread is Spread.DOWN and pile.face_down and shows_keys:
            beside = Anchor(QPointF(slot.right() + gap, slot.top()), 0, 0)
            self._show(f"hidden {index}", _Label(str(pile.face_down), max(10, size - 2)), beside)
        if place.counted and pile.cards:
            top = layout.rect_of(Spot(index, 1))
            badge = _Label(str(len(pile.cards)), size, bold=True, badge=True)
            if pile.face_up:
                at = Anchor(QPointF(slot.center().x(), top.bottom() + 2 * gap), 0.5, 0)
            else:
                at = Anchor(QPointF(top.center().x(), top.bottom() - 2 * gap), 0.5, 1)
            self._show(f"count {index}", badge, at, _OVER_CARDS)
        if caption := rules.caption(state, index):
            label = _Label(translated(caption), size)
            self._show(f"caption {index}", label, layout.caption_anchors[index])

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


def _slot_marks(rules: Rules, state: State, index: int) -> tuple[str, ...]:
    place = rules.places[index]
    if index == rules.stock and not state.piles[index].cards:
        return ("stop",) if isinstance(rules.turn_stock(state), Refusal) else ("recycle",)
    return (RANKS[state.base_rank - 1], place.suit) if place.suit else ()


def table_font(size: int, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    return font


def _draw(marking: _Marking, ratio: float) -> QPixmap:
    if isinstance(marking, _Label):
        metrics = QFontMetricsF(table_font(marking.size, marking.bold))
        padding = marking.size if marking.badge else 2
        rect = QRectF(0, 0, metrics.horizontalAdvance(marking.text) + padding, metrics.height())
        rect.setHeight(rect.height() * (1.2 if marking.badge else 1))
    else:
        rect = QRectF(0, 0, marking.width, marking.height)
    pixmap = blank_pixmap(rect.size(), ratio)
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if isinstance(marking, _Label):
        _draw_label(painter, rect, marking)
    elif isinstance(marking, _Slot):
        _draw_slot(painter, rect, marking.marks)
    else:
        _draw_scorecard(painter, rect, marking)
    painter.end()
    return pixmap


def _draw_label(painter: QPainter, rect: QRectF, label: _Label) -> None:
    if label.badge:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(10, 14, 24, 205))
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
    painter.setFont(table_font(label.size, label.bold))
    painter.setPen(_FAINT_INK if label.faint else _INK)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, label.text)


def _draw_slot(painter: QPainter, rect: QRectF, marks: tuple[str, ...]) -> None:
    line, radius = max(1.0, rect.width() / 70), rect.width() * CORNER
    painter.setPen(QPen(QColor(255, 255, 255, 80), line))
    painter.setBrush(QColor(0, 0, 0, 38))
    painter.drawRoundedRect(rect.adjusted(line, line, -line, -line), radius, radius)
    painter.setOpacity(0.42)
    side = rect.width() * (0.6 if len(marks) == 1 else 0.44)
    for order, mark in enumerate(marks):
        top = rect.center().y() + side * (order - len(marks) / 2)
        drawing(f"marks/{mark}").render(
            painter, QRectF(rect.center().x() - side / 2, top, side, side)
        )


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
