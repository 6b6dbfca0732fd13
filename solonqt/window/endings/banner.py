"""The head of a summary: the headline on the table's felt, between two fans of cards."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from solonqt.core.cards import Card
from solonqt.table.layout.look import Look
from solonqt.table.scene.art import CardArt
from solonqt.table.scene.felt import paint_felt
from solonqt.window.widgets.forms import heading_font

_CARD = QSizeF(50, 70)
_FAN_ROOM, _FAN_DEGREES = 104, 16
_FANS = (("JC", "QD", "KS"), ("KH", "QS", "JD"))
_GOLD = "#ffd84a"


class Banner(QWidget):
    def __init__(self, headline: str, subject: str, is_win: bool, look: Look) -> None:
        """The cards lie face up only for a win."""
        super().__init__()
        self._is_win, self._look = is_win, look
        self.headline = self._label(headline, _GOLD if is_win else "white")
        self.headline.setFont(heading_font(self, 2))
        column = QVBoxLayout(self)
        column.setContentsMargins(_FAN_ROOM, 8, _FAN_ROOM, 8)
        column.setSpacing(0)
        column.addStretch()
        column.addWidget(self.headline)
        column.addWidget(self._label(subject, "white"))
        column.addStretch()
        column.addStrut(240)
        self.setMinimumHeight(round(_CARD.height()) + 26)

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(self.minimumSize())

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        whole = QRectF(self.rect())
        paint_felt(painter, self._look.felt, whole.size(), whole, under_text=True)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        # Drawn large, since turning a card blurs it.
        art = CardArt(self._look, _CARD, 2 * self.devicePixelRatioF())
        for x, names in zip(
            (_FAN_ROOM / 2 + 4, self.width() - _FAN_ROOM / 2 - 4), _FANS, strict=True
        ):
            for order, name in enumerate(names, -1):
                painter.save()
                painter.translate(x, self.height() / 2 + _CARD.height() * 0.6)
                painter.rotate(order * _FAN_DEGREES)
                corner = QPointF(-_CARD.width() / 2, -_CARD.height() * 1.12)
                picture = art.face(Card.parse(name)) if self._is_win else art.back()
                painter.drawPixmap(corner - QPointF(art.padding, art.padding), picture)
                painter.restore()

    def _label(self, text: str, colour: str) -> QLabel:
        label = QLabel(text, self, textFormat=Qt.TextFormat.PlainText)
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        palette = label.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
        label.setPalette(palette)
        return label
