"""A small picture of a game's table."""

from functools import lru_cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap

from solonqt.core.rules import Rules
from solonqt.table.layout.look import Look
from solonqt.table.scene.view import TableView

_SAMPLE_DEAL = 24
_DRAWN_SIZE = QSize(540, 360)  # Any smaller, and the table's lettering would crowd the cards.


@lru_cache(maxsize=24)
def table_picture(game: type[Rules], look: Look, width: int, ratio: float) -> QPixmap:
    """It is two thirds as high as it is wide."""
    rules = game()
    view = TableView(rules, rules.deal(_SAMPLE_DEAL), look)
    view.shows_keys = False
    view.resize(_DRAWN_SIZE)
    smooth = Qt.TransformationMode.SmoothTransformation
    picture = view.grab().scaledToWidth(round(width * ratio), smooth)
    picture.setDevicePixelRatio(ratio)
    view.deleteLater()
    return picture
