"""Everything that is stored for one player."""

from pathlib import Path

from solonqt.services.folder import Folder, default_locations
from solonqt.services.ledger import Ledger
from solonqt.services.preferences import Preferences
from solonqt.services.saves import Saves
from solonqt.services.settings import Settings


class Profile:
    def __init__(self, home: Path | None = None, *, read_only: bool = False) -> None:
        records, settings = (home, home / "solonqt.ini") if home else default_locations()
        self.folder = Folder(records, read_only=read_only)
        self.settings = Settings(settings, self.folder)
        self.preferences = Preferences(self.settings)
        self.ledger = Ledger(self.folder, self.settings)
        self.saves = Saves(self.folder)
