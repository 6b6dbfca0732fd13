"""What every part of the main window works with."""

from typing import NamedTuple

from PySide6.QtWidgets import QMainWindow

from solonqt.session.session import Session
from solonqt.table.table import Table
from solonqt.window.menus.commands import Commands
from solonqt.window.status.status_bar import StatusBar


class Desk(NamedTuple):
    window: QMainWindow
    commands: Commands
    session: Session
    table: Table
    status: StatusBar

    def announce(self, text: str) -> None:
        """Show a message in the status bar, and tell a screen reader."""
        self.status.showMessage(text)
        self.table.tell(text)
