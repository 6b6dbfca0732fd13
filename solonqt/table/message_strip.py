"""Words and buttons in the strip that the layout keeps free under the cards.

It never grows. Words that do not fit get smaller, and then scroll.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QMouseEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from solonqt.table.layout.fitting import LEAST_TEXT_SIZE
from solonqt.table.scene.marking_art import table_font
from solonqt.table.scene.view import TableView

_PADDING, _BORDER = 10, 3
_LEAST_ROOM_FOR_WORDS = 90


class Notice(NamedTuple):
    """It stays until it is withdrawn. A message takes the place of its words, not its buttons."""

    headline: str
    account: str
    in_the_status_bar: str  # Which therefore need not overflow into the strip.
    buttons: QWidget


class MessageStrip(QWidget):
    def __init__(self, view: TableView, parent: QWidget) -> None:
        super().__init__(parent)
        self.message = ""
        self.buttons: list[QPushButton] = []  # Those of the message.
        self._view = view
        self._overflow = ""
        self._notice: Notice | None = None
        self.headline, self.words = _label(), _label()
        self._page = QWidget()
        lines = QVBoxLayout(self._page)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(0)
        lines.addWidget(self.headline)
        lines.addWidget(self.words)
        self.scroller = QScrollArea(self, widgetResizable=True)
        self.scroller.setFrameShape(QFrame.Shape.NoFrame)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.scroller.setWidget(self._page)
        for widget in (self._page, self.scroller.viewport()):
            widget.setAutoFillBackground(False)
        self._row = QHBoxLayout(self)
        self._row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        self._row.setContentsMargins(_PADDING, _BORDER, _BORDER + 2, _BORDER)
        self._row.setSpacing(4)
        self._row.addWidget(self.scroller, 1)
        self.hide()
        view.laid_out.connect(self._refit)

    def show_message(self, text: str, actions: Sequence[QAction]) -> None:
        self.message, self._overflow = text, ""
        while self.buttons:
            button = self.buttons.pop()
            self._row.removeWidget(button)
            button.hide()
            button.deleteLater()
        for action in actions:
            button = QPushButton(action.iconText(), self)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each has its key and its menu item.
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
            button.clicked.connect(action.trigger)
            self._row.insertWidget(1 + len(self.buttons), button)
            self.buttons.append(button)
            button.show()
        self._refit()

    def show_overflow(self, text: str) -> None:
        is_shown = text in (self.message, self._notice and self._notice.in_the_status_bar)
        if self._overflow != (overflow := "" if is_shown else text):
            self._overflow = overflow
            self._refit()

    def show_notice(self, notice: Notice | None) -> None:
        if self._notice:
            self._notice.buttons.setVisible(bool(notice))
        if notice and self._row.indexOf(notice.buttons) < 0:
            self._row.addWidget(notice.buttons)
        self._notice = notice
        self._refit()

    def turn_page(self, pages: int) -> None:
        bar = self.scroller.verticalScrollBar()
        line = self.words.fontMetrics().lineSpacing()
        bar.setValue(bar.value() + pages * max(1, bar.pageStep() // line) * line)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.show_message("", ())

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("#ffb347"), 1.5))
        painter.setBrush(QColor(14, 20, 38, 232))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)

    def _refit(self) -> None:
        headline, words = "", self._overflow or self.message
        if self._notice and not words:
            headline, words = self._notice.headline, self._notice.account
        if words != self.words.text():
            self.scroller.verticalScrollBar().setValue(0)
        self.headline.setText(headline)
        self.headline.setVisible(bool(headline))
        self.words.setText(words)
        self.setVisible(bool(words))
        self._view.markings.make_way(QRectF())
        if words:
            self.setGeometry(self._best_place())
            self._view.markings.make_way(QRectF(self.geometry()))

    def _best_place(self) -> QRect:
        """In the middle, and clear of the footer if there is room for both."""
        whole = self._view.plan.strip.toRect().adjusted(_BORDER, 0, -_BORDER, -2)
        footer = self._view.markings.rects().get("footer")
        clear = whole.adjusted(round(footer.right()) + _PADDING if footer else 0, 0, 0, 0)
        beside = self._show_buttons(whole.width()) + 2 * _PADDING
        height, largest = whole.height() - 2 * _BORDER, self._view.message_size
        smaller = ((whole, size) for size in range(largest, LEAST_TEXT_SIZE - 1, -1))
        for room, size in ((clear, largest), *smaller):
            self.headline.setFont(table_font(size, bold=True))
            self.words.setFont(table_font(size))
            labels = [label for label in (self.headline, self.words) if label.text()]
            longest = max(each.fontMetrics().horizontalAdvance(each.text()) for each in labels)
            width = min(room.width(), longest + beside + _PADDING)
            if sum(each.heightForWidth(max(1, width - beside)) for each in labels) <= height:
                break
        if self._notice:
            return room  # So that its buttons keep their places, whatever the words.
        left = max(room.left(), whole.center().x() - width // 2)
        return QRect(left, room.top(), width, room.height())

    def _show_buttons(self, room: int) -> int:
        """Returns their width. In a narrow window, a notice's give way to those of a message."""
        width = sum(button.sizeHint().width() + self._row.spacing() for button in self.buttons)
        if self._notice:
            more = self._notice.buttons.sizeHint().width()
            fits = not self.buttons or width + more + _LEAST_ROOM_FOR_WORDS <= room
            self._notice.buttons.setVisible(fits)
            width += more * fits
        return width


def _label() -> QLabel:
    label = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    palette = label.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor("white"))
    label.setPalette(palette)
    return label
