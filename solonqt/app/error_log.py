"""errors.log, in the player's folder."""

import sys
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject

from solonqt.version import __version__

_LONGEST_LOG = 2**20


class ErrorLog(QObject):
    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.path = folder / "errors.log"

    def write(self, details: str) -> bool:
        """To standard error too. False if the file cannot be written."""
        if sys.stderr:
            print(details, end="", file=sys.stderr)
        try:
            if self.path.exists() and self.path.stat().st_size > _LONGEST_LOG:
                self.path.replace(self.path.with_suffix(".old.log"))
            with self.path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} SolonQt {__version__}\n{details}\n")
        except OSError:
            return False
        return True
