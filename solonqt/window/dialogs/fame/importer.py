"""Takes Report Card files into the Hall of Fame, a little at a time so that the window lives."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QPlainTextEdit,
    QProgressBar,
    QWidget,
)

from solonqt.core.phrase import Phrase, plural
from solonqt.records.errors import printable
from solonqt.results.fame.admission import DuplicateFilter, replay_claim
from solonqt.results.fame.card_file import CardError, CardFile, read_report
from solonqt.results.wins import Win
from solonqt.storage.past_games import PastGames
from solonqt.storage.slices import Work
from solonqt.text.translation import translated
from solonqt.window.widgets.dialog_fitting import suit_font_and_screen
from solonqt.window.widgets.forms import load_form
from solonqt.window.widgets.sliced_work import SlicedWork

_LISTED = 20  # Of a card's admitted wins, and again of its refused ones.
_INDENT = "    "


class ImportDialog(QDialog):
    admitted = Signal(object)  # The new wins, once the import has ended or been stopped.

    status: QLabel
    progress: QProgressBar
    report: QPlainTextEdit
    buttons: QDialogButtonBox

    def __init__(self, paths: list[Path], past: PastGames, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("import_cards", self)
        suit_font_and_screen(self)
        self._store = past.admitted
        self._new: list[Win] = []
        self.working = True
        self._slices = SlicedWork(self)
        self._slices.start_soon(self._take_files(paths, past), lambda _: self._end())
        self.finished.connect(self._end)

    def _end(self) -> None:
        if not self.working:
            return
        self.working = False
        text = self.tr("Wins admitted: {count}.").format(count=len(self._new))
        if self._new and not self._store.add(self._new):
            #: "They" are the wins that were admitted, however many.
            text += " " + self.tr("They cannot be saved, and last only until the Hall is closed.")
        self.status.setText(text)
        self.progress.hide()
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)
        self.buttons.buttons()[0].setFocus()
        self.admitted.emit(self._new)

    def _take_files(self, paths: list[Path], past: PastGames) -> Work[None]:
        duplicates = yield from past.known_wins()
        for path in paths:
            lines = [printable(path.name)]
            try:
                card = read_report(path)
            except CardError as error:
                lines.append(self.tr("Refused: {reason}.").format(reason=translated(error.phrase)))
            else:
                yield from self._take_card(card, duplicates, lines)
            self.report.appendPlainText(f"\n{_INDENT}".join(lines) + "\n")
            yield
        self.report.moveCursor(QTextCursor.MoveOperation.Start)

    def _take_card(
        self, card: CardFile, duplicates: DuplicateFilter, lines: list[str]
    ) -> Work[None]:
        self.status.setText(self.tr("Replaying the wins of {name}...").format(name=card.name))
        self.progress.setRange(0, len(card.claims))
        admitted, refused = [], []
        for number, claim in enumerate(card.claims, 1):
            win = replay_claim(card.name, claim)
            if isinstance(win, Phrase):
                text = self.tr("Refused win {number}: {reason}")
                refused.append(text.format(number=number, reason=translated(win)))
            elif duplicates.is_new(win):
                self._new.append(win)
                text = self.tr("Admitted {game} #{deal}")
                admitted.append(text.format(game=translated(win.rules.title), deal=win.deal))
            self.progress.setValue(number)
            yield
        known = len(card.claims) - len(admitted) - len(refused)
        #: Numbers of wins. If your grammar depends on them, write "admitted: 3".
        text = self.tr("{name}: {admitted} admitted, {known} already here, {refused} refused")
        counts = {"admitted": len(admitted), "known": known, "refused": len(refused)}
        lines += [text.format(name=card.name, **counts), *self._few(refused), *self._few(admitted)]

    def _few(self, lines: list[str]) -> list[str]:
        if len(lines) <= _LISTED:
            return lines
        #: More wins than are listed.
        more = plural("ImportDialog", "...and %n more", "", len(lines) - _LISTED)
        return [*lines[:_LISTED], translated(more)]
