"""Two small files that answer at once what would take a search of the whole history."""

from collections.abc import Iterable
from itertools import starmap
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from solonqt.play.attempt import Aid
from solonqt.play.history import History
from solonqt.results.history_lines import Charge
from solonqt.results.result import Result
from solonqt.storage.folder import Folder
from solonqt.storage.history_file import HistoryFile
from solonqt.storage.migrations import aids_by_deal
from solonqt.storage.saves import Saves

_HEADING = "# format 3: game, deal, what the coach revealed"
translate = QCoreApplication.translate


class _LineSet:
    """Lines that are only ever added to. They are searched as bytes, and so cost little memory."""

    def __init__(self, folder: Folder, path: Path) -> None:
        self.path = path
        self._folder = folder
        data = folder.read(path)
        self.data = b"\n" + (data or b"").replace(b"\r", b"")
        self.damaged = b"\0" in self.data or not self.data.isascii() or self.data[-1:] != b"\n"
        self._unwritten = b""
        self._rewrite = False

    def add(self, line: str) -> None:
        data = _encoded(line) + b"\n"
        self.data += data
        self._unwritten += data

    def rebuild(self, lines: Iterable[str]) -> None:
        """Keep the sound lines, and add these."""
        sound = (line for line in self.data.split(b"\n")[:-1] if line.isascii() and 0 not in line)
        every = dict.fromkeys([*sound, *map(_encoded, lines)])
        self.data = b"\n" + b"".join(line + b"\n" for line in every if line)
        self._rewrite = True
        self.save()

    def save(self) -> None:
        if self._rewrite:
            if self._folder.write(self.path, self.data[1:]):
                self._rewrite, self._unwritten = False, b""
        elif self._unwritten and self._folder.append(self.path, self._unwritten):
            self._unwritten = b""


class CountedAttempts:
    """The id of every attempt that has had its result or its charge."""

    def __init__(self, folder: Folder, history: HistoryFile, latest: Iterable[str]) -> None:
        """If any of the `latest` ids is missing, the file has fallen behind the history."""
        self._lines = _LineSet(folder, folder.path / "counted.txt")
        self._answers: dict[str, bool] = {}  # The game in play is asked about at every move.
        latest = list(latest)
        if self._lines.damaged or not all(map(self._search, latest)):
            ids = history.pick(lambda each: each.id if isinstance(each, Result | Charge) else None)
            self._lines.rebuild([*ids, *latest])

    def __contains__(self, attempt_id: str) -> bool:
        if attempt_id not in self._answers:
            self._answers[attempt_id] = self._search(attempt_id)
        return self._answers[attempt_id]

    def add(self, attempt_id: str) -> None:
        self._answers[attempt_id] = True
        self._lines.add(attempt_id)

    def save(self) -> None:
        self._lines.save()

    def _search(self, attempt_id: str) -> bool:
        return not attempt_id or self._lines.data.rfind(b"\n%b\n" % _encoded(attempt_id)) >= 0


class Revealed:
    """What the coach has given away about each deal, under any options."""

    def __init__(self, folder: Folder, history: HistoryFile, saves: Saves) -> None:
        self._folder, self._history, self._saves = folder, history, saves
        self._loaded: _LineSet | None = None

    def aids(self, history: History) -> set[str]:
        lines = self.load()
        lines.save()  # A full disk may have held something back.
        aids: set[str] = set()
        for name in {_deal_name(history), _cards_name(history)}:
            for rest in lines.data.split(b"\n%b " % name.encode())[1:]:
                aids.update(rest.partition(b"\n")[0].decode().split())
        return aids

    def add(self, history: History, aids: Iterable[str]) -> None:
        if new := _given_away(aids) - self.aids(history):
            self.load().add(" ".join([_deal_name(history), *sorted(new)]))
            self.load().save()

    def load(self) -> _LineSet:
        if self._loaded is None:
            lines = self._loaded = _LineSet(self._folder, self._folder.path / "revealed.txt")
            if lines.damaged:
                outcome = translate("Revealed", "All that could be read from it has been kept.")
                self._folder.keep_damaged(lines.path, outcome)
            if lines.damaged or f"\n{_HEADING}\n".encode() not in lines.data:
                found = aids_by_deal(self._history, self._saves.all_games())
                lines.rebuild([*filter(None, starmap(_revealed_line, found)), _HEADING])
        return self._loaded


def _deal_name(history: History) -> str:
    return f"{history.rules.name} {history.deal}" if history.deal else _cards_name(history)


def _cards_name(history: History) -> str:
    """A pack may hold the very cards of a numbered deal."""
    cards = "".join(str(card) for pile in history.opening.piles for card in pile.cards)
    return f"{history.rules.name} {cards}"


def _revealed_line(game: str, deal: int, aids: Iterable[str]) -> str:
    revealed = sorted(_given_away(aids))
    return " ".join([game, str(deal), *revealed]) if deal and revealed else ""


def _given_away(aids: Iterable[str]) -> set[str]:
    """A deal that the coach once finished can still be the player's win, though an aided one."""
    return {Aid.SHOW_ME if aid == Aid.COACH_FINISHED else aid for aid in aids} - {Aid.UNDO}


def _encoded(text: str) -> bytes:
    return text.encode("unicode_escape")
