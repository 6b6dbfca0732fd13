"""Games that come and go as files and as text."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from solonqt.records import Reading, RecordError, read_file, read_record, write_record
from solonqt.session.session import Session
from solonqt.text.translation import sentence, translated
from solonqt.window.controllers.game_flow import GameFlow
from solonqt.window.widgets.drops import files_in
from solonqt.window.widgets.messages import choose_files, inform, save_file, warn


class GameFiles(QObject):
    cards_offered = Signal(list)  # The paths of Report Cards, which are no games.

    def __init__(
        self, session: Session, flow: GameFlow, announce: Callable[[str], None], window: QWidget
    ) -> None:
        super().__init__(window)
        self._session, self._flow, self._announce, self._window = session, flow, announce, window

    def open_file(self, path: Path, *, from_outside: bool = False) -> None:
        if self._offer_cards([path]):
            return
        failure = self.tr("The file {file} cannot be opened.").format(file=path)
        self._open(lambda: read_file(path), failure, from_outside)

    def open_text(self, text: str) -> None:
        self._open(lambda: read_record(text), self.tr("That text is not a playable game."), False)

    def deal_from_command_line(self, record: str) -> None:
        try:
            history = read_record(record).attempt.history
        except RecordError as error:
            warn(self._window, sentence(error.phrase))
        else:
            self._session.deal_from_command_line(history)

    def paste(self) -> None:
        self.open_data(QApplication.clipboard().mimeData())

    def open_data(self, data: QMimeData | None) -> None:
        """What was pasted or dropped: a file, or a record's text."""
        files = files_in(data) if data else []
        if files and self._offer_cards(files):
            return
        if len(files) > 1:
            warn(self._window, self.tr("Only one game can be opened at a time."))
        elif files:
            self.open_file(files[0])
        elif data and data.text().strip():
            self.open_text(data.text())
        else:
            warn(self._window, self.tr("There is no text to read a game from."))

    def _offer_cards(self, paths: list[Path]) -> bool:
        from solonqt.results.fame.card_file import SUFFIX

        are_cards = all(path.suffix.lower() == SUFFIX for path in paths)
        if are_cards:
            self.cards_offered.emit(paths)
        return are_cards

    def _open(self, read: Callable[[], Reading], failure: str, from_outside: bool) -> None:
        try:
            record, warnings = read()
        except RecordError as error:
            warn(self._window, f"{failure}\n\n{sentence(error.phrase)}")
            return

        def take_up() -> None:
            self._session.open(record, from_outside=from_outside)
            if warnings and not from_outside:
                opened = self.tr("The game was opened, but not all of its text was understood:")
                inform(self._window, "\n".join([opened, "", *map(sentence, warnings)]))
            elif warnings:
                self._announce("; ".join(map(translated, warnings)))

        if not from_outside and self._session.would_give_up(record):
            self._flow.replacing(record.game, take_up)
        else:
            take_up()

    def choose_file(self) -> None:
        kinds = [self.tr("Games and boards (*.solon *.txt)"), self.tr("All files (*)")]
        choose_files(
            self._window, self.tr("Open Game"), kinds, lambda paths: self.open_file(paths[0])
        )

    def save(self) -> None:
        history = self._session.history
        save_file(
            self._window,
            self.tr("Save Game As"),
            self.tr("SolonQt games (*.solon)"),
            f"{history.rules.name}-{history.deal or 'game'}.solon",
            lambda: write_record(self._session.attempt).encode(),
            lambda path: self._announce(self.tr("Saved as {file}.").format(file=path.name)),
        )

    def copy(self) -> None:
        QApplication.clipboard().setText(write_record(self._session.attempt))
        self._announce(self.tr("The game is on the clipboard, ready to paste."))
