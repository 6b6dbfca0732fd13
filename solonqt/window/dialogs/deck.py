"""The Deck dialog: backs, table colours and faces, with a live preview."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QDialog, QLabel, QListWidget, QWidget

from solonqt.core.cards import Card
from solonqt.table.layout.look import BACKS, FELTS, Look
from solonqt.table.scene.art import CardArt, blank_pixmap
from solonqt.table.scene.felt import paint_felt
from solonqt.text.translation import translated
from solonqt.window.dialogs.picture_row import fill_row
from solonqt.window.widgets.forms import load_form
from solonqt.window.widgets.screen_fit import room_for

_PREVIEW, _PREVIEW_CARD = QSizeF(680, 190), QSizeF(115, 161)
_BACK, _SWATCH = QSizeF(60, 84), QSizeF(72, 30)
_ROOMY_SCREEN = 560  # On a lower one, the pictures are smaller.
# Each card with its left edge, in card widths.
_SHOWN = (("7C", 1.38), ("9D", 1.8), ("QH", 2.22), ("AS", 3.44), ("KD", 4.08))


class DeckDialog(QDialog):
    preview: QLabel
    backs: QListWidget
    felts: QListWidget
    large_print: QCheckBox
    four_colour: QCheckBox

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("deck", self)
        self.look = look
        self._ratio = parent.devicePixelRatioF()
        self._scale = 1 if room_for(parent).height() >= _ROOMY_SCREEN else 0.62
        back = _BACK * max(0.75, self._scale)
        backs = [
            (translated(label), CardArt(look._replace(back=name), back, self._ratio).back())
            for name, label in BACKS.items()
        ]
        felts = [
            (translated(felt.label), self._cloth(name, _SWATCH)) for name, felt in FELTS.items()
        ]
        for view, choices, chosen in (
            (self.backs, backs, list(BACKS).index(look.back)),
            (self.felts, felts, list(FELTS).index(look.felt)),
        ):
            fill_row(view, choices, round(_PREVIEW.width()) + 2 * self.preview.frameWidth())
            view.setCurrentRow(chosen)
            view.currentRowChanged.connect(self._choose)
        for box, checked in (
            (self.large_print, look.large_print),
            (self.four_colour, look.four_colour),
        ):
            box.setChecked(checked)
            box.toggled.connect(self._choose)
        self._choose()

    def _cloth(self, felt: str, size: QSizeF) -> QPixmap:
        pixmap = blank_pixmap(size, self._ratio)
        with QPainter(pixmap) as painter:
            paint_felt(painter, felt, size, QRectF(QPointF(), size))
        return pixmap

    def _choose(self) -> None:
        self.look = self.look._replace(
            back=list(BACKS)[self.backs.currentRow()],
            felt=list(FELTS)[self.felts.currentRow()],
            large_print=self.large_print.isChecked(),
            four_colour=self.four_colour.isChecked(),
        )
        card, cloth = (
            _PREVIEW_CARD * self._scale,
            QSizeF(_PREVIEW.width(), _PREVIEW.height() * self._scale),
        )
        art = CardArt(self.look, card, self._ratio)
        cards = [(art.back(), 0.0), *((art.face(Card.parse(name)), x) for name, x in _SHOWN)]
        first = (cloth.width() - (_SHOWN[-1][1] + 1) * card.width()) / 2 - art.padding
        top = round((cloth - card).height() / 2 - art.padding)
        pixmap = self._cloth(self.look.felt, cloth)
        with QPainter(pixmap) as painter:
            for picture, left in cards:
                painter.drawPixmap(round(first + left * card.width()), top, picture)
        self.preview.setPixmap(pixmap)
