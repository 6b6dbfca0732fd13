"""A corner of a table, with the chosen cards on it. It can play a celebration."""

from functools import cached_property
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from solonqt.core.cards import RANKS, SUITS, Card
from solonqt.table.celebrations.celebration import Celebration, new_show
from solonqt.table.celebrations.show import Stage
from solonqt.table.layout.look import Look
from solonqt.table.scene.art import CardArt, blank_pixmap
from solonqt.table.scene.felt import is_picture, paint_felt
from solonqt.table.scene.marking_art import USUAL_MARK, Slot, draw_marking
from solonqt.table.scene.view import card_aspect

_ACROSS, _STEP, _GAP = 3.4, 1.2, 0.2  # In card widths.
_CARDS_ACROSS_A_WIN = 6.5
_ACE, _FAN = "AS", ("7C", "9D", "JS", "QH", "KC", "KD")


class Preview(QWidget):
    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.celebration: Celebration | None = None
        self._look, self._show = look, ""
        self._sample: QPixmap | None = None

    @cached_property
    def stage(self) -> Stage:
        """A game that has been won."""
        art = self._art(self.width() / _CARDS_ACROSS_A_WIN)
        width = art.size.width()
        left = (self.width() - ((len(SUITS) - 1) * _STEP + 1) * width) / 2
        corners = [QPointF(left + order * _STEP * width, width / 3) for order in range(len(SUITS))]
        pack = (Card(rank, suit) for rank in range(len(RANKS), 0, -1) for suit in SUITS)
        cards = list(zip(pack, cycle(corners)))
        table = self._table(art, cards[: len(SUITS)])
        return Stage(table, self._look.felt, art, cards, self.fontInfo().pixelSize())

    def set_look(self, look: Look) -> None:
        self._look, self._sample = look, None
        vars(self).pop("stage", None)
        self.update()
        self.play(self._show)

    def play(self, show: str) -> None:
        """Over and over, until it is given no name."""
        if self.celebration:
            self.celebration.stop()
        self._show, self.celebration = show, None
        if show:
            self.celebration = Celebration(new_show(show, self.stage), self)
            self.celebration.finished.connect(lambda: self.play(show))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_look(self._look)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._sample = self._sample or self._draw_sample()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._sample)

    def _draw_sample(self) -> QPixmap:
        """A back, an empty place and an ace, over a fan."""
        aspect = card_aspect(self._look)
        art = self._art(
            min(self.width() / (_ACROSS + 0.5), self.height() / (2 * aspect + 3 * _GAP))
        )
        width = art.size.width()
        left, middle = (self.width() - _ACROSS * width) / 2, self.height() / 2

        def corner(across: float, row: int) -> QPointF:
            down = _GAP / 2 if row else -_GAP / 2 - aspect
            return QPointF(round(left + across * width), round(middle + down * width))

        apart = (_ACROSS - 1) / (len(_FAN) - 1)
        fan = [(Card.parse(name), corner(order * apart, 1)) for order, name in enumerate(_FAN)]
        table = self._table(art, [*fan, (Card.parse(_ACE), corner(2 * _STEP, 0))])
        slot = Slot(width, art.size.height(), ("A",), USUAL_MARK)
        with QPainter(table) as painter:
            painter.drawPixmap(corner(0, 0) - QPointF(art.padding, art.padding), art.back())
            on_picture = is_picture(self._look.felt)
            painter.drawPixmap(corner(_STEP, 0), draw_marking(slot, art.ratio, on_picture))
        return table

    def _art(self, width: float) -> CardArt:
        size = QSizeF(round(width), round(width * card_aspect(self._look)))
        return CardArt(self._look, size, self.devicePixelRatioF())

    def _table(self, art: CardArt, cards: list[tuple[Card, QPointF]]) -> QPixmap:
        whole = QRectF(self.rect())
        table = blank_pixmap(whole.size(), art.ratio)
        with QPainter(table) as painter:
            paint_felt(painter, self._look.felt, whole.size(), whole)
            for card, corner in cards:
                painter.drawPixmap(corner - QPointF(art.padding, art.padding), art.face(card))
        return table
