"""Paints the table: one of our materials, or the player's own picture."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient, QTransform

from solonqt.paths import RESOURCES
from solonqt.table.decks.kept import PICTURE, Kind, kept
from solonqt.table.layout.look import FELTS, Felt, Look

_EDGE_SHADE = 105  # Out of 255, like the next two.
_PICTURE_SHADE = 50  # So that white cards stand out from a white picture.
_SHADE_UNDER_TEXT = 150
_LARGE_TABLE = 1400  # Its height in pixels, from which the grain is as large as on a sharp screen.


def is_picture(felt: str) -> bool:
    return kept(Kind.PICTURE, felt) is not None


def paint_felt(
    painter: QPainter, felt: str, size: QSizeF, exposed: QRectF, under_text: bool = False
) -> None:
    """With `under_text`, white words can be read on any part of it."""
    ratio = painter.device().devicePixelRatioF()
    if _paint_picture(painter, felt, size, ratio):
        shade = _SHADE_UNDER_TEXT if under_text else _PICTURE_SHADE
        painter.fillRect(exposed, QColor(0, 0, 0, shade))
        return
    ours = FELTS.get(felt, FELTS[Look().felt])
    if not ours.texture:
        painter.fillRect(exposed, QColor(ours.colour))
        return
    grain = QBrush(_tile(ours, is_halved=ratio < 1.5 and size.height() < _LARGE_TABLE))
    grain.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    painter.fillRect(exposed, grain)
    centre = QPointF(size.width() / 2, size.height() * 0.38)
    light = QRadialGradient(centre, max(size.width(), size.height()) * 0.78)
    light.setColorAt(0, QColor(0, 0, 0, 0))
    light.setColorAt(1, QColor(0, 0, 0, _EDGE_SHADE))
    painter.fillRect(exposed, light)


@lru_cache(maxsize=1)
def _tile(felt: Felt, is_halved: bool) -> QPixmap:
    """The file's middle grey becomes the table's colour."""
    image = QImage(str(RESOURCES / "tables" / f"{felt.texture}.png"))
    colour = QColor(felt.colour)
    if image.isNull():
        image = QImage(2, 2, QImage.Format.Format_RGB32)
        image.fill(colour)
    channels = colour.red(), colour.green(), colour.blue()
    greys = (QColor(entry).red() for entry in image.colorTable())
    image.setColorTable(
        [QColor(*(min(255, each * grey // 128) for each in channels)).rgb() for grey in greys]
    )
    image.convertTo(QImage.Format.Format_RGB32)
    if is_halved:
        image = image.scaled(image.size() / 2, mode=Qt.TransformationMode.SmoothTransformation)
    return QPixmap.fromImage(image)


def _paint_picture(painter: QPainter, path: str, size: QSizeF, ratio: float) -> bool:
    """Its middle fills the table. False if there is no such picture."""
    if not (picture := kept(Kind.PICTURE, path)):
        return False
    image = picture.image(PICTURE, max(size.width(), size.height() / picture.aspect) * ratio)
    if image.isNull():
        return False
    middle = QRectF(QPointF(), size.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio))
    middle.moveCenter(QRectF(image.rect()).center())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(QRectF(QPointF(), size), image, middle)
    painter.restore()
    return True
