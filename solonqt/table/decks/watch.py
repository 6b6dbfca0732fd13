"""Notices when the deck or a picture in use has changed or gone."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from solonqt.table.decks.kept import Kind
from solonqt.table.decks.loader import Loader
from solonqt.table.layout.look import Look

_KINDS = {"face": Kind.DECK, "back": Kind.PICTURE, "felt": Kind.PICTURE}  # By field of a Look.


class LookWatch(QObject):
    redrawn = Signal()  # What is kept has changed.
    lost = Signal(str, str)  # The field of the look that must be reset, and what to say.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: list[tuple[str, str]] = []
        self._loader = Loader(self)
        self._loader.redrawn.connect(self.redrawn)
        self._loader.loaded.connect(self._go_on)
        self._loader.refused.connect(self._report)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def check(self, look: Look) -> None:
        """Replaces any check that is under way."""
        chosen = ((field, getattr(look, field)) for field in _KINDS)
        self._waiting = [(field, path) for field, path in chosen if Path(path).is_absolute()]
        self._loader.in_use = tuple(path for _, path in self._waiting)
        self._load()

    def _load(self) -> None:
        self._loader.cancel()
        if self._waiting:
            field, path = self._waiting[0]
            self._loader.load(_KINDS[field], path)

    def _go_on(self) -> None:
        del self._waiting[0]
        self._load()

    def _report(self, path: str, cause: str) -> None:
        field = self._waiting[0][0]
        if field == "face":
            text = self.tr("Your deck cannot be used, so the usual cards are back. {cause}")
        else:
            text = self.tr("Your picture cannot be used, so the usual one is back. {cause}")
        self._go_on()
        self.lost.emit(field, text.format(cause=cause))
