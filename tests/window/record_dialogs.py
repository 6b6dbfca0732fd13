"""What a player sees and does in the statistics, the Report Card and the Hall of Fame."""

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from solonqt.window.widgets.printing import NEEDS_A_PRINTER

needs_qts_print_dialog = pytest.mark.skipif(NEEDS_A_PRINTER, reason="The system has its own.")


def shown(qtbot, dialog):
    # qtbot's own reference is weak. Were a message box's callback the last to hold the dialog,
    # deleting the box would delete its parent under it.
    qtbot.addWidget(dialog, before_close_func=lambda _: dialog)
    dialog.show()
    return dialog


def column(view, title):
    model = view.model()
    titles = [
        model.headerData(n, view.horizontalHeader().orientation()).strip()
        for n in range(model.columnCount())
    ]
    return [model.index(row, titles.index(title)).data() for row in range(model.rowCount())]


def cut_off(view):
    """The texts that do not fit their cells."""
    model = view.model()
    cells = [model.index(r, c) for r in range(model.rowCount()) for c in range(model.columnCount())]
    wraps = view.rowHeight(0) > 2 * view.fontMetrics().height()
    return [
        cell.data()
        for cell in cells
        if cell.data()
        and view.fontMetrics().horizontalAdvance(cell.data()) + 6
        > view.columnWidth(cell.column()) * (1 + wraps * (" " in cell.data()))
    ]


def choose(box, text):
    assert box.findText(text) >= 0
    box.setCurrentText(text)


def child(parent, kind=QMessageBox):
    [found] = [widget for widget in parent.findChildren(kind) if widget.isVisible()]
    return found


def pick_file(parent, path):
    dialog = child(parent, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    return path
