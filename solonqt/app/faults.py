"""What happens on an unexpected exception: it is logged, the game is saved, the player is told."""

from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from solonqt.app.error_log import ErrorLog
from solonqt.session.session import Session


class FaultReporter(QObject):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.session: Session | None = None
        self._log = ErrorLog(folder, self)
        self._showing = False

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`."""
        import traceback

        details = "".join(traceback.format_exception(kind, error, trace))
        if self._showing:  # A fault that repeats with every frame must not bury the window.
            return
        self._showing = True
        lines = [self.tr("SolonQt ran into an unexpected error."), f"{kind.__name__}: {error}"]
        if self._save():
            lines.append(self.tr("Your game has been saved, and you can play on."))
        if self._log.write(details):
            lines.append(self.tr("The details are in the file {file}.").format(file=self._log.path))
        # Not from here, which may be the middle of a paint.
        QTimer.singleShot(0, self, lambda: self._show("\n\n".join(lines), details))

    def _save(self) -> bool:
        if self.session:
            with suppress(Exception):
                self.session.save()
                return not self.session.profile.folder.read_only
        return False

    def _show(self, text: str, details: str) -> None:
        from solonqt.window.widgets.messages import Button, Icon, message_box, present

        parent = QApplication.activeModalWidget() or QApplication.activeWindow()
        self._box = message_box(parent, Icon.Critical, text)
        self._box.setDetailedText(details)
        self._box.setStandardButtons(Button.Ok)
        self._box.finished.connect(lambda: setattr(self, "_showing", False))
        present(self._box)
