"""Reads one picture or SVG file within the limits. Everything here raises Refusal or OSError."""

import gzip
import zlib
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QPainter
from PySide6.QtSvg import QSvgRenderer

from solonqt.table.decks.finding import SVG_ENDINGS, plain_name
from solonqt.table.decks.refusal import (
    DAMAGED,
    MOST_MEGABYTES,
    MOST_MEGAPIXELS,
    TOO_MANY_BYTES,
    TOO_MANY_PIXELS,
    Refusal,
)

FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_MOST_BYTES = MOST_MEGABYTES * 10**6
_GZIP = b"\x1f\x8b"
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


def read_picture(file: Path, room: QSize) -> QImage:
    """Upright, and no larger than `room`. An SVG fills it."""
    if file.suffix.lower() in SVG_ENDINGS:
        renderer = read_svg(file)
        image = blank_image(QSizeF(renderer.defaultSize()).scaled(room, _KEEP_SHAPE).toSize())
        with QPainter(image) as painter:
            renderer.render(painter, QRectF(image.rect()))
        return image
    buffer = QBuffer()
    buffer.setData(QByteArray(_content(file)))
    reader = QImageReader(buffer)  # It goes by the content, whatever the ending says.
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 10**6:
        raise Refusal(TOO_MANY_PIXELS, file=plain_name(file.name), limit=MOST_MEGAPIXELS)
    QImageReader.setAllocationLimit(MOST_MEGAPIXELS * 8)  # In MB, at 16 bits a channel.
    image = reader.read()
    if image.isNull():
        raise Refusal(DAMAGED, file=plain_name(file.name))
    if image.size().boundedTo(room) != image.size():
        image = scaled(image, image.size().scaled(room, _KEEP_SHAPE))
    image.convertTo(FORMAT)
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    image.setDevicePixelRatio(1)
    return image


def read_svg(file: Path) -> QSvgRenderer:
    renderer = QSvgRenderer(QByteArray(_content(file)))
    if not renderer.isValid() or renderer.defaultSize().isEmpty():
        raise Refusal(DAMAGED, file=plain_name(file.name))
    return renderer


def blank_image(size: QSize) -> QImage:
    image = QImage(size.expandedTo(QSize(1, 1)), FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    return image


def scaled(image: QImage, size: QSize) -> QImage:
    return image.scaled(
        size.expandedTo(QSize(1, 1)),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )


def _content(file: Path) -> bytes:
    """Unpacked here, since Qt would unpack an SVGZ whatever its size."""
    damaged = Refusal(DAMAGED, file=plain_name(file.name))
    if file.exists() and not file.is_file():
        raise damaged
    with file.open("rb") as stream:
        is_packed = stream.peek(2).startswith(_GZIP)
        try:
            data = (gzip.GzipFile(fileobj=stream) if is_packed else stream).read(_MOST_BYTES + 1)
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise damaged from None
    if len(data) > _MOST_BYTES:
        raise Refusal(TOO_MANY_BYTES, file=plain_name(file.name), limit=MOST_MEGABYTES)
    if data.startswith(_GZIP):
        raise damaged
    return data
