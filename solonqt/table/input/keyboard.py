"""Sorts each key press among typed moves, the cursor and the commands."""

from PySide6.QtCore import QKeyCombination, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from solonqt.table.input.cursor import Cursor
from solonqt.table.input.hand import Hand
from solonqt.table.input.typed_move import TypedMove

_COMMAND_LETTERS = "DUPAHWL"
_SIZE_KEYS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Keyboard(QObject):
    commanded = Signal(str)  # One of the command letters.
    zoomed = Signal(int)  # 1 for larger cards, -1 for smaller ones.
    cancelled = Signal()  # Backspace or Space took back what had been begun.

    def __init__(self, typed: TypedMove, cursor: Cursor, hand: Hand, table: QWidget) -> None:
        super().__init__(table)
        self._typed, self._cursor, self._hand, self._table = typed, cursor, hand, table

    def press(self, key: int, character: str) -> bool:
        """False if the key means nothing here."""
        typed = self._typed
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or (
            key == Qt.Key.Key_Space and typed.entry
        ):
            typed.confirm()
        elif key == Qt.Key.Key_Backspace:
            if self._hand.put_back() or typed.source or typed.entry:
                self.cancelled.emit()
            typed.erase()
        elif key in _ARROWS:
            typed.clear()
            self._cursor.step(*_ARROWS[key])
        elif key == Qt.Key.Key_Space:
            typed.clear()
            if self._hand.held == self._cursor.spot:
                self.cancelled.emit()
            self._cursor.press()
        elif character:
            self._type(character)
        elif key in _SIZE_KEYS and not (typed.source or typed.entry):  # A typist may type 3-5.
            self.zoomed.emit(_SIZE_KEYS[key])
        else:
            return False
        return True

    def press_shortcut(self, event: QKeyEvent, character: str) -> bool:
        """Qt finds no Ctrl+Z where no Latin layout is installed, so look for it by its place."""
        if event.key() in _SIZE_KEYS and not character:
            self.zoomed.emit(_SIZE_KEYS[event.key()])
            return True
        if not character or event.key() == ord(character):
            return False
        wanted = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(character))))
        for action in self._table.window().findChildren(QAction):
            if action.isEnabled() and wanted in action.shortcuts():
                action.trigger()
                return True
        return False

    def _type(self, character: str) -> None:
        self._hand.put_back()
        if self._typed.type(character):
            return
        self._typed.confirm()
        if character in _COMMAND_LETTERS:
            self._typed.clear()
            self.commanded.emit(character)
