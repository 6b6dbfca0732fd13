"""Puts the help window beside the game's, which moves over and narrows for it if need be."""

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtWidgets import QWidget

from solonqt.window.widgets.screen_fit import room_for

_NARROWEST_HELP, _NARROWEST_GAME = 590, 640
_GAP = 10  # For two window frames.


class SideBySide:
    def __init__(self, help_window: QWidget) -> None:
        self._help = help_window
        self._usual_size = help_window.size()
        self._game_was: tuple[QRect, Qt.WindowState] | None = None
        self._game_is = QRect()

    def arrange(self) -> None:
        """Call before the help shows."""
        window, parent = self._help, self._help.parentWidget()
        room = room_for(window)
        window.resize(self._usual_size.boundedTo(room.size()))
        if parent is None:
            return
        game = parent.window()
        least = max(_NARROWEST_HELP, window.minimumSizeHint().width())
        table = game.geometry()
        left, right = table.left() - room.left() - _GAP, room.right() - table.right() - _GAP
        if max(left, right) < least and not game.isFullScreen():
            width = min(table.width(), room.width() - least - _GAP)
            if width >= max(_NARROWEST_GAME, game.minimumSizeHint().width()):
                table = self._move_game(game, width, room)
                left, right = 0, room.right() - table.right() - _GAP
        width = (
            min(window.width(), max(left, right)) if max(left, right) >= least else window.width()
        )
        x = table.left() - _GAP - width if left > right else table.right() + 1 + _GAP
        x = max(room.left(), min(x, room.right() + 1 - width))
        y = max(room.top(), min(table.top(), room.bottom() + 1 - window.height()))
        window.setGeometry(x, y, width, window.height())

    def restore(self) -> None:
        """The game gets its room back, unless the player has resized it meanwhile."""
        was, self._game_was = self._game_was, None
        if was and (parent := self._help.parentWidget()):
            game = parent.window()
            if game.width() == self._game_is.width():
                game.setGeometry(was[0])
                game.setWindowState(was[1])

    def _move_game(self, game: QWidget, width: int, room: QRect) -> QRect:
        self._game_was = game.normalGeometry(), game.windowState()
        place = game.geometry() & room.marginsAdded(QMargins(room.width(), 0, room.width(), 0))
        self._game_is = QRect(room.left(), place.top(), width, place.height())
        game.setWindowState(Qt.WindowState.WindowNoState)
        game.setGeometry(self._game_is)
        return self._game_is
