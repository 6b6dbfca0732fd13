"""What happens on an unexpected exception: it is logged, the game is saved, the player is told."""

import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from solonqt.session.session import Session
from solonqt.version import __version__
from solonqt.window.widgets.messages import message_box, present

_LONGEST_LOG = 2**20


class FaultReporter(QObject):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.session: Session | None = None
        self._log = folder / "errors.log"
        self._showing = False

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`."""
        import traceback

        details = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:
            print(details, end="", file=sys.stderr)
        if self._showing:  # A fault that repeats with every frame must not bury the window.
            return
        self._showing = True
        lines = [self.tr("SolonQt ran into an unexpected error."), f"{kind.__name__}: {error}"]
        if self._save():
            lines.append(self.tr("Your game has been saved, and you can play on."))
        if self._write_log(details):
            lines.append(self.tr("The details are in the file {file}.").format(file=self._log))
        # Not from here, which may be the middle of a paint.
        QTimer.singleShot(0, self, lambda: self._show("\n\n".join(lines), details))

    def _save(self) -> bool:
        if self.session:
            with suppress(Exception):
                self.session.save()
                return not self.session.profile.folder.read_only
        return False

    def _write_log(self, details: str) -> bool:
        try:
            if self._log.exists() and self._log.stat().st_size > _LONGEST_LOG:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} SolonQt {__version__}\n{details}\n")
        except OSError:
            return False
        return True

    def _show(self, text: str, details: str) -> None:
        parent = QApplication.activeModalWidget() or QApplication.activeWindow()
        self._box = message_box(parent, QMessageBox.Icon.Critical, text)
        self._box.setDetailedText(details)
        self._box.setStandardButtons(QMessageBox.StandardButton.Ok)
        self._box.finished.connect(lambda: setattr(self, "_showing", False))
        present(self._box)
