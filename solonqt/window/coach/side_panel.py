"""A panel beside the table. It never keeps the keyboard from the cards."""

from PySide6.QtCore import QCoreApplication, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QDockWidget, QFrame, QMainWindow, QScrollArea, QWidget

from solonqt.table.table import Table
from solonqt.window.widgets.forms import load_form

_WIDTH, _LEAST_WIDTH = 19, 11  # In heights of the text.
_MOST_OF_WINDOW = 0.33


class _Body(QScrollArea):
    """It scrolls only where the window is too low for it, and so never makes the window grow."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self._width = width

    def sizeHint(self) -> QSize:
        most = round(self.window().width() * _MOST_OF_WINDOW)
        return QSize(min(most, self._width * self.fontMetrics().height()), 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self._width, _LEAST_WIDTH) * self.fontMetrics().height(), 0)


class SidePanel(QDockWidget):
    dismissed = Signal()  # By its close button.

    def __init__(
        self,
        form: str,
        table: Table,
        window: QMainWindow,
        side: Qt.DockWidgetArea = Qt.DockWidgetArea.RightDockWidgetArea,
        width: int = _WIDTH,
    ) -> None:
        super().__init__(window)
        self._table = table
        content, body = QWidget(), _Body(width)
        load_form(form, content, self)
        body.setFrameShape(QFrame.Shape.NoFrame)
        body.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        body.setWidgetResizable(True)
        body.setWidget(content)
        self.setWidget(body)
        self.setObjectName(form)
        self.setWindowTitle(content.windowTitle())
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        window.addDockWidget(side, self)

    def withdraw(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self._table.setFocus()
        self.hide()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.dismissed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape goes back to the table, and so does a typed move."""
        if event.key() == Qt.Key.Key_Escape:
            self._table.setFocus()
        elif event.text().isalnum():
            self._table.setFocus()
            QCoreApplication.sendEvent(self._table.view, event)
        else:
            super().keyPressEvent(event)
