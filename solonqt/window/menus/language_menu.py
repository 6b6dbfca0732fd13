"""View > Language, which is filled when it is opened."""

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from solonqt.storage.preferences import Preferences
from solonqt.window.widgets.language import SYSTEM, languages

# Where Qt's name has a country that does not belong, or lacks one that does.
_OWN_NAMES = {"en": "English", "es": "Español", "pt_BR": "Português (Brasil)"}


class LanguageMenu(QObject):
    chosen = Signal()  # It is in the preferences.

    def __init__(self, preferences: Preferences, menu: QMenu) -> None:
        super().__init__(menu)
        self._preferences, self._menu = preferences, menu
        menu.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        if not self._menu.isEmpty():
            return
        self._group = QActionGroup(self)
        self._group.triggered.connect(self._choose)
        #: The language that the system is set to.
        self._add(SYSTEM, self.tr("&System"), self.tr("Follow the language of your system"))
        self._menu.addSeparator()
        tip = self.tr("Show SolonQt in this language")
        for number, language in enumerate(sorted(languages(), key=_own_name), 1):
            self._add(language, f"&{number} {_own_name(language)}", tip)

    def _add(self, language: str, label: str, tip: str) -> None:
        action = self._group.addAction(self._menu.addAction(label))
        action.setData(language)
        action.setStatusTip(tip)
        action.setCheckable(True)
        action.setChecked(language in (SYSTEM, self._preferences.language))  # The last one wins.

    def _choose(self, action: QAction) -> None:
        if action.data() != self._preferences.language:
            self._preferences.language = action.data()
            self.chosen.emit()


def _own_name(language: str) -> str:
    return _OWN_NAMES.get(language) or QLocale(language).nativeLanguageName().capitalize()
