"""The window as it is launched: the cards first, and its other parts just after."""

import linecache
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QShowEvent

from solonqt.session.session import Session
from solonqt.window.main_window import MainWindow

if TYPE_CHECKING:
    from solonqt.app.wiring import Parts

_INPUT = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)


class GameWindow(MainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table.painted.connect(self._settle_in)

    @cached_property
    def parts(self) -> "Parts":
        linecache.clearcache()  # PySide has read every module's source into it: megabytes.
        from solonqt.app.wiring import Parts

        self.windowHandle().removeEventFilter(self)
        return Parts(self)

    def showEvent(self, event: QShowEvent) -> None:
        if "parts" not in vars(self):
            self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Input that is quicker than the first paint must not be lost."""
        if event.type() in _INPUT:
            self._settle_in()
        return False

    def _settle_in(self) -> "Parts":
        self.session.save()
        return self.parts
