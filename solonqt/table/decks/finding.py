"""Finds the decks of KDE, Aisleriot and PySolFC, and the files of any deck. It draws nothing."""

import os
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QStandardPaths

from solonqt.core.cards import Card
from solonqt.records.decoding import decode
from solonqt.records.errors import RecordError
from solonqt.table.decks import names
from solonqt.table.decks.refusal import NOT_FRENCH, Refusal

SVG_ENDINGS = (".svg", ".svgz")
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".ppm", *SVG_ENDINGS)
KDE_INDEX, PYSOL_CONFIG = "index.desktop", "config.txt"
_LONGEST_DESCRIPTION = 64_000  # In bytes.
_LONGEST_NAME = 60
_MOST_FILES, _DEEPEST = 5000, 3  # How much of a folder is searched.
_FRENCH = "1"  # PySolFC's type for the usual 52 cards.


class Deck(NamedTuple):
    name: str
    path: str


class DeckFiles(NamedTuple):
    name: str
    sheet: Path | None  # One SVG with every card.
    faces: dict[Card, Path]  # Or else a picture of each.
    back: Path | None = None

    def all(self) -> list[Path]:
        return [file for file in (self.sheet, *self.faces.values(), self.back) if file]


def find_decks() -> list[Deck]:
    """In the order of their names, each of which ends with its program's."""
    decks: dict[str, Deck] = {}
    for program, path in _candidates():
        with suppress(OSError, Refusal):
            if name := _found_name(program, path):
                label = f"{name} ({program})"
                decks.setdefault(os.path.realpath(path), Deck(label, str(path)))
    return sorted(decks.values(), key=lambda deck: deck.name.casefold())


def deck_at(chosen: Path) -> Path:
    """The deck that a player means by choosing any file of it."""
    if not chosen.is_file():
        return chosen
    folder = chosen.parent
    if chosen.suffix.lower() in SVG_ENDINGS and not _is_one_card(chosen):
        kde = _kde_deck(folder)
        return folder if kde and kde.sheet == chosen else chosen
    return folder.parent if re.fullmatch(names.SUIT, folder.name.lower()) else folder


def files_of(deck: Path) -> DeckFiles:
    """Raises Refusal or OSError."""
    if not deck.is_dir():
        return DeckFiles(_title(deck), deck, {})
    if kde := _kde_deck(deck):
        return kde
    pysol = _pysol_config(deck)
    pictures = sorted(_pictures_in(deck), key=lambda file: (-file.stat().st_size, file))
    found = names.cards_in(file.relative_to(deck) for file in pictures)
    faces = {card: deck / file for card, file in found.items()}
    sheets = [file for file in pictures if file.suffix.lower() in SVG_ENDINGS]
    if len(sheets) == 1 and not faces:
        return DeckFiles(plain_name(deck.name), sheets[0], {})
    folders = {deck, *(file.parent for file in faces.values())}
    backs = sorted(file for file in pictures if names.is_back(file) and file.parent in folders)
    usual = [file for file in backs if pysol and file.name.lower() == pysol.back.lower()]
    name = pysol.name if pysol else plain_name(deck.name)
    return DeckFiles(name, None, faces, next(iter(usual + backs), None))


def plain_name(text: str) -> str:
    """One short line, with no character that does not print."""
    printed = "".join(char if char.isprintable() else " " for char in text)
    return " ".join(printed.split())[:_LONGEST_NAME]


