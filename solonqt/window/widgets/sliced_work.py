"""Does long work a slice at a time, so that the window lives however long the history is."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QDialog, QProgressDialog

from solonqt.storage.slices import Work

_T = TypeVar("_T")
_SLICE_MS = 25
_STEPS_AT_ONCE = 6  # Enough for an ordinary history, whose dialog so opens already filled in.
translate = QCoreApplication.translate


class SlicedWork(QObject):
    """One piece of work at a time. It is dropped when the dialog closes."""

    def __init__(self, dialog: QDialog) -> None:
        super().__init__(dialog)
        self._job: tuple[Work[Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work_a_little)
        dialog.finished.connect(self.stop)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Work[_T], done: Callable[[_T], object]) -> None:
        self.start_soon(work, done)
        for _ in range(_STEPS_AT_ONCE):
            if not self._step():
                break

    def start_soon(self, work: Work[_T], done: Callable[[_T], object]) -> None:
        """Nothing is done before the caller returns to the event loop."""
        self.stop()
        self._job = (work, done)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        job, self._job = self._job, None
        if job:
            job[0].close()

    def _work_a_little(self) -> None:
        deadline = QDeadlineTimer(_SLICE_MS)
        while self._step() and not deadline.hasExpired():
            pass
        # A screen reader asks dozens of questions in turn, and each would wait for a whole slice.
        if self.busy and QAccessible.isActive():
            self._timer.start(_SLICE_MS)

    def _step(self) -> bool:
        """False once the work has ended."""
        if self._job is None:
            return False
        work, done = self._job
        try:
            next(work)
        except StopIteration as end:
            self.stop()
            done(end.value)
            return False
        return True


def prepare(parent: QDialog, work: Work[_T], done: Callable[[_T], object]) -> None:
    """Do `work`. If that takes a while, the player is told so, and may cancel it."""
    text = translate("Slices", "Going through your past games...")
    box = QProgressDialog(text, translate("Slices", "Cancel"), 0, 0, parent)
    box.setWindowTitle("SolonQt")
    box.setWindowModality(Qt.WindowModality.WindowModal)
    box.reset()  # Or it would show itself after four seconds.
    slices = SlicedWork(box)

    def end() -> None:
        slices.stop()
        box.hide()
        box.deleteLater()

    def finish(outcome: _T) -> None:
        end()
        done(outcome)

    box.canceled.connect(end)
    parent.finished.connect(slices.stop)
    slices.start(work, finish)
    if slices.busy:
        box.show()
