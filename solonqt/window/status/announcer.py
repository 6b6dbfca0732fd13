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

    def announce(self, text: str, for_the_ear: str = "") -> None:
        """Only a screen reader gets `for_the_ear`, after the text."""
        self._status.showMessage(text)
        self._table.tell(f"{text} {for_the_ear}".rstrip())

    def advise(self, text: str, actions: Sequence[QAction] = (), for_the_ear: str = "") -> None:
        """On the table too, where the player is looking, with a button for each action."""
        self._table.show_message(text, actions)
        self.announce(text, for_the_ear)

    def remind(self, text: str, actions: Sequence[QAction]) -> None:
        """Advice that a screen reader has been told already."""
        self._table.show_message(text, actions)
        self.show(text)

    def show(self, text: str) -> None:
        """With no word to a screen reader."""
        self._status.showMessage(text)

    def clear(self) -> None:
        self._status.clearMessage()

    def withdraw(self, text: str) -> None:
        """Clear that message, and leave any later one."""
        if self._status.currentMessage() == text:
            self.clear()
