"""The window's style, classic or the platform's own, and its colour scheme, light or dark."""

import sys
from functools import cache

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

CLASSIC, PLATFORM = "classic", "platform"
SYSTEM, LIGHT, DARK = "system", "light", "dark"
_SCHEMES = {LIGHT: Qt.ColorScheme.Light, DARK: Qt.ColorScheme.Dark}
_DRAWN_BY_QT = ("windows", "fusion")  # The systems' own styles know how to be dark.
_FIRST_WINDOWS_11_BUILD = 22000
_Role = QPalette.ColorRole
_TEXTS = (_Role.WindowText, _Role.ButtonText, _Role.Text)
# Classic light, plain light, and dark.
_COLOURS = {
    (_Role.Window,): ("#d4d0c8", "#efefef", "#2e3034"),
    (_Role.Button,): ("#d4d0c8", "#efefef", "#383b40"),
    (_Role.Base,): ("#ffffff", "#ffffff", "#1c1d20"),
    (_Role.AlternateBase,): ("#f3f1ec", "#f7f7f7", "#26282c"),
    (_Role.Light,): ("#ffffff", "#ffffff", "#5d6168"),
    (_Role.Midlight,): ("#e9e7e3", "#cacaca", "#44474d"),
    (_Role.Mid,): ("#a09d96", "#b8b8b8", "#55595f"),
    (_Role.Dark,): ("#808080", "#9f9f9f", "#17181a"),
    (_Role.Shadow,): ("#404040", "#767676", "#08090a"),
    (*_TEXTS, _Role.ToolTipText): ("#000000", "#000000", "#ececec"),
    (_Role.PlaceholderText,): ("#6e6e6e", "#6e6e6e", "#a0a4ab"),
    (_Role.Highlight, _Role.Accent): ("#0a246a", "#2670b8", "#3572c6"),
    (_Role.HighlightedText, _Role.BrightText): ("#ffffff", "#ffffff", "#ffffff"),
    (_Role.ToolTipBase,): ("#ffffe1", "#ffffe1", "#44474d"),
    (_Role.Link,): ("#0000c0", "#0000c0", "#8ab8ff"),
    (_Role.LinkVisited,): ("#600080", "#600080", "#cfa8f5"),
}
_DISABLED_COLOURS = {
    _TEXTS: ("#808080", "#8c8c8c", "#868a91"),
    (_Role.Base,): ("#d4d0c8", "#efefef", "#2e3034"),
    (_Role.Light,): ("#ffffff", "#ffffff", "#222427"),  # Which etches disabled words.
}


def chosen_style(stored: str) -> str:
    if stored in (CLASSIC, PLATFORM):
        return stored
    return PLATFORM if sys.platform == "win32" else CLASSIC


def chosen_scheme(stored: str) -> str:
    return stored if stored in _SCHEMES else SYSTEM


def is_dark(palette: QPalette) -> bool:
    return palette.window().color().lightness() < palette.windowText().color().lightness()


def style_arguments() -> list[str]:
    """For a new QApplication, to start in the usual style. To set one later slows the start."""
    return ["-style", "windows"] if chosen_style("") == CLASSIC else []


def apply_style(style: str, scheme: str = SYSTEM) -> None:
    """Takes the stored choices. From then on, the window also follows the system's changes."""
    _styler().choose(chosen_style(style), chosen_scheme(scheme))


def system_style(dark: bool = False) -> str:
    if sys.platform == "win32":  # Qt would make the newer style on Windows 10 too, if asked.
        if sys.getwindowsversion().build >= _FIRST_WINDOWS_11_BUILD:
            return "windows11"
        return "fusion" if dark else "windowsvista"  # Which is always light.
    return "macos" if sys.platform == "darwin" else "fusion"


def own_palette(style: str, dark: bool) -> QPalette:
    palette, column = QPalette(), 2 if dark else 0 if style == CLASSIC else 1
    groups = QPalette.ColorGroup
    for group, table in ((groups.All, _COLOURS), (groups.Disabled, _DISABLED_COLOURS)):
        for roles, colours in table.items():
            for role in roles:
                palette.setColor(group, role, QColor(colours[column]))
    return palette


class _Styler(QObject):
    def __init__(self) -> None:
        super().__init__(QApplication.instance())
        self._style, self._scheme = CLASSIC, SYSTEM
        self._in_use = QApplication.style().name(), False
        self._hints = QApplication.styleHints()
        # Queued, because Qt tells of the change before it has the system's new palette.
        self._hints.colorSchemeChanged.connect(self._apply, Qt.ConnectionType.QueuedConnection)

    def choose(self, style: str, scheme: str) -> None:
        if scheme != self._scheme:  # For the title bars, and the platform's own palette.
            self._hints.setColorScheme(_SCHEMES.get(scheme, Qt.ColorScheme.Unknown))
        self._style, self._scheme = style, scheme
        self._apply()

    def _apply(self) -> None:
        scheme = _SCHEMES.get(self._scheme, self._hints.colorScheme())
        dark = scheme == Qt.ColorScheme.Dark
        name = "windows" if self._style == CLASSIC else system_style(dark)
        needs_help = dark and name in _DRAWN_BY_QT
        if (name, needs_help) != self._in_use:
            self._in_use = name, needs_help
            if needs_help:
                from solonqt.window.widgets.dark_style import DarkStyle

                QApplication.setStyle(DarkStyle(name))
            else:
                QApplication.setStyle(name)
        if self._style == PLATFORM:
            QApplication.setPalette(QPalette())
        # Many Linux desktops have one palette only, whatever is asked of them.
        is_wrong = scheme != Qt.ColorScheme.Unknown and is_dark(QApplication.palette()) != dark
        # Windows' dark palette makes pages and links of the accent colour, whatever that is.
        if self._style == CLASSIC or is_wrong or (needs_help and sys.platform == "win32"):
            QApplication.setPalette(own_palette(self._style, dark))
        if needs_help:
            from solonqt.window.widgets.dark_style import outline_switches

            outline_switches(name)
        QToolTip.setPalette(QApplication.palette())


_styler = cache(_Styler)
