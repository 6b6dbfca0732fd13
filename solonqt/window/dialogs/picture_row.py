"""Makes a list widget into one row of captioned pictures."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem


def fill_row(view: QListWidget, choices: Sequence[tuple[str, QPixmap]], width: int) -> None:
    """The pictures are of one size, and each has room for two lines under it."""
    size = choices[0][1].deviceIndependentSize().toSize()
    frame = 2 * view.frameWidth()
    cell = QSize((width - frame) // len(choices), size.height() + 2 * view.fontMetrics().height())
    cell += QSize(0, 10)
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
