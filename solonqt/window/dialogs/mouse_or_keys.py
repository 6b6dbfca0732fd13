"""The one question of a first launch."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QLinearGradient, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QAbstractButton, QDialog, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from solonqt.table.input.keys import latin_key
from solonqt.table.layout.look import Look
from solonqt.window.dialogs.mouse_or_keys_pictures import KeysPicture, MousePicture
from solonqt.window.widgets.forms import heading_font, load_form

# It is a part of the table, and so has the same colours in light and in dark windows.
_TOP, _BOTTOM, _TILE, _LIT_TILE = "#1b2b45", "#0d1626", "#243755", "#2f476e"
_GOLD, _WHITE, _PALE = "#ffd35c", "#ffffff", "#ccd6e6"


class MouseOrKeysDialog(QDialog):
    chosen = Signal(bool)  # True for the mouse.

    question: QLabel
    tiles: QHBoxLayout
    note: QLabel

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("mouse_or_keys", self)
        self.question.setFont(heading_font(self, 2))
        _set_ink(self.question, _WHITE)
        _set_ink(self.note, _PALE)
        self.setAccessibleDescription(f"{self.question.text()} {self.note.text()}")
        self.mouse = _Tile(
            MousePicture(look),
            self.tr("As in Windows, with the mouse"),
            self.tr("One click plays a card. Won games finish themselves, and sound is on."),
        )
        self.keys = _Tile(
            KeysPicture(look),
            self.tr("As in 1992, with the keys"),
            self.tr("Type your moves on a quiet table, with numbered piles and prompts."),
        )
        for tile in (self.mouse, self.keys):
            self.tiles.addWidget(tile, 1)
        self.mouse.clicked.connect(lambda: self._choose(with_mouse=True))
        self.keys.clicked.connect(lambda: self._choose(with_mouse=False))
        self.mouse.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tile = {"M": self.mouse, "K": self.keys}.get(latin_key(event))
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            tile = self.keys if self.keys.hasFocus() else self.mouse
        if tile:
            tile.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        shade = QLinearGradient(0, 0, 0, self.height())
        shade.setColorAt(0, QColor(_TOP))
        shade.setColorAt(1, QColor(_BOTTOM))
        QPainter(self).fillRect(self.rect(), shade)

    def _choose(self, *, with_mouse: bool) -> None:
        self.accept()
        self.chosen.emit(with_mouse)


class _Tile(QAbstractButton):
    """A picture and its words, as one button."""

    def __init__(self, picture: QWidget, title: str, description: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setAccessibleDescription(description)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 12, 12, 12)
        column.addWidget(picture, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addSpacing(4)
        for text, ink in ((title, _WHITE), (description, _PALE)):
            label = QLabel(text, wordWrap=True, alignment=Qt.AlignmentFlag.AlignHCenter)
            if text == title:
                label.setFont(heading_font(self, 1.2))
            _set_ink(label, ink)
            column.addWidget(label)
        column.addStretch()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(_LIT_TILE if self.underMouse() else _TILE))
        painter.setPen(QPen(QColor(_GOLD if self.hasFocus() else _LIT_TILE), 2))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)


def _set_ink(label: QLabel, colour: str) -> None:
    palette = label.palette()
    palette.setColor(label.foregroundRole(), QColor(colour))
    palette.setColor(QPalette.ColorRole.ButtonText, QColor(colour))
    label.setPalette(palette)
