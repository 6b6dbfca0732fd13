"""Games that come and go as files and as text."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QApplication

from solonqt.records import Reading, RecordError, read_file, read_record, write_record
from solonqt.text.translation import sentence, translated
from solonqt.window.desk import Desk
from solonqt.window.menus.commands import on
from solonqt.window.menus.game_flow import GameFlow
from solonqt.window.widgets.drops import files_in
from solonqt.window.widgets.messages import choose_files, inform, save_file, warn


class Records(QObject):
    cards_offered = Signal(list)  # The paths of Report Cards, which are no games.

    def __init__(self, desk: Desk, flow: GameFlow) -> None:
        super().__init__(desk.window)
        self._desk, self._session, self._flow = desk, desk.session, flow
        on(desk.commands.open_record, self._choose_file)
        on(desk.commands.save_record, self._save)
        on(desk.commands.copy_record, self._copy)
        on(desk.commands.paste_record, lambda: self.open_data(QApplication.clipboard().mimeData()))

    def open_file(self, path: Path, *, asking: bool = True) -> None:
        if self._offer_cards([path]):
            return
        failure = self.tr("The file {file} cannot be opened.").format(file=path)
        self._open(lambda: read_file(path), failure, asking)

    def open_text(self, text: str, *, asking: bool = True) -> None:
        self._open(lambda: read_record(text), self.tr("That text is not a playable game."), asking)

    def open_data(self, data: QMimeData | None) -> None:
        """What was pasted or dropped: a file, or a record's text."""
        files = files_in(data) if data else []
        if files and self._offer_cards(files):
            return
        if len(files) > 1:
            warn(self._desk.window, self.tr("Only one game can be opened at a time."))
        elif files:
            self.open_file(files[0])
        elif data and data.text().strip():
            self.open_text(data.text())
        else:
            warn(self._desk.window, self.tr("There is no text to read a game from."))

    def _offer_cards(self, paths: list[Path]) -> bool:
        from solonqt.results.fame.card_file import SUFFIX

        are_cards = all(path.suffix.lower() == SUFFIX for path in paths)
        if are_cards:
            self.cards_offered.emit(paths)
        return are_cards

    def _open(self, read: Callable[[], Reading], failure: str, asking: bool) -> None:
        try:
            record, warnings = read()
        except RecordError as error:
            warn(self._desk.window, f"{failure}\n\n{sentence(error.phrase)}")
            return

        def take_up() -> None:
            self._session.open(record)
            if warnings and asking:
                opened = self.tr("The game was opened, but not all of its text was understood:")
                inform(self._desk.window, "\n".join([opened, "", *map(sentence, warnings)]))
            elif warnings:
                self._desk.announce("; ".join(map(translated, warnings)))

        if asking and not self._session.is_own(record):
            self._flow.replacing(record.history.rules.name, take_up)
        else:
            take_up()

    def _kind(self) -> str:
        return self.tr("SolonQt games (*.solon)")

    def _choose_file(self) -> None:
        kinds = [self._kind(), self.tr("All files (*)")]
        choose_files(
            self._desk.window, self.tr("Open Game"), kinds, lambda paths: self.open_file(paths[0])
        )

    def _save(self) -> None:
        history = self._session.history
        save_file(
            self._desk.window,
            self.tr("Save Game As"),
            self._kind(),
            f"{history.rules.name}-{history.deal}.solon",
            lambda: write_record(self._session.attempt).encode(),
            lambda path: self._desk.announce(self.tr("Saved as {file}.").format(file=path.name)),
        )

    def _copy(self) -> None:
        QApplication.clipboard().setText(write_record(self._session.attempt))
        self._desk.announce(self.tr("The game is on the clipboard, ready to paste."))
