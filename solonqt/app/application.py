"""Makes the QApplication."""

import os
import sys

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QLocale,
    QSize,
    QtMsgType,
    QTranslator,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from solonqt.app.preflight import platform_failure
from solonqt.paths import RESOURCES
from solonqt.text.translation import use_translator
from solonqt.version import __version__

TRANSLATIONS = RESOURCES / "translations"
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
    qInstallMessageHandler(_exit_if_fatal)
    application = Application(["solonqt"])
    qInstallMessageHandler(None)
    application.setApplicationName("SolonQt")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("solonqt")
    icon = QIcon()
    for size in _ICON_SIZES:
        icon.addFile(str(RESOURCES / "icons" / f"solonqt-{size}.png"), QSize(size, size))
    application.setWindowIcon(icon)
    install_translations(application, QLocale())
    return application


def install_translations(application: QApplication, locale: QLocale) -> list[QTranslator]:
    """Qt's own buttons are translated only along with the game, so that languages never mix."""
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    use_translator(application.translate)
    installed = []
    for name, folder in (("solonqt", str(TRANSLATIONS)), ("qtbase", qt_folder)):
        translator = QTranslator(application)
        if not translator.load(locale, name, "_", folder):
            break
        application.installTranslator(translator)
        installed.append(translator)
    return installed


def _exit_if_fatal(kind: QtMsgType, context: object, message: str) -> None:
    """Where Qt would abort for want of a display or a library, say which and leave."""
    if kind == QtMsgType.QtFatalMsg:
        if sys.stderr:
            print(f"solonqt: {platform_failure()}", file=sys.stderr, flush=True)
        os._exit(1)
