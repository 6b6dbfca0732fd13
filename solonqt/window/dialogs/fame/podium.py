"""The Hall of Fame's roll of honour: its three best wins, in gold on green."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QIcon,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from solonqt.window.dialogs.fame.stationery import CENTRE, GOLD, GREEN, PAPER, Sheet, Type

PLACES = 3
_HEIGHT = 160  # In the units that it is drawn in.
_LINES = 8  # Its height, in lines of the dialog's font.
_PALE_GOLD = QColor("#e9cf86")


class Honour(NamedTuple):
    player: str
    feat: str


class Podium(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = ""
        self._honours: Sequence[Honour] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.setAccessibleName(self.tr("The three best wins"))

    def honour(self, title: str, honours: Sequence[Honour]) -> None:
        self._title, self._honours = title, honours[:PLACES]
        self.setAccessibleDescription("; ".join(map(", ".join, self._honours)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, _LINES * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = max(1, self.height()) / _HEIGHT
        width = self.width() / scale
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            glow = QRadialGradient(width / 2, _HEIGHT / 2, width / 2)
            glow.setStops([(0.0, GREEN.lighter(135)), (1.0, GREEN.darker(130))])
            painter.fillRect(QRectF(0, 0, width, _HEIGHT), glow)
            painter.setPen(QPen(GOLD, 1.5))
            painter.drawRect(QRectF(5, 5, width - 10, _HEIGHT - 10))
            sheet = Sheet(painter)
            self._write_title(sheet, width)
            for place, share in enumerate((0.5, 0.19, 0.81)):
                self._write_place(sheet, place, width * share, width * 0.29)

    def _write_title(self, sheet: Sheet, width: float) -> None:
        kind, title = Type(19, _PALE_GOLD, bold=True, spacing=118), self._title.upper()
        sheet.write(title, kind, 20, 25, width - 40, CENTRE)
        rule = (width - QFontMetricsF(kind.font()).horizontalAdvance(title)) / 2 - 50
        if rule > 0:
            for left in (30, width - 30 - rule):
                sheet.rule(left, 25, rule)

    def _write_place(self, sheet: Sheet, place: int, x: float, room: float) -> None:
        first, left = place == 0, x - room / 2
        centre = QPointF(x, 70 if first else 75)
        sheet.wreath(centre, 34 if first else 28)
        sheet.medal(centre, 21 if first else 17, place)
        if place < len(self._honours):
            player, feat = self._honours[place]
            name = Type(23 if first else 20, PAPER, bold=True)
            sheet.write(player, name, left, 118, room, CENTRE)
            sheet.write(feat, Type(15, _PALE_GOLD), left, 141, room, CENTRE)
        else:
            faint = Type(16, _PALE_GOLD, italic=True)
            #: An empty place on the podium.
            sheet.write(self.tr("Still to be won"), faint, left, 126, room, CENTRE)


def medal_icon(place: int) -> QIcon:
    picture = QPixmap(96, 96)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        Sheet(painter).medal(QPointF(48, 48), 45, place, numbered=False)
    return QIcon(picture)
