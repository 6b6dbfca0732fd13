"""Keeps the keys and clicks that come while the tutor holds a turn, and plays them afterwards."""

from collections import deque

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from solonqt.table.table import Table

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class HeldInput(QObject):
    """Only the table's input can wait. For any other, `hurried` must end the hold."""

    hurried = Signal()

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table
        self._events: deque[QKeyEvent | QMouseEvent] = deque()
        self._is_holding = self._is_sending = False
        self._soon = QTimer(self, singleShot=True, interval=0)  # No listener may make a move.
        self._soon.timeout.connect(self._send)
        table.pressed.connect(self._hurry)  # A screen reader's click is no event.

    def hold(self) -> None:
        self._is_holding = True
        self._listen(True)

    def release(self) -> None:
        self._is_holding = False
        self._soon.start()

    def set_aside(self) -> None:
        """While a question is up. A drag that it has cut short can have no end."""
        self._listen(False)
        events = self._events
        while events and isinstance(events[-1], QMouseEvent) and events[-1].buttons():
            events.pop()

    def forget(self) -> None:
        """The input was meant for a position that will not come."""
        self._events.clear()

    def flush(self) -> None:
        """Play all that was kept, with no more waiting."""
        while self._is_holding or self._events:
            if self._is_holding:
                self.hurried.emit()
                self._is_holding = False
            self._send()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind, view = event.type(), self._table.view
        if self._is_sending:
            return False
        if isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress and watched is view:
            if event.key() == Qt.Key.Key_Escape:
                self.flush()
            elif not (event.isAutoRepeat() and self._events):  # Or a key would run on when let go.
                self._events.append(event.clone())
            return True
        if isinstance(event, QMouseEvent) and watched is view.viewport():
            self._events.append(event.clone())
            return True
        is_elsewhere = isinstance(watched, QWidget) and kind in (*_PRESSES, QEvent.Type.KeyPress)
        if is_elsewhere or kind == QEvent.Type.Shortcut:
            self.flush()
        return False

    def _hurry(self) -> None:
        if not self._is_sending:
            self.flush()

    def _send(self) -> None:
        view = self._table.view
        while self._events and not self._is_holding:
            if QApplication.activeModalWidget():  # What was typed blind must not answer it.
                self.forget()
                break
            event, self._is_sending = self._events.popleft(), True
            is_key = isinstance(event, QKeyEvent)
            QCoreApplication.sendEvent(view if is_key else view.viewport(), event)
            self._is_sending = False
        if not self._is_holding:
            self._listen(False)

    def _listen(self, on: bool) -> None:
        application = QCoreApplication.instance()
        assert application is not None
        (application.installEventFilter if on else application.removeEventFilter)(self)
