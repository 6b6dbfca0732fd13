"""The mouse's Back and Forward buttons undo and redo, anywhere over the window."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from solonqt.window.menus.commands import Commands


class MouseButtons(QObject):
    def __init__(self, window: QWidget, commands: Commands) -> None:
        """The window must have been shown."""
        super().__init__(window)
        buttons = Qt.MouseButton
        self._actions = {buttons.BackButton: commands.undo, buttons.ForwardButton: commands.redo}
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.button() not in self._actions:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:  # A double-click has two of these.
            self._actions[event.button()].trigger()
        return True
