"""The sunken panes of the status bar."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy


class Pane(QLabel):
    def __init__(self, name: str, widest: str = "") -> None:
        """It is never narrower than `widest`, so that its neighbours keep still."""
        super().__init__()
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFrameStyle(QFrame.Shape.Panel | QFrame.Shadow.Sunken)
        self.setContentsMargins(2, 2, 6, 2)
        self.setIndent(3)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest) + 14)

    def show_text(self, text: str) -> None:
        """A pane with nothing to say takes no room."""
        self.setText(text)
        self.setHidden(not text)


class StretchPane(Pane):
    """Takes the room that is left, and shortens its text to fit."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        self.drawFrame(painter)
        room = self.contentsRect().adjusted(self.indent(), 0, 0, 0)
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)


class LampPane(Pane):
    def __init__(self, name: str, widest: str) -> None:
        super().__init__(name, widest)
        self._colour = QColor()
        self.setIndent(self.fontMetrics().height() + 4)
        self.setMinimumWidth(self.minimumWidth() + self.indent())
        self.hide()

    def light(self, text: str, colour: str) -> None:
        self._colour = QColor(colour)
        self.show_text(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(self._colour.darker(170))
        painter.setBrush(self._colour)
        side = self.fontMetrics().height() * 0.72
        painter.drawEllipse(QRectF(6, (self.height() - side) / 2, side, side))
