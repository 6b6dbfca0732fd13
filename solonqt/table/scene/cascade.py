"""The win: cards bounce off their piles and leave trails, under a banner."""

import random
from dataclasses import dataclass
from math import sqrt
from time import perf_counter

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from solonqt.core.cards import Card
from solonqt.table.scene.marking_art import table_font
from solonqt.table.scene.view import TableView

FLASH_SECONDS = 1.0  # One flash a second: three could harm photosensitive players.
_STEP_SECONDS = 1 / 60
_LAUNCH_SECONDS = 24.0  # For all the cards together.
_GRAVITY = 0.0042  # In card heights a step, each step.
_BOUNCE = 0.78


@dataclass
class _Bouncer:
    card: Card
    x: float
    y: float
    dx: float
    dy: float


class Cascade(QWidget):
    finished = Signal()

    def __init__(self, view: TableView, headline: str, detail: str) -> None:
        super().__init__(view.parentWidget())
        self._texts = (headline, detail)
        self._art = view.cards.art
        self._trails = view.viewport().grab()
        plan = view.plan
        self._text_size = plan.text_size
        piles = {
            index: pile.cards for index, pile in enumerate(plan.state.piles) if not pile.face_down
        }
        # Taken from the end: the kings go first.
        self._waiting = [
            (cards[depth], plan.corners[pile][depth])
            for depth in range(max(map(len, piles.values())))
            for pile, cards in reversed(piles.items())
            if depth < len(cards)
        ]
        self._launch_every = max(1, round(_LAUNCH_SECONDS / _STEP_SECONDS / len(self._waiting)))
        self._bouncers: list[_Bouncer] = []
        self._steps = 0
        self._lit = True
        self._began = perf_counter()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)
        self._timer.start()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setGeometry(view.geometry())
        self.show()

    def stop(self) -> None:
        self._timer.stop()
        self.hide()
        self.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.drawPixmap(0, 0, self._trails)
        banner, size = self._banner(), self._text_size
        if not event.rect().intersects(banner):
            return
        gold = QColor("#ffd84a" if self._lit else "#e08a1e")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(gold, size / 4))
        painter.setBrush(QColor(14, 20, 38, 240))
        painter.drawRoundedRect(QRectF(banner).adjusted(size, size, -size, -size), size, size)
        painter.setFont(table_font(size * 4, bold=True))
        painter.drawText(
            banner.translated(0, -size * 5 // 4), Qt.AlignmentFlag.AlignCenter, self._texts[0]
        )
        painter.setPen(QColor("white"))
        painter.setFont(table_font(size * 4 // 3))
        painter.drawText(
            banner.translated(0, size * 5 // 2), Qt.AlignmentFlag.AlignCenter, self._texts[1]
        )

    def _banner(self) -> QRect:
        size = self._text_size
        width = max(
            QFontMetrics(table_font(size * 4, bold=True)).horizontalAdvance(self._texts[0]),
            QFontMetrics(table_font(size * 4 // 3)).horizontalAdvance(self._texts[1]),
        )
        banner = QRect(0, 0, width + size * 8, size * 12)
        banner.moveCenter(self.rect().center())
        return banner

    def _advance(self) -> None:
        elapsed = perf_counter() - self._began
        lit = elapsed % FLASH_SECONDS < FLASH_SECONDS / 2
        if lit != self._lit:
            self._lit = lit
            self.update(self._banner())
        painter = QPainter(self._trails)
        # A slow machine catches up a little, then lets the cascade take longer.
        for _ in range(min(3, int(elapsed / _STEP_SECONDS) - self._steps)):
            self._step(painter)
        painter.end()
        if not self._waiting and not self._bouncers:
            self._timer.stop()
            self.finished.emit()

    def _step(self, painter: QPainter) -> None:
        art = self._art
        width, height = art.size.width(), art.size.height()
        if self._waiting and self._steps % self._launch_every == 0:
            card, corner = self._waiting.pop()
            towards_room = -1 if corner.x() > self.width() / 2 else 1
            side = towards_room if random.random() < 0.72 else -towards_room
            dx, dy = side * random.uniform(0.035, 0.085) * width, random.uniform(-0.06, 0) * height
            # From a pile low on the table, it is thrown high enough to bounce.
            rise = max(0, corner.y() - self.height() * random.uniform(0.05, 0.3))
            dy -= sqrt(2 * _GRAVITY * height * rise)
            self._bouncers.append(_Bouncer(card, corner.x(), corner.y(), dx, dy))
        self._steps += 1
        floor = self.height() - height
        for bouncer in self._bouncers:
            bouncer.dy += _GRAVITY * height
            bouncer.x += bouncer.dx
            bouncer.y += bouncer.dy
            if bouncer.y > floor:
                bouncer.y, bouncer.dy = floor, -bouncer.dy * _BOUNCE
            face = art.face(bouncer.card)
            corner = QPointF(round(bouncer.x - art.padding), round(bouncer.y - art.padding))
            painter.drawPixmap(corner, face)
            self.update(QRectF(corner, face.deviceIndependentSize()).toAlignedRect())
        self._bouncers = [each for each in self._bouncers if -width < each.x < self.width()]
