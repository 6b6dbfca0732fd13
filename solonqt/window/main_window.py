"""The main window's frame: the menus, the toolbar, the table and the status bar."""

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from solonqt.session.session import Session
from solonqt.table.table import Table
from solonqt.window.menus.commands import Commands
from solonqt.window.menus.toolbar import Toolbar
from solonqt.window.placement import Placement
from solonqt.window.status.status_bar import StatusBar
from solonqt.window.widgets.drops import accept_copy
from solonqt.window.widgets.forms import load_form
from solonqt.window.widgets.labels import deal_name


class MainWindow(QMainWindow):
    """It shows the game. `app.wiring` gives its menus their work."""

    dropped = Signal(QMimeData)
    closing = Signal()
    language_chosen = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        preferences = session.profile.preferences
        self.session = session
        self.commands = Commands()
        load_form("main_window", self, self.commands)
        self.toolbar = Toolbar(self.commands, self)
        # Qt's own menu would hide the toolbar behind the View menu's back.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.addToolBar(self.toolbar)
        self.toolbar.setVisible(preferences.toolbar)
        self.table = Table(session)
        self.setCentralWidget(self.table)
        self._placement = Placement(self, preferences)
        self.status = StatusBar(session, self.table, preferences.prompts, self)
        self.setStatusBar(self.status)
        # An event filter in Python slows every event of the start.
        self.table.painted.connect(self._placement.watch)
        self.table.painted.connect(self.toolbar.mute_status_tips)
        session.changed.connect(self._refresh)
        self._refresh()
        self.table.setFocus()

    def window_in_front(self) -> QWidget:
        return QApplication.activeModalWidget() or self

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.commands.full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            accept_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_copy(event)
        self.dropped.emit(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
        self._placement.store()
        self.session.close()

    def _refresh(self) -> None:
        self.setWindowTitle(f"{deal_name(self.session.history)} - SolonQt")
        self.commands.enable_for(self.session)
