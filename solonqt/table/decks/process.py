"""The child process that draws a deck or a picture and keeps the result.

However long a file takes, and even if it crashes Qt, the window plays on.
"""

import faulthandler
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import PySide6
from PySide6.QtCore import QBuffer, QCoreApplication, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter

from solonqt.core.phrase import Phrase
from solonqt.paths import qt_folder
from solonqt.storage.files import discard, write_whole
from solonqt.table.decks.drawing import draw_deck, draw_sample, stepping
from solonqt.table.decks.finding import deck_at, files_of, plain_name
from solonqt.table.decks.kept import PICTURE, Kind, kept, kept_file, packed
from solonqt.table.decks.reading import read_picture, scaled
from solonqt.table.decks.refusal import GONE, MOST_SECONDS, NOT_KEPT, UNREADABLE, Refusal

STEP = b"."  # Written before the answer, each time that the drawing has got further.
STEPS_OF_A_DECK = 3 * 52  # Each card is drawn, set on paper and packed.
MOST_KEPT_BYTES = 100 * 10**6
_PICTURE_ROOM = QSize(3840, 3840)
_LEAST_WIDTH = 100  # An image is kept at every half of its width down to this.
_JPEG_QUALITY = 92
_QUICK_PNG = 20  # How hard it is packed, out of 100.


class Request(NamedTuple):
    kind: Kind
    chosen: str
    in_use: tuple[str, ...] = ()  # What was drawn from these stays, however full the folder is.


class Answer(NamedTuple):
    source: str
    is_new: bool = False  # It was not kept already.
    refusal: Phrase | None = None


def draw_request() -> int:
    """Reads a pickled Request from standard input, and writes STEPs and then its Answer."""
    _send(b"")
    _send(pickle.dumps(answer(pickle.load(sys.stdin.buffer), lambda: _send(STEP))))
    return 0


def answer(request: Request, step: Callable[[], None] = lambda: None) -> Answer:
    source = Path(request.chosen).absolute()
    try:
        source = source if request.kind is Kind.PICTURE else deck_at(source)
        is_new = _keep(request.kind, source, step)
    except Refusal as refusal:
        return Answer(str(source), refusal=refusal.cause)
    except OSError as error:
        name = plain_name(Path(error.filename or source).name)
        cause = GONE if isinstance(error, FileNotFoundError | NotADirectoryError) else UNREADABLE
        return Answer(str(source), refusal=Phrase(cause, file=name, reason=error.strerror))
    if request.kind is Kind.SAMPLE:  # It takes next to no room.
        return Answer(str(source), is_new)
    file = kept_file(request.kind, str(source))
    in_use = {kept_file(kind, path) for kind in Kind for path in request.in_use}
    with suppress(OSError):
        file.touch()
        _prune(file.parent, {file, *in_use})
    return Answer(str(source), is_new)


def _send(data: bytes) -> None:
    # The window ends a silent process sooner, unless it was killed itself.
    faulthandler.dump_traceback_later(2 * MOST_SECONDS, exit=True)
    sys.stdout.buffer.write(data)
    sys.stdout.flush()


def _keep(kind: Kind, source: Path, step: Callable[[], None]) -> bool:
    """False if what is kept is whole, and nothing that it was drawn from has changed."""
    files = None if kind is Kind.PICTURE else files_of(source)
    name = files.name if files else plain_name(source.stem)
    stamp = _stamp(name, files.all() if files else [source])
    if (old := kept(kind, str(source))) and old.stamp == stamp and old.is_whole():
        return False
    _application()
    if files:
        images = draw_deck(files, step) if kind is Kind.DECK else draw_sample(files)
    else:
        images = {PICTURE: _flat(read_picture(source, _PICTURE_ROOM))}
    size = next(iter(images.values())).size()
    encodings = {key: _at_every_width(images[key]) for key in stepping(images, step)}
    file = kept_file(kind, str(source))
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, packed(str(source), name, size.height() / size.width(), stamp, encodings))
    except OSError as error:
        raise Refusal(NOT_KEPT, file=str(file.parent), reason=error.strerror) from None
    return True


@cache
def _application() -> QCoreApplication:
    """An SVG's text needs one. Windows has fonts only on its own platform."""
    QCoreApplication.addLibraryPath(str(qt_folder(PySide6.__file__, "plugins")))
    platform = "windows" if sys.platform == "win32" else "offscreen"
    return QCoreApplication.instance() or QGuiApplication(["solonqt", "-platform", platform])


def _stamp(name: str, files: list[Path]) -> int:
    facts = sorted((str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files)
    return crc32(ascii((name, facts)).encode())


def _flat(picture: QImage) -> QImage:
    flat = QImage(picture.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, picture)
    return flat


def _at_every_width(image: QImage) -> dict[int, bytes]:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png" if image.hasAlphaChannel() else b"jpeg")
    if image.hasAlphaChannel():
        writer.setCompression(_QUICK_PNG)
    else:
        writer.setQuality(_JPEG_QUALITY)
    writer.write(image)
    has_half = image.width() >= 2 * _LEAST_WIDTH
    smaller = _at_every_width(scaled(image, image.size() / 2)) if has_half else {}
    return {image.width(): bytes(buffer.data().data()), **smaller}


def _prune(folder: Path, spared: set[Path]) -> None:
    """What was used longest ago goes first."""
    total = 0
    for file in sorted(folder.iterdir(), key=lambda f: (f not in spared, -f.stat().st_mtime_ns)):
        total += file.stat().st_size
        if total > MOST_KEPT_BYTES and file not in spared:
            discard(file)
