"""What the statistics, the Report Card and the Hall of Fame need to suit the player's system."""

import sys
from contextlib import suppress

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QTabWidget, QWidget

from solonqt.table.accessibility.speech import HAS_ANNOUNCEMENTS, announce
from solonqt.text.translation import without_mnemonic
from solonqt.window.widgets.screen_fit import fit_screen, room_for

_USUAL_LINE_HEIGHT = 17  # That of the font that the forms were drawn for.


def suit_font_and_screen(dialog: QWidget) -> None:
    dialog.resize(dialog.size() * max(1.0, dialog.fontMetrics().height() / _USUAL_LINE_HEIGHT))
    fit_screen(dialog)


def widen_by(dialog: QWidget, pixels: int) -> None:
    """As far as the screen allows, and staying on it."""
    room = room_for(dialog)
    width = min(dialog.width() + pixels, room.width())
    if width > dialog.width():
        left = dialog.x() - (width - dialog.width()) // 2
        dialog.resize(width, dialog.height())
        if dialog.isVisible():
            dialog.move(max(room.left(), min(left, room.right() - width)), dialog.y())


def name_tabs(tabs: QTabWidget) -> None:
    """Gives a screen reader each tab's and page's name without its mnemonic's ampersand."""
    for index in range(tabs.count()):
        name = without_mnemonic(tabs.tabText(index))
        tabs.tabBar().setAccessibleTabName(index, name)
        if page := tabs.widget(index):
            page.setAccessibleName(name)
    if not HAS_ANNOUNCEMENTS:  # Orca says the first tab in place of the dialog's title.
        QTimer.singleShot(0, tabs, lambda: announce(tabs, tabs.window().windowTitle()))


def list_separator() -> str:
    """What this system's spreadsheets expect between the cells of a CSV file."""
    if sys.platform == "win32":
        import winreg

        with (
            suppress(OSError),
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key,
        ):
            if (separator := winreg.QueryValueEx(key, "sList")[0]) in (",", ";", "|"):
                return str(separator)
    return ";" if QLocale.system().decimalPoint() == "," else ","
