"""Builds the objects, opens the window and runs until it closes."""

import gc
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication

from solonqt.app.application import create_application
from solonqt.app.faults import FaultReporter
from solonqt.app.game_window import GameWindow
from solonqt.app.instance import Instance, OpenRequest
from solonqt.session.session import Session
from solonqt.storage.folder import default_locations
from solonqt.storage.profile import Profile
from solonqt.window.widgets.language import use_language
from solonqt.window.widgets.style import apply_style

translate = QCoreApplication.translate


def launch(file: str | None = None, record: str | None = None) -> int:
    application = create_application()
    request = OpenRequest(str(Path(file).absolute()) if file else "", record or "")
    folder = default_locations()[0]
    instance = Instance(folder)
    if not instance.claim():
        if instance.hand_over(request):
            return 0
        if not instance.is_owner:
            from solonqt.window.widgets.messages import Icon, message_box

            text = translate("Launch", "SolonQt is already running, but it does not answer.")
            message_box(None, Icon.Warning, text).exec()
            return 1
    faults = FaultReporter(folder)
    sys.excepthook = faults.report
    try:
        profile = Profile(claim=instance.claim)
        use_language(profile.preferences.language)
        faults.session = Session(profile)
        window = open_window(faults.session, request)
    except Exception as error:
        faults.report(type(error), error, error.__traceback__)
        application.exec()
        return 1
    keeper = WindowKeeper(window)
    instance.requested.connect(lambda request: come_forward(keeper.window, request))
    application.file_opened.connect(lambda file: come_forward(keeper.window, OpenRequest(file)))
    window.table.painted.connect(instance.listen)
    window.table.painted.connect(_obey_interrupts)
    window.table.painted.connect(_resume_collecting)
    status = application.exec()
    instance.release()
    return status


def open_window(session: Session, request: OpenRequest) -> GameWindow:
    preferences = session.profile.preferences
    apply_style(preferences.style, preferences.colour_scheme)
    window = GameWindow(session)

    def welcome() -> None:
        is_new = session.profile.settings.is_new and not session.history.entries
        if is_new and not preferences.welcomed and not any(request):
            window.parts.mouse_or_keys.ask(then_choose_game=True)
        preferences.welcomed = True

    window.table.painted.connect(welcome)
    window.show()
    _obey(window, request)
    return window


class WindowKeeper(QObject):
    """Builds the window anew, on the same game, when another language is chosen."""

    def __init__(self, window: GameWindow) -> None:
        super().__init__()
        self._keep(window)

    def _keep(self, window: GameWindow) -> None:
        self.window = window
        # Not from inside the menu that is about to go.
        window.language_chosen.connect(self._reopen, Qt.ConnectionType.QueuedConnection)

    def _reopen(self) -> None:
        old, session = self.window, self.window.session
        QApplication.setQuitOnLastWindowClosed(False)
        old.close()
        # All that listens to these is a part of the window.
        session.changed.disconnect()
        session.refused.disconnect()
        session.redeal_needs_confirming.disconnect()
        session.clock.ticked.disconnect()
        old.deleteLater()
        QCoreApplication.sendPostedEvents(old, QEvent.Type.DeferredDelete)
        use_language(session.profile.preferences.language)
        self._keep(open_window(session, OpenRequest()))
        QApplication.setQuitOnLastWindowClosed(True)


def come_forward(window: GameWindow, request: OpenRequest) -> None:
    if any(request):
        # An open dialog speaks of the game that is about to be replaced.
        while (dialog := QApplication.activeModalWidget()) and dialog.close():
            pass
        _obey(window, request)
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    for each in (window, window.window_in_front()):
        each.raise_()
        each.activateWindow()


def _obey(window: GameWindow, request: OpenRequest) -> None:
    if request.file:
        window.parts.records.open_file(Path(request.file), from_outside=True)
    elif request.record:
        window.parts.records.deal_from_command_line(request.record)


def _resume_collecting() -> None:
    gc.freeze()  # What start-up built stays, and walking it again could cost a frame.
    gc.enable()


def _obey_interrupts() -> None:
    """Let Ctrl+C in a terminal end the game at once. Every move is already saved."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_DFL)
