"""What the buttons of an ending do."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction

from solonqt.core.rules import Rules


class WaysOn(NamedTuple):
    deal: Callable[[], None]  # With no question: the ending is itself the question.
    play_challenge: Callable[[Rules, int, str], None]
    go_back: QAction
    review: QAction
    undo: QAction
    rewind: QAction
