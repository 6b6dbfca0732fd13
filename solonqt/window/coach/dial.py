"""A ring that is filled to a share, with the figure in its middle."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from solonqt.window.coach.colours import BAD, GOOD, UNDECIDED, blend
from solonqt.window.widgets.forms import heading_font

_AMBER = QColor("#e8a511")
_CIRCLE, _TOP = 360 * 16, 90 * 16


class Dial(QLabel):
    """A label, so that a screen reader finds its figure."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.share = 0.0
        self._is_stale = False
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def fill(self, share: float, text: str) -> None:
        self.share, self._is_stale = share, False
        self.setText(text)
        self.update()

    def fade(self) -> None:
        """Keep the last figure, in grey, until there is a new one."""
        self._is_stale = True
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(4.4 * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, ink = QPainter(self), self.palette().windowText().color()
        paper = self.palette().window().color()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        band = self.height() / 10
        ring = QRectF(self.rect()).adjusted(band * 0.6, band * 0.6, -band * 0.6, -band * 0.6)
        painter.setPen(QPen(blend(paper, ink, 0.16), band))
        painter.setBrush(self.palette().base())
        painter.drawEllipse(ring)
        if self.share:
            painter.setPen(QPen(self._colour(), band, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, _TOP, -round(self.share * _CIRCLE))
        painter.setPen(blend(paper, ink, 0.5) if self._is_stale else ink)
        painter.setFont(heading_font(self, 1.45))
        room = (ring.width() - 2 * band) / max(
            1, painter.fontMetrics().horizontalAdvance(self.text())
        )
        painter.setFont(heading_font(self, 1.45 * min(1.0, room)))
        painter.drawText(ring, Qt.AlignmentFlag.AlignCenter, self.text())

    def _colour(self) -> QColor:
        return UNDECIDED if self._is_stale else colour_of_share(self.share)


def colour_of_share(share: float) -> QColor:
    if share < 0.4:
        return blend(BAD, _AMBER, share / 0.4)
    return blend(_AMBER, GOOD, min(1.0, (share - 0.4) / 0.35))
