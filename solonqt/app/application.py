"""Makes the QApplication."""

import os
from collections.abc import Iterable

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QLocale,
    QSize,
    Qt,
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
_SOURCE_LANGUAGE = "en"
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


def first_language(preferred: Iterable[str]) -> str:
    """The first that the game speaks, as its catalogue is named: "de", "pt_BR".

    QTranslator's own search would pass over English, which has no catalogue, to the next one.
    """
    spoken = {file.stem.removeprefix("solonqt_") for file in TRANSLATIONS.glob("solonqt_*.qm")}
    for tag in preferred:
        language = tag.partition("-")[0]
        others = sorted(name for name in spoken if name.startswith(f"{language}_"))
        for name in (tag.replace("-", "_"), QLocale(tag).name(), language, *others):
            if name in spoken or name == _SOURCE_LANGUAGE:
                return name
    return _SOURCE_LANGUAGE


def install_translations(application: QApplication, locale: QLocale) -> list[QTranslator]:
    """Qt's own buttons are translated only along with the game, so that languages never mix."""
    use_translator(application.translate)
    installed: list[QTranslator] = []
    language = first_language(locale.uiLanguages())
    if language == _SOURCE_LANGUAGE:
        return installed
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("solonqt", str(TRANSLATIONS)), ("qtbase", qt_folder)):
        translator = QTranslator(application)
        if not translator.load(f"{name}_{language}", folder):
            break
        application.installTranslator(translator)
        installed.append(translator)
    return installed


def _exit_if_fatal(kind: QtMsgType, context: object, message: str) -> None:
    """Where Qt would abort for want of a display or a library, say which and leave."""
    if kind == QtMsgType.QtFatalMsg:
        from solonqt.app.alert import alert

        alert(platform_failure())
        os._exit(1)
