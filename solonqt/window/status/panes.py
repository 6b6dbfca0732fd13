"""The sunken panes of the status bar."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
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
        self.setFixedHeight(self.sizeHint().height())  # Whatever script its text is in.

    def needed_width(self) -> int:
        return max(self.minimumWidth(), self.sizeHint().width())

    def show_text(self, text: str) -> None:
        """A pane with nothing to say takes no room."""
        self.setText(text)
        self.setHidden(not text)


class StretchPane(Pane):
    """Takes the room that is left."""

    resized = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def fits(self, text: str) -> bool:
        room = self.contentsRect().width() - self.indent()
        return self.fontMetrics().horizontalAdvance(text) <= room

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()


class LampPane(Pane):
    switched = Signal()  # On or off.

    def __init__(self, name: str, widest: str) -> None:
        super().__init__(name, widest)
        self._colour = QColor()
        self.setIndent(self.fontMetrics().height() + 4)
        self.setMinimumWidth(self.minimumWidth() + self.indent())
        self.hide()

    def light(self, text: str, colour: str) -> None:
        """With no text, it is off."""
        was_on, self._colour = bool(self.text()), QColor(colour)
        self.show_text(text)
        self.update()
        if was_on != bool(text):
            self.switched.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(self._colour.darker(170))
        painter.setBrush(self._colour)
        side = self.fontMetrics().height() * 0.72
        painter.drawEllipse(QRectF(6, (self.height() - side) / 2, side, side))
