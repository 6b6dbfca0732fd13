"""Makes the QApplication."""

import os

import PySide6
from PySide6.QtCore import QEvent, QSize, Qt, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from solonqt.app.preflight import platform_failure
from solonqt.paths import RESOURCES, qt_folder
from solonqt.version import __version__
from solonqt.window.widgets.language import SYSTEM, use_language
from solonqt.window.widgets.style import style_arguments

_FILE_ENDINGS = (".solon", ".soloncard")
_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


class Application(QApplication):
    file_opened = Signal(str)  # macOS hands over a double-clicked file as an event.

    def event(self, event: QEvent) -> bool:
        # It may send the words of the command line that way too, so the ending is checked.
        if isinstance(event, QFileOpenEvent) and event.file().lower().endswith(_FILE_ENDINGS):
            self.file_opened.emit(event.file())
            return True
        return super().event(event)


def create_application() -> Application:
    # On Wayland, a native widget that drags its siblings along leaves the window corrupted.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontCreateNativeWidgetSiblings)
    QApplication.addLibraryPath(str(qt_folder(PySide6.__file__, "plugins")))
    qInstallMessageHandler(_exit_if_fatal)
    application = Application(["solonqt", *style_arguments()])
    qInstallMessageHandler(None)
    application.setApplicationName("SolonQt")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("solonqt")
    icon = QIcon()
    for size in _ICON_SIZES:
        icon.addFile(str(RESOURCES / "icons" / f"solonqt-{size}.png"), QSize(size, size))
    application.setWindowIcon(icon)
    use_language(SYSTEM)
    return application


def _exit_if_fatal(kind: QtMsgType, context: object, message: str) -> None:
    """Where Qt would abort for want of a display or a library, say which and leave."""
    if kind == QtMsgType.QtFatalMsg:
        from solonqt.app.alert import alert

        alert(platform_failure())
        os._exit(1)
