"""The one question of a first launch."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QDialog, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from solonqt.table.input.keys import latin_key
from solonqt.table.layout.look import Look
from solonqt.window.dialogs.mouse_or_keys_pictures import KeysPicture, MousePicture
from solonqt.window.widgets.forms import heading_font, load_form
from solonqt.window.widgets.welcome_style import GOLD, LIT_TILE, STYLE_SHEET, TILE


class MouseOrKeysDialog(QDialog):
    chosen = Signal(bool)  # True for the mouse.

    question: QLabel
    tiles: QHBoxLayout
    note: QLabel

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("mouse_or_keys", self)
        self.question.setFont(heading_font(self, 2))
        self.setStyleSheet(STYLE_SHEET)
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
        heading, note = QLabel(title), QLabel(description)
        heading.setFont(heading_font(self, 1.2))
        note.setObjectName("note")
        for label in (heading, note):
            label.setWordWrap(True)
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(label)
        column.addStretch()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(LIT_TILE if self.underMouse() else TILE))
        painter.setPen(QPen(QColor(GOLD if self.hasFocus() else LIT_TILE), 2))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)
