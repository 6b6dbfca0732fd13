"""Keeps a dialog on its screen, buttons and all, whatever the font and the language."""

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QVBoxLayout, QWidget

_FRAME = QMargins(4, 32, 4, 4)  # For the title bar, which is not known before a window shows.


def room_for(window: QWidget) -> QRect:
    return (window.parentWidget() or window).screen().availableGeometry().marginsRemoved(_FRAME)


def fit_screen(dialog: QWidget) -> None:
    """Call before showing it. If it cannot shrink enough, all but its last row scrolls."""
    layout, room = dialog.layout(), room_for(dialog).size()
    if not isinstance(layout, QVBoxLayout):
        return
    dialog.ensurePolished()
    is_fixed = layout.sizeConstraint() == QLayout.SizeConstraint.SetFixedSize
    least = layout.totalSizeHint() if is_fixed else layout.totalMinimumSize()
    sized = dialog.testAttribute(Qt.WidgetAttribute.WA_Resized) and not is_fixed
    wanted = (dialog.size() if sized else layout.totalSizeHint()).expandedTo(least).boundedTo(room)
    if layout.hasHeightForWidth():
        least.setHeight(max(least.height(), layout.totalMinimumHeightForWidth(wanted.width())))
    if least.width() > room.width() or least.height() > room.height():
        bar = _scroll_body(dialog, layout).verticalScrollBar().sizeHint().width()
        least += QSize(bar, bar)
    dialog.resize(wanted.expandedTo(least).boundedTo(room))


def _scroll_body(dialog: QWidget, layout: QVBoxLayout) -> QScrollArea:
    area = QScrollArea(dialog)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(body := QWidget())
    inside = QVBoxLayout(body)
    inside.setContentsMargins(0, 0, 0, 0)
    inside.setSpacing(layout.spacing())
    focused = dialog.focusWidget()
    while layout.count() > 1:
        stretch, item = layout.stretch(0), layout.takeAt(0)
        assert item is not None
        if widget := item.widget():
            inside.addWidget(widget, stretch)
        elif part := item.layout():
            inside.addLayout(part, stretch)
        else:
            inside.addItem(item)
    layout.insertWidget(0, area, 1)
    layout.setSizeConstraint(QLayout.SizeConstraint.SetDefaultConstraint)
    dialog.setMinimumSize(0, 0)
    if focused:
        focused.setFocus()
    return area
