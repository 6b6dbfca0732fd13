"""Reads a key as the Latin letter or the digit that it stands for, on any keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# The first code of each row of a PC keyboard, as Windows counts. X11 and Wayland add 8.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC_KEYS = {first + i: key for first, row in _PC_ROWS.items() for i, key in enumerate(row)}
_MAC_KEYS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"  # By virtual key code.
_LAST_LATIN = 0x24F


def latin_key(event: QKeyEvent, platform: str = sys.platform) -> str:
    """An upper-case letter, a digit or nothing. A key that types neither goes by its place."""
    key = event.key()
    if key < 128 and chr(key).isalnum():
        return chr(key).upper()
    by_place = _key_by_place(event, platform)
    if by_place.isdigit():
        return "" if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else by_place
    if by_place == "W" and key == Qt.Key.Key_Apostrophe:  # Hebrew has no letter in this place.
        return by_place
    # A Latin layout has every letter somewhere, whatever it puts in this place.
    is_foreign = key > _LAST_LATIN and (key < Qt.Key.Key_Escape or key == Qt.Key.Key_unknown)
    return by_place if is_foreign else ""


def _key_by_place(event: QKeyEvent, platform: str) -> str:
    if platform == "darwin":
        code = event.nativeVirtualKey()
        return _MAC_KEYS[code : code + 1].strip()
    return _PC_KEYS.get(event.nativeScanCode() - (0 if platform == "win32" else 8), "")
