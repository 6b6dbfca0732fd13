"""Lists that a finger scrolls."""

from PySide6.QtWidgets import QAbstractScrollArea, QScroller


def scroll_by_swiping(view: QAbstractScrollArea) -> None:
    """A drag of the mouse does it too, since Qt's gesture for touch alone swallows the taps."""
    QScroller.grabGesture(view.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture)
