"""The drawn cards of a deck, or a picture, as they are kept from one start to the next.

Each has one file: a line of JSON after its checksum, then the images, each at several widths.
"""

import json
import os
from contextlib import suppress
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from PySide6.QtGui import QImage

from solonqt.storage.folder import default_locations

BACK, PICTURE = "back", "picture"  # The names of the images that are no card's face.
SAMPLE_CARDS = ("AS", "QH")
ENDING = ".drawn"
_VERSION = 1  # A file of another version is drawn anew.
_LONGEST_HEADER = 64_000
_IMAGES_IN_MEMORY = 54  # A whole deck, so that no file is read while the window is resized.


class Kind(StrEnum):
    DECK = "deck"
    SAMPLE = "sample"  # Two small cards of a deck, for the list.
    PICTURE = "picture"


class Part(NamedTuple):
    """One image at one width."""

    width: int
    start: int  # After the header.
    length: int


class Kept:
    """Raises OSError, ValueError, LookupError or TypeError for a file that cannot be used."""

    def __init__(self, file: Path, source: str) -> None:
        with file.open("rb") as stream:
            line = stream.readline(_LONGEST_HEADER)
        checksum, _, text = line.partition(b" ")
        if int(checksum) != crc32(text):
            raise ValueError(file)
        header = json.loads(text)
        if (header["version"], header["source"]) != (_VERSION, source):
            raise ValueError(file)
        self.file = file
        self.name = str(header["name"])
        self.aspect = float(header["aspect"])  # Height over width.
        self.stamp = int(header["stamp"])  # Of the files that it was drawn from.
        self._checksum, self._start = int(header["checksum"]), len(line)
        images = dict(header["images"])
        self._parts = {name: sorted(Part(*map(int, p)) for p in images[name]) for name in images}

    @property
    def has_back(self) -> bool:
        return BACK in self._parts

    def image(self, name: str, width: float) -> QImage:
        """The smallest that is `width` pixels wide, or else the largest. Null if damaged."""
        if not (parts := self._parts.get(name)):
            return QImage()
        return _decoded(self, next((part for part in parts if part.width >= width), parts[-1]))

    def read(self, part: Part) -> bytes:
        with suppress(OSError, ValueError), self.file.open("rb") as stream:
            stream.seek(self._start + part.start)
            return stream.read(part.length)
        return b""

    def is_whole(self) -> bool:
        return crc32(self.file.read_bytes()[self._start :]) == self._checksum


def kept(kind: Kind, source: str) -> Kept | None:
    """What was drawn from the file or folder at `source`, which is itself never touched."""
    return _opened(kept_file(kind, source), source) if Path(source).is_absolute() else None


def forget() -> None:
    """Call this when the kept files have changed."""
    _opened.cache_clear()
    _decoded.cache_clear()


def kept_file(kind: Kind, source: str) -> Path:
    return default_locations()[0] / "decks" / f"{kind}-{crc32(os.fsencode(source)):08x}{ENDING}"


def packed(
    source: str, name: str, aspect: float, stamp: int, images: dict[str, dict[int, bytes]]
) -> bytes:
    """A kept file's content. `images` holds each one's encodings by width."""
    body, parts = bytearray(), {}
    for image, encodings in images.items():
        parts[image] = sizes = list[Part]()
        for width, data in encodings.items():
            sizes.append(Part(width, len(body), len(data)))
            body += data
    header = {"version": _VERSION, "source": source, "name": name, "aspect": aspect}
    header |= {"stamp": stamp, "checksum": crc32(body), "images": parts}
    text = json.dumps(header).encode() + b"\n"
    return b"%d %b%b" % (crc32(text), text, bytes(body))


@cache
def _opened(file: Path, source: str) -> Kept | None:
    with suppress(OSError, ValueError, LookupError, TypeError):
        return Kept(file, source)
    return None


@lru_cache(maxsize=_IMAGES_IN_MEMORY)
def _decoded(owner: Kept, part: Part) -> QImage:
    return QImage.fromData(owner.read(part))
