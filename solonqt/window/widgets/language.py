"""The window's language, and the locale of its dates and numbers."""

from collections.abc import Iterable
from pathlib import Path

import PySide6
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from solonqt.paths import RESOURCES, qt_folder
from solonqt.text.figures import use_number_writer
from solonqt.text.translation import use_translator

TRANSLATIONS = RESOURCES / "translations"
ENGLISH, SYSTEM = "en", ""
_current = ENGLISH
_installed: list[QTranslator] = []


def languages() -> list[str]:
    """As their catalogues are named: "de", "pt_BR". English has none."""
    files = TRANSLATIONS.glob("solonqt_*.qm")
    return sorted([ENGLISH, *(file.stem.removeprefix("solonqt_") for file in files)])


def current_language() -> str:
    return _current


def first_language(preferred: Iterable[str]) -> str:
    """The first that the game speaks.

    QTranslator's own search would pass over English, which has no catalogue, to the next one.
    """
    spoken = languages()
    for tag in preferred:
        language = tag.partition("-")[0]
        others = (name for name in spoken if name.startswith(f"{language}_"))
        for name in (tag.replace("-", "_"), QLocale(tag).name(), language, *others):
            if name in spoken:
                return name
    return ENGLISH


def use_language(chosen: str) -> None:
    """For the windows that are made from now on. One that we do not speak counts as SYSTEM."""
    locale = QLocale.system()
    if chosen == SYSTEM or chosen not in languages():
        chosen = first_language(locale.uiLanguages())
    elif QLocale(chosen).language() != locale.language():  # An Austrian keeps Austrian dates.
        locale = QLocale(chosen)
    QLocale.setDefault(locale)
    use_number_writer(lambda number, decimals: locale.toString(float(number), "f", decimals))
    use_translator(QCoreApplication.translate)
    if chosen != _current:
        _install(chosen)


def _install(language: str) -> None:
    """Qt's own buttons are translated only along with the game, so that languages never mix."""
    global _current
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qts = qt_folder(PySide6.__file__, "translations")
    if not qts.is_dir():  # A Linux distribution keeps Qt apart from PySide6.
        qts = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for name, folder in (("solonqt", TRANSLATIONS), ("qtbase", qts)):
        translator = QTranslator()
        if language == ENGLISH or not translator.load(f"{name}_{language}", str(folder)):
            break
        QCoreApplication.installTranslator(translator)
        _installed.append(translator)
    _current = language if _installed else ENGLISH
