"""The window's style: the platform's own on Windows, Qt's classic Windows style elsewhere."""

import sys

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

CLASSIC, PLATFORM = "classic", "platform"
_FIRST_WINDOWS_11_BUILD = 22000
_applied = PLATFORM
_Role = QPalette.ColorRole
_CLASSIC_COLOURS = {
    "#d4d0c8": (_Role.Window, _Role.Button),
    "#ffffff": (_Role.Base, _Role.Light, _Role.HighlightedText, _Role.BrightText),
    "#f3f1ec": (_Role.AlternateBase,),
    "#e9e7e3": (_Role.Midlight,),
    "#a09d96": (_Role.Mid,),
    "#808080": (_Role.Dark, _Role.PlaceholderText),
    "#404040": (_Role.Shadow,),
    "#000000": (_Role.WindowText, _Role.ButtonText, _Role.Text, _Role.ToolTipText),
    "#0a246a": (_Role.Highlight, _Role.Accent),
    "#ffffe1": (_Role.ToolTipBase,),
    "#0000c0": (_Role.Link,),
    "#600080": (_Role.LinkVisited,),
}


def chosen_style(stored: str) -> str:
    if stored in (CLASSIC, PLATFORM):
        return stored
    return PLATFORM if sys.platform == "win32" else CLASSIC


def style_arguments() -> list[str]:
    """For a new QApplication, to start in the usual style. To set one later slows the start."""
    global _applied
    _applied = chosen_style("")
    return ["-style", "windows"] if _applied == CLASSIC else []


def apply_style(stored: str) -> None:
    global _applied
    style = chosen_style(stored)
    if style != _applied:
        _applied = style
        QApplication.setStyle("windows" if style == CLASSIC else system_style())
    QApplication.setPalette(_classic_palette() if style == CLASSIC else QPalette())


def system_style() -> str:
    if sys.platform == "win32":  # Qt would make the newer style on Windows 10 too, if asked.
        is_11 = sys.getwindowsversion().build >= _FIRST_WINDOWS_11_BUILD
        return "windows11" if is_11 else "windowsvista"
    return "macos" if sys.platform == "darwin" else "fusion"


def _classic_palette() -> QPalette:
    palette = QPalette()
    for colour, roles in _CLASSIC_COLOURS.items():
        for role in roles:
            palette.setColor(role, QColor(colour))
    for role in (_Role.WindowText, _Role.ButtonText, _Role.Text):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#808080"))
    palette.setColor(QPalette.ColorGroup.Disabled, _Role.Base, QColor("#d4d0c8"))
    return palette
