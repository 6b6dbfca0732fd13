"""The one background process that runs the solver."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QProcess, Signal

from solonqt.coach.worker import Fault, Partial, Request, decode, encode
from solonqt.paths import own_command

_TRIES = 3  # For a request whose process keeps dying.


def _command() -> tuple[str, list[str]]:
    return own_command("--solver-process")


def _cause_of_death(process: QProcess) -> str:
    """Nothing if it left of its own accord, as it does when it has outgrown its memory."""
    if process.error() == QProcess.ProcessError.FailedToStart:
        return f"The solver's process could not start: {process.errorString()}\n"
    if process.exitStatus() == QProcess.ExitStatus.NormalExit and not process.exitCode():
        return ""
    output = bytes(process.readAllStandardError().data()).decode(errors="replace")
    return f"The solver's process ended with code {process.exitCode()}.\n{output}"


class SolverProcess(QObject):
    """Holds one request at a time: a new one cancels the one before, which gets no answer."""

    crashed = Signal(str)  # The details, for the log. The request may still be answered.
    failed = Signal()  # The request will get no answer.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._number = 0
        self._pending: tuple[Request, Callable[[Any], None]] | None = None
        self._progress: Callable[[Any], None] | None = None
        self._tries = 0

    @property
    def busy(self) -> bool:
        return self._pending is not None

    @property
    def pid(self) -> int:
        """0 while there is no process."""
        return self._process.processId() if self._process else 0

    def submit(
        self,
        task: str,
        arguments: tuple[Any, ...],
        done: Callable[[Any], None],
        progress: Callable[[Any], None] | None = None,
    ) -> None:
        self._progress = progress
        self._number += 1
        self._pending = (Request(self._number, task, arguments), done)
        self._tries = 0
        self._send()

    def cancel(self) -> None:
        if self._pending and self._process:
            self._process.write(encode(Request(0, "idle")))
        self._pending = None

    def close(self) -> None:
        self._pending = None
        if process := self._retire():
            process.kill()
            process.waitForFinished(1000)

    def _send(self) -> None:
        assert self._pending is not None
        self._tries += 1
        request = encode(self._pending[0])
        process = self._process
        if process is None:
            process = self._process = QProcess(self)
            process.setProcessChannelMode(QProcess.ProcessChannelMode.SeparateChannels)
            process.readyReadStandardOutput.connect(self._read)
            process.finished.connect(self._died)
            process.errorOccurred.connect(self._failed)
            process.start(*_command())
        if process is self._process:  # It may have failed to start already.
            process.write(request)

    def _read(self) -> None:
        while self._process and self._process.canReadLine():
            number, answer = decode(bytes(self._process.readLine().data()))
            if isinstance(answer, Fault):
                self.crashed.emit(answer.details)
            if not self._pending or number != self._pending[0].number:
                continue
            if isinstance(answer, Fault):
                self._fail()
            elif not isinstance(answer, Partial):
                self._answer(answer)
            elif self._progress:
                self._progress(answer.value)

    def _fail(self) -> None:
        self._pending = None
        self.failed.emit()

    def _answer(self, answer: object) -> None:
        assert self._pending is not None
        done, self._pending = self._pending[1], None
        done(answer)

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._died()

    def _died(self) -> None:
        process = self._retire()
        details = _cause_of_death(process) if process else ""
        if details:
            self.crashed.emit(details)
        if self._pending and self._tries < _TRIES:
            self._send()
        elif self._pending and details:
            self._fail()
        elif self._pending:
            self._answer(None)

    def _retire(self) -> QProcess | None:
        process, self._process = self._process, None
        if process:
            process.blockSignals(True)
            process.deleteLater()
        return process
