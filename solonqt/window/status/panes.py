"""The sunken panes of the status bar."""

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMoveEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget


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

    def needed_width(self) -> int:
        return max(self.minimumWidth(), self.sizeHint().width())

    def show_text(self, text: str) -> None:
        """A pane with nothing to say takes no room."""
        self.setText(text)
        self.setHidden(not text)


class StretchPane(Pane):
    """Takes the room that is left."""

    resized = Signal()
    moved = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def fits(self, text: str) -> bool:
        room = self.contentsRect().width() - self.indent()
        return self.fontMetrics().horizontalAdvance(text) <= room

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def moveEvent(self, event: QMoveEvent) -> None:
        self.moved.emit()


class Overflow(Pane):
    """A message that is too long for its pane. It covers the panes to the right, and grows up."""

    def __init__(self, window: QWidget) -> None:
        super().__init__("overflow")
        self.setParent(window)
        self.setWordWrap(True)
        self.setAutoFillBackground(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_from(self, first: QWidget, text: str) -> None:
        start = first.mapTo(self.window(), QPoint())
        width = self.window().width() - start.x() - 2
        self.show_text(text)
        height = max(first.height(), self.heightForWidth(width))
        self.setGeometry(start.x(), start.y() + first.height() - height, width, height)
        self.raise_()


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
