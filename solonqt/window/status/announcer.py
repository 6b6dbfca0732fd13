"""Where messages go: the status bar or the table, and a screen reader."""

from collections.abc import Sequence

from PySide6.QtGui import QAction

from solonqt.table.table import Table
from solonqt.window.status.status_bar import StatusBar


class Announcer:
    def __init__(self, status: StatusBar, table: Table) -> None:
        self._status, self._table = status, table

    @property
    def is_speaking(self) -> bool:
        return bool(self._status.currentMessage())

    def announce(self, text: str) -> None:
        self._status.showMessage(text)
        self._table.tell(text)

    def advise(self, text: str, actions: Sequence[QAction] = ()) -> None:
        """On the table too, where the player is looking, with a button for each action."""
        self._table.show_message(text, actions)
        self.announce(text)

    def show(self, text: str) -> None:
        """With no word to a screen reader."""
        self._status.showMessage(text)

    def clear(self) -> None:
        self._status.clearMessage()

    def withdraw(self, text: str) -> None:
        """Clear that message, and leave any later one."""
        if self._status.currentMessage() == text:
            self.clear()
