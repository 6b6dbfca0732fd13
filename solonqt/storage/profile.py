"""Everything that is stored for one player."""

from collections.abc import Callable
from pathlib import Path

from solonqt.storage.files import clear_leftovers
from solonqt.storage.folder import Folder, default_locations
from solonqt.storage.ledger import Ledger
from solonqt.storage.lookups import Revealed
from solonqt.storage.preferences import Preferences
from solonqt.storage.saves import Saves
from solonqt.storage.settings import Settings


class Profile:
    def __init__(
        self,
        home: Path | None = None,
        *,
        read_only: bool = False,
        claim: Callable[[], bool] | None = None,
    ) -> None:
        """`claim` is asked before each write, and is False if another window has the profile."""
        records, settings = (home, home / "solonqt.ini") if home else default_locations()
        self.folder = Folder(records, read_only=read_only, claim=claim)
        self.settings = Settings(settings, self.folder)
        self.folder.raise_format = self.settings.raise_format
        self.preferences = Preferences(self.settings)
        self.ledger = Ledger(self.folder, self.settings)
        self.saves = Saves(self.folder)
        self.revealed = Revealed(self.folder, self.ledger.history, self.saves)
        if self.folder.may_write(records):
            for folder in {settings.parent, records, records / "parked", records / "aside"}:
                clear_leftovers(folder)
