"""Plays a show over the table, with a banner."""

import random
from time import perf_counter

from PySide6.QtCore import QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from solonqt.core.phrase import QT_TRANSLATE_NOOP
from solonqt.table.celebrations.cascade import Cascade
from solonqt.table.celebrations.confetti import Confetti
from solonqt.table.celebrations.dance import Dance
from solonqt.table.celebrations.fireworks import Fireworks
from solonqt.table.celebrations.show import Show, Stage
from solonqt.table.scene.marking_art import table_font
from solonqt.table.scene.view import TableView

ANY = "any"
CELEBRATIONS = {
    "cascade": QT_TRANSLATE_NOOP("Celebrations", "Bouncing cards"),
    "fireworks": QT_TRANSLATE_NOOP("Celebrations", "Fireworks"),
    "dance": QT_TRANSLATE_NOOP("Celebrations", "Dancing cards"),
    "confetti": QT_TRANSLATE_NOOP("Celebrations", "Confetti"),
    #: Any of the celebrations, by chance.
    ANY: QT_TRANSLATE_NOOP("Celebrations", "Surprise me"),
}
SHOWS: dict[str, type[Show]] = {
    "cascade": Cascade,
    "fireworks": Fireworks,
    "dance": Dance,
    "confetti": Confetti,
}
FLASH_SECONDS = 1.0  # One flash a second: three could harm photosensitive players.
_LEAST_TEXT_SIZE = 9


def new_show(name: str, stage: Stage, seed: int | None = None) -> Show:
    chance = random.Random(seed)
    kind = chance.choice(list(SHOWS.values())) if name == ANY else SHOWS.get(name, Cascade)
    return kind(stage, chance)


def stage_of(view: TableView) -> Stage:
    plan = view.plan
    piles = {index: pile.cards for index, pile in enumerate(plan.state.piles) if not pile.face_down}
    cards = [
        (cards[depth], plan.corners[pile][depth])
        for depth in reversed(range(max(map(len, piles.values()))))
        for pile, cards in piles.items()
        if depth < len(cards)
    ]
    return Stage(view.viewport().grab(), view.look.felt, view.cards.art, cards, plan.text_size)


class Celebration(QWidget):
    finished = Signal()

    def __init__(self, show: Show, over: QWidget, headline: str = "", detail: str = "") -> None:
        """With no headline, it has no banner."""
        super().__init__(over.parentWidget())
        self._show, self._headline, self._detail = show, headline, detail
        self._lit = True
        self._began = perf_counter()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)
        self._timer.start()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setGeometry(over.geometry())
        self._text_size = show.stage.text_size
        if show.banner_at_foot:
            self._text_size = max(_LEAST_TEXT_SIZE, min(self._text_size, self.height() // 64))
        self._banner = self._banner_place()
        self.show()

    def stop(self) -> None:
        self._timer.stop()
        self.hide()
        self.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self._show.paint(painter)
            if self._headline and event.rect().intersects(self._banner):
                self._paint_banner(painter)

    def _paint_banner(self, painter: QPainter) -> None:
        banner, size, middle = self._banner, self._text_size, Qt.AlignmentFlag.AlignCenter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("#ffd84a" if self._lit else "#e08a1e"), size / 4))
        painter.setBrush(QColor(14, 20, 38, 240))
        painter.drawRoundedRect(QRectF(banner).adjusted(size, size, -size, -size), size, size)
        painter.setFont(table_font(size * 4, bold=True))
        painter.drawText(banner.translated(0, -size * 5 // 4), middle, self._headline)
        painter.setPen(QColor("white"))
        painter.setFont(table_font(size * 4 // 3))
        painter.drawText(banner.translated(0, size * 9 // 4), middle, self._detail)

    def _banner_place(self) -> QRect:
        size, at_foot = self._text_size, self._show.banner_at_foot
        width = max(
            QFontMetrics(table_font(size * 4, bold=True)).horizontalAdvance(self._headline),
            QFontMetrics(table_font(size * 4 // 3)).horizontalAdvance(self._detail),
        )
        banner = QRect(0, 0, width + size * 8, size * (10 if at_foot else 12))
        banner.moveCenter(self.rect().center())
        if at_foot:
            banner.moveBottom(self.height())
        return banner

    def _advance(self) -> None:
        elapsed = perf_counter() - self._began
        lit = elapsed % FLASH_SECONDS < FLASH_SECONDS / 2
        if lit != self._lit:
            self._lit = lit
            self.update(self._banner)
        self._show.advance(elapsed, self.update)
        if self._show.is_over:
            self._timer.stop()
            self.finished.emit()
