import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from solonqt.table.input.keys import latin_key

CYRILLIC_VE, DOTLESS_I = 0x412, 0x131
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.mark.parametrize(
    ("platform", "key", "code", "modifiers", "meant"),
    [
        ("linux", CYRILLIC_VE, 40, PLAIN, "D"),
        ("win32", CYRILLIC_VE, 32, SHIFT, "D"),
        ("darwin", CYRILLIC_VE, 2, PLAIN, "D"),
        ("linux", ord("&"), 10, PLAIN, "1"),  # French.
        ("win32", ord("-"), 7, PLAIN, "6"),
        ("darwin", 0xC0, 29, PLAIN, "0"),
        ("linux", ord("'"), 25, PLAIN, "W"),  # Hebrew.
        ("win32", ord("'"), 17, PLAIN, "W"),
        ("linux", ord(","), 25, PLAIN, ""),  # Dvorak has its W elsewhere.
        ("linux", ord("E"), 40, PLAIN, "E"),  # Dvorak has its D elsewhere.
        ("linux", DOTLESS_I, 27, PLAIN, ""),  # And Turkish its R.
        ("linux", ord("!"), 10, SHIFT, ""),
        ("darwin", Qt.Key.Key_F1, 0, PLAIN, ""),
    ],
)
def test_a_key_goes_by_its_place_only_where_the_layout_lacks_it(
    platform, key, code, modifiers, meant
):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, code, code, 0)
    assert latin_key(event, platform) == meant
