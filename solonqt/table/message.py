"""Words on the table itself, with buttons, where they hide the fewest cards."""

from collections.abc import Sequence
from math import inf
from operator import itemgetter

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QMouseEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from solonqt.table.layout.plan import TableLayout
from solonqt.table.scene.highlights import Highlight
from solonqt.table.scene.markings import table_font
from solonqt.table.scene.view import TableView

_FINGER = 36  # The least height of a button, in points.
_LINE_LENGTHS = (44, 26, 16)  # The widths that are tried, in heights of the text.
_PLACES_ACROSS, _PLACES_DOWN = 8, 10


class TableMessage(QWidget):
    def __init__(self, view: TableView, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons: list[QPushButton] = []
        self._view = view
        self._label = QLabel(self, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        palette = self._label.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor("white"))
        self._label.setPalette(palette)
        self._row = QHBoxLayout()
        self._row.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._column.addWidget(self._label)
        self._column.addLayout(self._row)
        self.hide()
        view.laid_out.connect(self._refit)

    @property
    def text(self) -> str:
        return "" if self.isHidden() else self._label.text()

    def present(self, text: str, actions: Sequence[QAction]) -> None:
        self._label.setText(text)
        while self.buttons:
            button = self.buttons.pop()
            self._row.removeWidget(button)
            button.hide()
            button.deleteLater()
        for action in actions:
            button = QPushButton(action.iconText(), self)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each has its key and its menu item.
            button.setMinimumSize(button.sizeHint().width() + _FINGER // 2, _FINGER)
            button.clicked.connect(action.trigger)
            self._row.addWidget(button)
            self.buttons.append(button)
            button.show()
        self.show()
        self.raise_()
        self._refit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("#ffb347"), 1.5))
        painter.setBrush(QColor(14, 20, 38, 232))
        radius = self._label.font().pixelSize() / 2
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), radius, radius)

    def _refit(self) -> None:
        if self.isHidden():
            return
        plan = self._view.plan
        size = max(self.fontInfo().pixelSize(), round(plan.footer_size * 1.25))
        self._label.setFont(table_font(size))
        self._column.setContentsMargins(size, size * 2 // 3, size, size * 2 // 3)
        lines = self._label.text().splitlines()
        one_line = (
            max(map(self._label.fontMetrics().horizontalAdvance, lines), default=0) + 3 * size
        )
        least = self._row.sizeHint().width() + 2 * size
        room = self._view.geometry().marginsRemoved(QMargins() + round(plan.margin))
        places = []
        for length in _LINE_LENGTHS:
            width = min(room.width(), max(least, min(one_line, length * size)))
            places += _places(room, QSize(width, self._column.totalHeightForWidth(width)))
        self.setGeometry(_best_place(places, room, _precious(plan, self._view)))


def _places(room: QRect, size: QSize) -> list[QRect]:
    across, down = room.width() - size.width(), room.height() - size.height()
    return [
        QRect(room.topLeft() + QPoint(across * x // _PLACES_ACROSS, down * y // _PLACES_DOWN), size)
        for x in range(_PLACES_ACROSS + 1)
        for y in range(_PLACES_DOWN + 1)
    ]


def _precious(plan: TableLayout, view: TableView) -> list[tuple[QRect, int]]:
    """What should stay in sight, and how much."""
    piles = [(plan.whole(pile), 10) for pile in plan.slots if not plan.is_bare(pile)]
    hinted = [(plan.rect_of(spot), 200) for spot in view.highlights.spots.get(Highlight.HINT, ())]
    room = QMargins() + plan.text_size
    return [
        (rect.toRect().marginsAdded(room), weight)
        for rect, weight in (*piles, *hinted, (plan.scorecard, 3))
    ]


def _best_place(places: list[QRect], room: QRect, precious: list[tuple[QRect, int]]) -> QRect:
    """Low in the middle is best, and a wide shape, unless that hides something."""
    middle, bottom = room.center().x(), room.bottom()
    astray = [
        abs(place.center().x() - middle) + bottom - place.bottom() + 4 * place.height()
        for place in places
    ]
    best, least = places[0], inf
    for cost, place in sorted(zip(astray, places, strict=True), key=itemgetter(0)):
        if cost >= least:  # No later place could do better, even if it hid nothing.
            break
        hidden = ((place & rect, weight) for rect, weight in precious if place.intersects(rect))
        cost += sum(part.width() * part.height() * weight for part, weight in hidden)
        if cost < least:
            best, least = place, cost
    return best
