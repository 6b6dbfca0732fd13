"""The small pictures of faces, backs, tables and celebrations."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from solonqt.core.cards import Card
from solonqt.table.celebrations.celebration import SHOWS, new_show
from solonqt.table.celebrations.show import Stage
from solonqt.table.decks.kept import SAMPLE_CARDS, Kept, Kind, kept
from solonqt.table.layout.look import Look, is_path
from solonqt.table.scene.art import CardArt, blank_pixmap, drawing
from solonqt.table.scene.felt import paint_felt

_FACE, _BACK = QSizeF(30, 42), QSizeF(75, 105)
_TABLE, _SHOW = QSizeF(86, 66), QSizeF(120, 110)
_STILL_SECONDS, _STEPS_A_SECOND = 3.3, 20


def drawn_cards(path: str) -> Kept | None:
    return kept(Kind.DECK, path) or kept(Kind.SAMPLE, path)


def face_picture(face: str, ratio: float) -> QPixmap:
    """A deck has grey cards until its sample is drawn."""
    deck = drawn_cards(face)
    art = CardArt(Look(face=face), _FACE, ratio, deck)
    step = _FACE.width() + 2 * art.padding
    size = QSizeF(len(SAMPLE_CARDS) * step, _FACE.height() + 2 * art.padding)
    picture = blank_pixmap(size, ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(128, 136, 150, 150))
        for order, name in enumerate(SAMPLE_CARDS):
            if is_path(face) and not deck:
                card = QRectF(QPointF(order * step + art.padding, art.padding), _FACE)
                painter.drawRoundedRect(card, 2.5, 2.5)
                drawing(f"marks/{name[1]}").render(painter, card.adjusted(6, 12, -6, -12))
            else:
                painter.drawPixmap(QPointF(order * step, 0), art.face(Card.parse(name)))
    return picture


def back_picture(look: Look, ratio: float) -> QPixmap:
    return CardArt(look, _BACK, ratio).back()


def table_picture(felt: str, ratio: float) -> QPixmap:
    picture = blank_pixmap(_TABLE, ratio)
    with QPainter(picture) as painter:
        paint_felt(painter, felt, _TABLE, QRectF(QPointF(), _TABLE))
    return picture


def show_picture(name: str, stage: Stage) -> QPixmap:
    """For a name that is no one show's, a quarter of the picture for each."""
    ratio = stage.table.devicePixelRatio()
    names = [name] if name in SHOWS else list(SHOWS)
    part = _SHOW / (1 if name in SHOWS else 2)
    picture = blank_pixmap(_SHOW, ratio)
    with QPainter(picture) as painter:
        for order, each in enumerate(names):
            still = _still(each, stage).scaled(
                (part * ratio).toSize(),
                Qt.AspectRatioMode.KeepAspectRatioByExpanding,
                Qt.TransformationMode.SmoothTransformation,
            )
            middle = QRectF(QPointF(), part * ratio)
            middle.moveCenter(QRectF(still.rect()).center())
            corner = QPointF(order % 2 * part.width(), order // 2 * part.height())
            painter.drawPixmap(QRectF(corner, part), still, middle)
    return picture


def _still(name: str, stage: Stage) -> QPixmap:
    show, still = new_show(name, stage, seed=1), stage.table.copy()
    for step in range(round(_STILL_SECONDS * _STEPS_A_SECOND)):
        show.advance(step / _STEPS_A_SECOND, lambda _: None)
    with QPainter(still) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        show.paint(painter)
    return still
