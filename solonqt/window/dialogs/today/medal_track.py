"""How far a month has come towards its medals."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from solonqt.results.daily import Medal
from solonqt.window.widgets import plaques
from solonqt.window.widgets.badges import TROPHY, medal_badge

_RADIUS = 14


class MedalTrack(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._won, self._days = 0, 31
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_month(self, won: int, days: int) -> None:
        self._won, self._days = won, days
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * _RADIUS + self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        track = QRectF(2, _RADIUS - 4, self.width() - _RADIUS - 4, 8)
        prizes = [(medal.value, medal_badge(medal)) for medal in Medal] + [(self._days, TROPHY)]
        with QPainter(self) as painter:
            plaques.paint_meter(painter, track, self._won / self._days, plaques.GREEN.lighter(135))
            for days, badge in prizes:
                x = track.left() + track.width() * days / self._days
                badge.paint(painter, QPointF(x, _RADIUS), _RADIUS if self._won >= days else 11)
                number = QRectF(x - _RADIUS, 2 * _RADIUS, 2 * _RADIUS, self.fontMetrics().height())
                ink = plaques.quiet_ink(self.palette())
                plaques.write(painter, number, str(days), self.font(), ink, plaques.CENTRE)
                if self._won >= days:
                    plaques.paint_tick(painter, QPointF(x + 9, _RADIUS + 8), 6)
