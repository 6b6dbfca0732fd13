"""Notices when the player cannot be playing, because the table is out of sight or blocked."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget


class Attention(QObject):
    blocked = Signal(bool)  # By a dialog.
    out_of_sight = Signal(bool)  # Minimised, or on another desktop.

    def __init__(self, window: QWidget) -> None:
        """The window must have been shown."""
        super().__init__(window)
        self._surface = window.windowHandle()
        self._surface.installEventFilter(self)
        self._surface.windowStateChanged.connect(self.look)

    def look(self) -> None:
        # Wayland never says that a window is minimised, nor X11 that it is on another desktop.
        minimised = bool(self._surface.windowStates() & Qt.WindowState.WindowMinimized)
        self.out_of_sight.emit(minimised or not self._surface.isExposed())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.blocked.emit(kind == QEvent.Type.WindowBlocked)
        elif kind == QEvent.Type.Expose:
            self.look()
        return False