def _candidates() -> Iterator[tuple[str, Path]]:
    kind = QStandardPaths.StandardLocation.GenericDataLocation
    shared = [Path(folder) for folder in QStandardPaths.standardLocations(kind)]
    pysol = [Path.home() / ".PySolFC"]
    pysol += [folder / name for folder in shared for name in ("PySolFC", "games/pysolfc")]
    for variable, name in (
        ("APPDATA", "PySolFC"),
        ("PROGRAMFILES", "PySol Fan Club edition/data"),
        ("PROGRAMFILES(X86)", "PySol Fan Club edition/data"),
    ):
        if variable in os.environ:
            pysol.append(Path(os.environ[variable], name))
    for program, folders in (
        ("KDE", [folder / "carddecks" for folder in shared]),
        ("Aisleriot", [folder / "aisleriot" / "cards" for folder in shared]),
        ("PySolFC", [folder / inner for folder in pysol for inner in ("", "cardsets")]),
    ):
        yield from ((program, path) for folder in folders for path in sorted(_entries(folder)))


def _found_name(program: str, path: Path) -> str:
    if program == "Aisleriot":
        return _title(path) if path.suffix.lower() in SVG_ENDINGS and path.is_file() else ""
    described = _kde_deck(path) if program == "KDE" else _pysol_config(path)
    return described.name if described else ""


def _is_one_card(file: Path) -> bool:
    """An SVG with a whole deck may have such a name too, but it lies among no other cards."""
    beside = (Path(*path.parts[-2:]) for path in _entries(file.parent))
    return names.is_part_of_a_deck(file) and len(names.cards_in(beside)) > 1


def _title(file: Path) -> str:
    return plain_name(" ".join(word[:1].upper() + word[1:] for word in re.split("[_-]", file.stem)))


def _kde_deck(folder: Path) -> DeckFiles | None:
    pairs = (line.partition("=") for line in reversed(_lines(folder, KDE_INDEX)))
    values = {key.strip().lower(): value.strip().strip('"') for key, _, value in pairs}
    if not values.get("svg"):
        return None
    name = plain_name(values.get("name", "")) or plain_name(folder.name)
    return DeckFiles(name, _named(folder, values["svg"]) or folder / plain_name(values["svg"]), {})


class _PySolConfig(NamedTuple):
    name: str
    back: str


def _pysol_config(folder: Path) -> _PySolConfig | None:
    """Raises Refusal for tarot cards, mahjong tiles and the like."""
    header, title, _, _, back = (_lines(folder, PYSOL_CONFIG) + [""] * 5)[:5]
    if not header.lower().startswith("pysol"):
        return None
    name = plain_name(title.rstrip("; ").rpartition(";")[2]) or plain_name(folder.name)
    if any(kind.strip() not in (_FRENCH, "") for kind in header.split(";")[3:4]):
        raise Refusal(NOT_FRENCH, file=name)
    return _PySolConfig(name, back)


def _lines(folder: Path, name: str) -> list[str]:
    """Those that are neither blank nor a comment. None if there is no such text file."""
    if not (file := _named(folder, name)):
        return []
    with suppress(RecordError), file.open("rb") as stream:
        lines = map(str.strip, decode(stream.read(_LONGEST_DESCRIPTION)).splitlines())
        return [line for line in lines if line and not line.startswith("#")]
    return []


def _named(folder: Path, name: str) -> Path | None:
    """The file of that name in any case, as a deck that was made on Windows may have it."""
    with suppress(OSError):
        if (folder / name).is_file():
            return folder / name
    alike = (path for path in _entries(folder) if path.name.lower() == name.lower())
    return next((path for path in alike if path.is_file()), None)


def _pictures_in(deck: Path) -> Iterator[Path]:
    folders, left = deque([deck]), _MOST_FILES
    while folders and left > 0:
        entries = _entries(folders.popleft())
        left -= len(entries)
        for path in sorted(entries):
            if path.suffix.lower() in PICTURE_ENDINGS and path.is_file():
                yield path
            elif path.is_dir() and len(path.relative_to(deck).parts) <= _DEEPEST:
                folders.append(path)


def _entries(folder: Path) -> list[Path]:
    """Without the hidden ones, such as the ._AS.png that a Mac leaves in a zip."""
    with suppress(OSError), os.scandir(folder) as entries:
        return [Path(each) for each in islice(entries, _MOST_FILES) if each.name[0] != "."]
    return []
