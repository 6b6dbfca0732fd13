"""Two fingers that move apart or together ask for another card size."""

from math import log

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QGestureEvent, QPinchGesture, QWidget

_STEP = 1.2  # How far the fingers spread for each size.


class Pinch(QObject):
    began = Signal()
    zoomed = Signal(int)  # 1 for larger cards, -1 for smaller ones.

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._steps = 0
        table.grabGesture(Qt.GestureType.PinchGesture)
        table.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QGestureEvent):
            return False
        pinch = event.gesture(Qt.GestureType.PinchGesture)
        if isinstance(pinch, QPinchGesture):
            if pinch.state() == Qt.GestureState.GestureStarted:
                self._steps = 0
                self.began.emit()
            spread = log(max(0.01, pinch.totalScaleFactor()), _STEP)
            while abs(spread - self._steps) >= 1:
                direction = 1 if spread > self._steps else -1
                self._steps += direction
                self.zoomed.emit(direction)
        return True
