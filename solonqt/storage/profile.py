"""Everything that is stored for one player."""

from pathlib import Path

from solonqt.storage.folder import Folder, default_locations
from solonqt.storage.ledger import Ledger
from solonqt.storage.preferences import Preferences
from solonqt.storage.saves import Saves
from solonqt.storage.settings import Settings


class Profile:
    def __init__(self, home: Path | None = None, *, read_only: bool = False) -> None:
        records, settings = (home, home / "solonqt.ini") if home else default_locations()
        self.folder = Folder(records, read_only=read_only)
        self.settings = Settings(settings, self.folder)
        self.preferences = Preferences(self.settings)
        self.ledger = Ledger(self.folder, self.settings)
        self.saves = Saves(self.folder)
