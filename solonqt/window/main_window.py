"""The main window. It holds the table, and passes each event to the part that deals with it."""

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from solonqt.session.coach import Coach
from solonqt.session.dealer import Dealer
from solonqt.session.session import Session
from solonqt.table.table import Table
from solonqt.window.coach.coaching import Coaching
from solonqt.window.coach.dead_end_watch import DeadEndWatch
from solonqt.window.desk import Desk
from solonqt.window.endings.celebration import Celebration
from solonqt.window.menus.commands import Commands, on
from solonqt.window.menus.game_flow import GameFlow
from solonqt.window.menus.options_menu import OptionsMenu
from solonqt.window.menus.play_commands import PlayCommands
from solonqt.window.menus.records import Records
from solonqt.window.menus.side_windows import SideWindows
from solonqt.window.menus.view_menu import ViewMenu
from solonqt.window.sound.cues import Sounds
from solonqt.window.status.status_bar import StatusBar
from solonqt.window.widgets.drops import accept_copy
from solonqt.window.widgets.forms import fit_screen, load_form
from solonqt.window.widgets.labels import deal_name
from solonqt.window.widgets.messages import warn

_GEOMETRY_REST_MS = 600


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.commands = Commands()
        load_form("main_window", self, self.commands)
        self.table = Table(session)
        self.setCentralWidget(self.table)
        self.status = StatusBar(self.table, self.commands)
        self.setStatusBar(self.status)
        session.changed.connect(self._refresh)  # First: the parts read the actions' state.

        desk = self.desk = Desk(self, self.commands, session, self.table, self.status)
        self.coach = Coach(self)
        dealer = Dealer(session.profile.preferences, self.coach)
        self.flow = GameFlow(desk, dealer)
        self.records = Records(desk, self.flow)
        self.play = PlayCommands(desk)
        self.coaching = Coaching(desk, self.coach, dealer)
        self.dead_ends = DeadEndWatch(desk, self.flow)
        self.celebration = Celebration(desk, self.flow)
        self._side_windows = SideWindows(desk, self.flow, self.coaching)
        self._sounds = Sounds(desk)
        OptionsMenu(desk, self.flow)
        ViewMenu(desk)

        self.records.cards_offered.connect(self._side_windows.show_hall_of_fame)
        on(self.commands.leave, self.close)
        self.commands.pause.setShortcuts([self.commands.pause.shortcut(), QKeySequence("Pause")])
        self.table.escaped.connect(self._escape)
        self.table.painted.connect(self._settle_in)
        self._geometry_rest = QTimer(self, singleShot=True, interval=_GEOMETRY_REST_MS)
        self._geometry_rest.timeout.connect(self._store_geometry)
        self._restore_geometry()
        self._refresh()
        self.table.setFocus()
        self.installEventFilter(self)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._set_blocked(kind == QEvent.Type.WindowBlocked)
        elif kind == QEvent.Type.WindowStateChange:
            self.session.hold_clock("minimised", self.isMinimized())
            self.commands.full_screen.setChecked(self.isFullScreen())
        elif kind in (QEvent.Type.Move, QEvent.Type.Resize):
            self._geometry_rest.start()
        return False

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            accept_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_copy(event)
        self.records.open_data(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.celebration.stop()
        self.coaching.close()
        self._side_windows.close()
        self._sounds.close()
        self._store_geometry()
        self.session.close()

    def _refresh(self) -> None:
        self.setWindowTitle(f"{deal_name(self.session.history)} - SolonQt")
        self.commands.enable_for(self.session)
        self.status.refresh()

    def _settle_in(self) -> None:
        """What can wait until the cards are on the screen."""
        self.session.save()
        if not self.status.currentMessage():
            self.play.remark_on_position()
        self.coaching.resume()
        self.dead_ends.look_soon()
        folder = self.session.profile.folder
        folder.noticed.connect(self._show_notices, Qt.ConnectionType.QueuedConnection)
        folder.noticed.emit()

    def _show_notices(self) -> None:
        if notices := self.session.profile.folder.take_notices():
            warn(self.window_in_front(), "\n\n".join(notices))

    def window_in_front(self) -> QWidget:
        return QApplication.activeModalWidget() or self

    def _set_blocked(self, blocked: bool) -> None:
        self.session.hold_clock("dialog", blocked)
        if blocked:
            self.celebration.stop()
            self.coaching.show.stop()

    def _escape(self) -> None:
        if self.coaching.cancel():
            return
        if self.isFullScreen():
            self.commands.full_screen.trigger()
        else:
            self.flow.end_game()

    def _restore_geometry(self) -> None:
        stored = self.session.profile.preferences.geometry.encode("ascii", "ignore")
        if not self.restoreGeometry(QByteArray.fromBase64(stored)):
            fit_screen(self)
        self.commands.full_screen.setChecked(self.isFullScreen())

    def _store_geometry(self) -> None:
        self._geometry_rest.stop()
        geometry = bytes(self.saveGeometry().toBase64().data())
        self.session.profile.preferences.geometry = geometry.decode()
