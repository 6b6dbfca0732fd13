"""Shows the system's print dialog. Qt's print support is slow to load, so import this late."""

import sys

from PySide6.QtCore import QCoreApplication
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from solonqt.window.widgets.messages import present, warn

translate = QCoreApplication.translate
# Windows and macOS have their own dialog, which Qt silently skips where there is no printer.
NEEDS_A_PRINTER = sys.platform in ("win32", "darwin")


def present_print_dialog(dialog: QPrintDialog) -> None:
    if NEEDS_A_PRINTER and dialog.printer().outputFormat() != QPrinter.OutputFormat.NativeFormat:
        warn(dialog.parentWidget(), translate("Printing", "No printer is installed."))
        dialog.deleteLater()
    else:
        present(dialog)
