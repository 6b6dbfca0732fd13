"""The manual's pictures of the table. They are drawn when wanted, so they are never out of date."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen, QPixmap

from solonqt.core.moves import DRAW, Move
from solonqt.core.places import Kind, Spread
from solonqt.core.rules import NO_PILE, Rules
from solonqt.core.state import State
from solonqt.play.steps import step_of
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import TableLayout
from solonqt.table.scene.marking_art import table_font
from solonqt.table.scene.view import TableView

translate = QCoreApplication.translate
SAMPLE_DEAL = 24
_SCALE = 1.5  # The table is drawn this much larger than it is shown, to stay sharp when zoomed.
_TABLE = QSize(960, 600)
_BAND, _TAG, _LETTERING, _MARGIN = 36, 24, 14, 4  # At the size that is shown.
_GOLD, _INK, _FRAME = QColor("#ffe25a"), QColor("#1c1c14"), QColor("#083c1e")


class Label(NamedTuple):
    text: str
    around: QRectF
    above: bool  # In the band over the picture, or in the one under it.


def table_diagram(rules: Rules, move: Move | None = None, state: State | None = None) -> QImage:
    """`state` or an opening, with an arrow for `move` or else a label for each kind of pile."""
    state = state or rules.deal(SAMPLE_DEAL)
    if rules.waste != NO_PILE and not move:
        state = step_of(rules, state, DRAW).state
    view = TableView(rules, state, Look(speed="off"))
    if rules.scorecard_holes:
        view.holes = [6, -2, 11, rules.scoring.opening(rules, state)]
    view.resize(_TABLE)
    view.grab(QRect(0, 0, 1, 1))  # A hidden view learns its size only now.
    if move:
        view.mark_move(step_of(rules, state, move))
    plan, labels = view.plan, _pile_labels(view.plan)
    used = plan.scorecard
    for rect in (*map(plan.whole, plan.slots), *(label.around for label in labels)):
        used |= rect
    used.adjust(0, -2 * plan.text_size, 0, 2 * plan.text_size)
    shown = QRect(0, round(used.top()), _TABLE.width(), round(used.height())) & view.rect()
    shot = view.grab(shown)
    view.deleteLater()
    shot.setDevicePixelRatio(shot.devicePixelRatio() * _SCALE)

    def moved(label: Label) -> Label:
        around = label.around.translated(0, -shown.top())
        return label._replace(around=QRectF(around.topLeft() / _SCALE, around.size() / _SCALE))

    return (shot if move else labelled(shot, list(map(moved, labels)))).toImage()


def labelled(shot: QPixmap, labels: list[Label]) -> QPixmap:
    size, ratio = shot.deviceIndependentSize(), shot.devicePixelRatio()
    picture = QPixmap(shot.width(), shot.height() + round(2 * _BAND * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(_FRAME)
    painter = QPainter(picture)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(table_font(_LETTERING, bold=True))
    painter.translate(0, _BAND)
    painter.drawPixmap(0, 0, shot)
    taken = [label.around for label in labels]
    for label in labels:
        others = [rect for rect in taken if rect is not label.around]
        taken.append(_draw_label(painter, label, QRectF(QPointF(), size), others))
    painter.end()
    return picture


def _pile_name(rules: Rules, kind: Kind) -> str:
    if kind is Kind.STOCK and not rules.opening_sample.piles[rules.piles_of(kind)[0]].cards:
        #: The labels of piles in the manual's pictures.
        return translate("Help pictures", "Redeal")
    if kind is Kind.FOUNDATION and rules.discard != NO_PILE:
        return translate("Help pictures", "Discard pile")
    if kind is Kind.FOUNDATION and not rules.places[rules.foundations[0]].suit:
        return translate("Help pictures", "Finished suits")
    if kind is Kind.COLUMN and rules.has_fans:
        return translate("Help pictures", "Fans")
    return {
        Kind.STOCK: translate("Help pictures", "Stock"),
        Kind.WASTE: translate("Help pictures", "Waste"),
        Kind.RESERVE: translate("Help pictures", "Reserve"),
        Kind.CELL: translate("Help pictures", "Cells"),
        Kind.FOUNDATION: translate("Help pictures", "Foundations"),
        Kind.COLUMN: translate("Help pictures", "Columns"),
    }[kind]


def _pile_labels(plan: TableLayout) -> list[Label]:
    """The numbered places of a grid or a pyramid need none."""
    rules, text, labels = plan.rules, plan.text_size, []
    spread = rules.places[rules.columns[0]].spread
    for kind in Kind:
        around = QRectF()
        for pile in rules.piles_of(kind):
            around |= plan.whole(pile) | plan.slots[pile]
        if around.isEmpty() or (kind is Kind.COLUMN and (rules.form.grid or any(rules.covers))):
            continue
        if kind is Kind.COLUMN and spread is Spread.SIDEWAYS:
            around.adjust(-1.5 * text, 0, 0, 0)
        elif kind in (Kind.COLUMN, Kind.RESERVE):
            around.adjust(0, -1.5 * text, 0, 2.2 * text * (kind is Kind.RESERVE))
        above = kind is not Kind.COLUMN and around.top() < plan.size.height() / 5
        around.adjust(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        labels.append(Label(_pile_name(rules, kind), around, above))
    if not plan.scorecard.isEmpty():
        around = plan.scorecard.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        labels.append(Label(translate("Help pictures", "Scorecard"), around, False))
    return labels


def _draw_label(painter: QPainter, label: Label, shot: QRectF, others: list[QRectF]) -> QRectF:
    """Returns the place of its tag."""
    around = label.around
    tag = QRectF(0, 0, QFontMetricsF(painter.font()).horizontalAdvance(label.text) + 20, _TAG)
    y = shot.top() - _BAND / 2 if label.above else shot.bottom() + _BAND / 2
    x = around.left() + around.width() / (4 if any(map(around.contains, others)) else 2)
    start = QPointF(x, around.top() if label.above else around.bottom())
    way = QRectF(start, QPointF(start.x() + 1, y)).normalized()
    if any(way.intersects(other) for other in others if other.intersects(shot)):
        y = start.y() + (-_TAG if label.above else _TAG) * 0.7  # The band is out of reach.
    half = tag.width() / 2 + _MARGIN
    tag.moveCenter(QPointF(max(half, min(shot.right() - half, start.x())), y))
    for other in others:
        if tag.intersects(other) and not other.intersects(shot):
            tag.moveLeft(other.right() + _MARGIN)
    painter.setPen(QPen(_GOLD, 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(around, 6, 6)
    painter.drawLine(start, QPointF(start.x(), y))
    painter.setBrush(_GOLD)
    painter.drawRoundedRect(tag, _TAG / 2, _TAG / 2)
    painter.setPen(_INK)
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, label.text)
    return tag
