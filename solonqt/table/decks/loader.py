"""Has a deck or a picture drawn by a child process, while the window stays alive."""

import pickle
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QProcess, QTimer, Signal

from solonqt.core.phrase import Phrase
from solonqt.paths import own_command
from solonqt.table.decks.finding import KDE_INDEX, PICTURE_ENDINGS, PYSOL_CONFIG, plain_name
from solonqt.table.decks.kept import Kind, forget, kept
from solonqt.table.decks.process import STEP, STEPS_OF_A_DECK, Answer, Request
from solonqt.table.decks.refusal import DAMAGED, MOST_SECONDS, TOO_SLOW
from solonqt.text.translation import translated

translate = QCoreApplication.translate
_PATTERNS = " ".join(f"*{ending}" for ending in PICTURE_ENDINGS)


def picture_filter() -> str:
    return translate("Decks", "Pictures") + f" ({_PATTERNS})"


def deck_filter() -> str:
    return translate("Decks", "Any file of a deck") + f" ({_PATTERNS} {KDE_INDEX} {PYSOL_CONFIG})"


class Loader(QObject):
    """Holds one request at a time: a new one cancels the one before, which gets no answer."""

    # The paths are `object`, since Qt would spoil a name that is not UTF-8.
    loaded = Signal(object)  # The path by which `kept` now knows it.
    refused = Signal(object, str)  # The path that was asked for, and the cause in plain text.
    redrawn = Signal()  # Comes before `loaded`, unless the same was kept already.
    progressed = Signal(int)  # How much of a deck is drawn, in per cent.

    def __init__(self, parent: QObject | None = None, in_use: Iterable[str] = ()) -> None:
        """What was drawn from the paths `in_use` is never dropped to make room."""
        super().__init__(parent)
        self.in_use = tuple(in_use)
        self._kind, self._path = Kind.DECK, ""
        self._process: QProcess | None = None
        self._output = b""
        self._patience = QTimer(self, singleShot=True, interval=MOST_SECONDS * 1000)
        self._patience.timeout.connect(lambda: self._give_up(TOO_SLOW))

    def load(self, kind: Kind, path: str) -> None:
        self.cancel()
        self._kind, self._path, self._output = kind, path, b""
        process = self._process = QProcess(self)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._listen)
        process.finished.connect(self._read)
        process.errorOccurred.connect(self._failed)
        self._patience.start()
        process.start(*own_command("--deck-process"))
        if process is self._process:  # It may have failed to start already.
            process.write(pickle.dumps(Request(kind, path, self.in_use)))
            process.closeWriteChannel()

    def cancel(self) -> None:
        if self._process:
            self._end_process()
            forget()  # It may have got as far as replacing a file.

    def _end_process(self) -> None:
        self._patience.stop()
        process, self._process = self._process, None
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(200)
            process.deleteLater()

    def _listen(self) -> None:
        assert self._process
        self._output += bytes(self._process.readAllStandardOutput().data())
        self._patience.start()
        steps = len(self._output) - len(self._output.lstrip(STEP))
        self.progressed.emit(min(100, 100 * steps // STEPS_OF_A_DECK))

    def _read(self) -> None:
        self._listen()
        try:
            answer: Answer = pickle.loads(self._output.lstrip(STEP))
        except (EOFError, pickle.UnpicklingError):
            self._give_up(DAMAGED)
            return
        self._end_process()
        if answer.refusal:
            self.refused.emit(self._path, translated(answer.refusal))
            return
        if answer.is_new or not kept(self._kind, answer.source):
            forget()
            self.redrawn.emit()
        self.loaded.emit(answer.source)

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._give_up(DAMAGED)

    def _give_up(self, cause: str) -> None:
        self.cancel()
        phrase = Phrase(cause, file=plain_name(Path(self._path).name), limit=MOST_SECONDS)
        self.refused.emit(self._path, translated(phrase))
