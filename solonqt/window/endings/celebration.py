"""What follows a win: the cascade, the secret word and the offer of another game."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSizeF, Qt, QTimer

from solonqt.core.cards import Card
from solonqt.session.session import Cause, Change
from solonqt.table.layout.look import SPEEDS
from solonqt.table.scene.art import CardArt
from solonqt.window.desk import Desk
from solonqt.window.menus.game_flow import GameFlow
from solonqt.window.widgets.messages import ask

if TYPE_CHECKING:
    from solonqt.table.scene.cascade import Cascade
    from solonqt.window.endings.win_news import WinNews

DEAF_SECONDS = 0.5  # So that a habitual Enter does not skip the win.
_WIN = "win"
_TROPHY, _TROPHY_SIZE = Card.parse("KH"), QSizeF(90, 126)


class Celebration(QObject):
    def __init__(self, desk: Desk, flow: GameFlow) -> None:
        super().__init__(desk.window)
        self._desk, self._flow, self._view = desk, flow, desk.table.view
        self._news: WinNews | None = None
        self.cascade: Cascade | None = None
        self._wait = QTimer(self, singleShot=True, interval=round(DEAF_SECONDS * 1000))
        self._wait.setTimerType(Qt.TimerType.PreciseTimer)  # Never before the keys work again.
        self._wait.timeout.connect(self._begin)
        self._view.cards.settled.connect(self._begin)
        self._view.resized.connect(self._resized)
        desk.session.changed.connect(self._follow)
        desk.table.pressed.connect(self._pressed)

    def stop(self) -> None:
        self._wait.stop()
        if self.cascade:
            self.cascade.stop()
        if self._news:
            self._desk.table.absorb(_WIN, False)
        self._news = self.cascade = None

    def _follow(self, change: Change) -> None:
        self.stop()
        if change.cause is Cause.MOVED and self._desk.session.history.won:
            from solonqt.window.endings.win_news import win_news

            news = self._news = win_news(self._desk.session)
            self._desk.table.ignore_input(DEAF_SECONDS)
            self._desk.table.absorb(_WIN, True)
            self._desk.announce(
                " ".join([news.headline, news.detail, news.question, self.tr("(Y/N)")])
            )
            self._wait.start()

    def _begin(self) -> None:
        """Once the last card has landed."""
        if not self._news or self.cascade or self._wait.isActive() or self._view.cards.moving:
            return
        if SPEEDS[self._view.look.speed] and self._desk.session.attempt.players_win:
            from solonqt.table.scene.cascade import Cascade

            self.cascade = Cascade(self._view, self._news.headline, self._news.detail)
            self.cascade.finished.connect(self._conclude)
        else:
            self._conclude()

    def _resized(self) -> None:
        """The trails fit only the size that they were drawn at, so it starts again."""
        if self.cascade:
            self.cascade.stop()
            self.cascade = None
            self._wait.start()

    def _pressed(self, letter: str) -> None:
        news = self._news
        if news and letter in ("Y", "N"):
            self.stop()
            if letter == "Y":
                self._go_on(news)
        else:
            self._conclude()

    def _conclude(self) -> None:
        if news := self._news:
            self.stop()
            self._desk.status.showMessage(f"{news.headline} {news.detail}")
            text = "\n\n".join([news.headline, news.account, news.detail, news.question])
            art = CardArt(self._view.look, _TROPHY_SIZE, self._view.devicePixelRatioF())
            ask(
                self._desk.window,
                text,
                lambda: self._go_on(news),
                default_yes=True,
                picture=art.face(_TROPHY),
            )

    def _go_on(self, news: "WinNews") -> None:
        if news.next_challenge:
            self._flow.play_deal(*news.next_challenge)
        else:
            self._flow.deal()
