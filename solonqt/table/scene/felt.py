"""Paints the cloth."""

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRadialGradient

from solonqt.table.layout.look import Felt

_WEAVE_SIZE = 128
_WEAVE_ALPHAS = bytes(value % 11 for value in range(256))


@cache
def _weave() -> QPixmap:
    """A faint grain, which also hides the steps of the gradient."""
    alphas = random.Random(1).randbytes(_WEAVE_SIZE**2).translate(_WEAVE_ALPHAS)
    image = QImage(alphas, _WEAVE_SIZE, _WEAVE_SIZE, QImage.Format.Format_Alpha8)
    return QPixmap.fromImage(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


def paint_felt(painter: QPainter, felt: Felt, size: QSizeF, exposed: QRectF) -> None:
    if felt.centre == felt.edge:
        painter.fillRect(exposed, QColor(felt.centre))
        return
    centre = QPointF(size.width() / 2, size.height() * 0.38)
    light = QRadialGradient(centre, max(size.width(), size.height()) * 0.78)
    light.setColorAt(0, QColor(felt.centre))
    light.setColorAt(1, QColor(felt.edge))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.fillRect(exposed, light)
    painter.fillRect(exposed, _weave())
