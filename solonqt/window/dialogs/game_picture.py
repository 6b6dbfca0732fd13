"""A small picture of a game's opening. All games share one small pack, so each is quick to draw."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from solonqt.core.rules import Rules
from solonqt.table.layout.fitting import ASPECT, Surface
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import TableLayout
from solonqt.table.scene.art import CORNER, CardArt, blank_pixmap
from solonqt.table.scene.felt import paint_felt

_SAMPLE_DEAL = 24
_TABLE_WIDTH = 540
_OVERSAMPLING = 2
_CARDS_ACROSS = 9  # The shared pack is drawn for a table of about this many cards.


def game_picture(
    game: type[Rules], look: Look, width: int, ratio: float, shape: float = 2 / 3
) -> QPixmap:
    """`shape` is its height, as a share of its width."""
    rules, pixels = game(), round(width * ratio)
    table = Surface(_TABLE_WIDTH, round(_TABLE_WIDTH * shape))
    plan = TableLayout(rules, rules.deal(_SAMPLE_DEAL), table, look._replace(card_size=100))
    picture = blank_pixmap(plan.size * (_OVERSAMPLING * pixels / table.width), 1)
    painter = QPainter(picture)
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.scale(picture.width() / table.width, picture.height() / table.height)
    paint_felt(painter, look.felt, plan.size, QRectF(QPointF(), plan.size))
    art = _small_pack(look, _OVERSAMPLING * pixels // _CARDS_ACROSS)
    for pile in sorted(plan.layers, key=plan.layers.__getitem__):
        _paint_pile(painter, plan, pile, art)
    painter.end()
    picture = picture.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
    picture.setDevicePixelRatio(ratio)
    return picture


@lru_cache(maxsize=2)
def _small_pack(look: Look, card_width: int) -> CardArt:
    return CardArt(look, QSizeF(card_width, card_width * ASPECT), 1)


def _paint_pile(painter: QPainter, plan: TableLayout, pile: int, art: CardArt) -> None:
    cards, width = plan.state.piles[pile], plan.card.width()
    if not cards.cards and plan.rules.places[pile].outlined:
        painter.setPen(QPen(QColor(255, 255, 255, 110), 2.5))
        painter.setBrush(QColor(0, 0, 0, 40))
        painter.drawRoundedRect(plan.slots[pile], width * CORNER, width * CORNER)
    shadow = art.padding * width / art.size.width()
    for index, card in enumerate(cards.cards):
        side = art.back() if index < cards.face_down else art.face(card)
        place = plan.card_rect(pile, index).adjusted(-shadow, -shadow, shadow, shadow)
        painter.drawPixmap(place, side, QRectF(side.rect()))
