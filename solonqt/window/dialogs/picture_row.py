"""Makes a list widget into one row of captioned pictures."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

_PADDING = 10


def fill_row(view: QListWidget, choices: Sequence[tuple[str, QPixmap]], width: int) -> None:
    """The pictures are of one size. A large font makes the row wider than `width`."""
    size = choices[0][1].deviceIndependentSize().toSize()
    frame = 2 * view.frameWidth()
    metrics = view.fontMetrics()
    words = (word for caption, _ in choices for word in caption.split())
    across = max(
        (width - frame) // len(choices), max(map(metrics.horizontalAdvance, words)) + _PADDING
    )
    widest = max(metrics.horizontalAdvance(caption) for caption, _ in choices)
    lines = 1 if widest + _PADDING <= across else 2
    cell = QSize(across, size.height() + lines * metrics.height() + _PADDING)
    width = max(width, across * len(choices) + frame)
    view.clear()
    view.setIconSize(size)
    view.setGridSize(cell)
    view.setWordWrap(True)
    view.setWrapping(False)
    view.setFixedSize(width, cell.height() + frame)
    for caption, picture in choices:
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # Untinted, or its colour would lie.
        QListWidgetItem(icon, caption, view).setSizeHint(cell)
