"""The Game menu's lists: the games, and the deals that were set aside."""

from datetime import date

from PySide6.QtCore import QObject
from PySide6.QtGui import QIcon

from solonqt.games import GAMES
from solonqt.paths import RESOURCES
from solonqt.play.attempt import Attempt
from solonqt.session.session import Cause, Change, Session
from solonqt.text.translation import translated
from solonqt.window.controllers.game_flow import GameFlow
from solonqt.window.menus.commands import Commands, on
from solonqt.window.widgets.labels import LEADING_GAMES, deal_name

_DIGITS = 9


class GameMenu(QObject):
    def __init__(self, session: Session, flow: GameFlow, commands: Commands) -> None:
        super().__init__(flow)
        self._session, self._flow, self._commands = session, flow, commands
        on(commands.deal, flow.new_deal)
        on(commands.restart, flow.restart)
        on(commands.new_game, flow.choose_game)
        on(commands.select_deal, flow.select_deal)
        on(commands.go_back, lambda: session.go_back(session.set_aside()[0]))
        commands.game_menu.aboutToShow.connect(self._show_envelope)
        commands.switch_menu.aboutToShow.connect(self._list_games)
        commands.aside_menu.aboutToShow.connect(self._list_deals)
        session.changed.connect(self._follow)
        self._offer_way_back()

    def _follow(self, change: Change) -> None:
        if change.cause in (Cause.DEALT, Cause.LOADED):
            self._offer_way_back()

    def _show_envelope(self) -> None:
        opened = f"{date.today():%Y-%m}" in self._session.profile.preferences.opened_mysteries
        picture = RESOURCES / "icons" / ("envelope-open.svg" if opened else "envelope.svg")
        self._commands.mystery.setIcon(QIcon(str(picture)))

    def _offer_way_back(self) -> None:
        waiting, go_back = self._session.set_aside(), self._commands.go_back
        go_back.setVisible(bool(waiting))
        go_back.setEnabled(bool(waiting))
        self._commands.aside_menu.menuAction().setVisible(len(waiting) > 1)
        if waiting:
            #: {deal} is a title, such as "Klondike #24".
            go_back.setText(self.tr("&Back to {deal}").format(deal=deal_name(waiting[0].history)))

    def _list_games(self) -> None:
        menu = self._commands.switch_menu
        menu.clear()
        for number, name in enumerate(self._short_list(), 1):
            game, attempt = GAMES[name], self._session.unfinished(name)
            waiting = f"\t{self._at_move(attempt)}" if attempt and attempt.worth_keeping else ""
            action = menu.addAction(_numbered(number, translated(game.title)) + waiting)
            action.setStatusTip(translated(game.summary))
            action.setCheckable(True)
            action.setChecked(name == self._session.rules.name)
            action.triggered.connect(lambda _on=False, name=name: self._flow.switch_to(name))
        menu.addSeparator()
        chooser = menu.addAction(self.tr("&All Games..."))
        chooser.setStatusTip(self._commands.new_game.statusTip())
        on(chooser, self._flow.choose_game)

    def _short_list(self) -> list[str]:
        """The leading games, the favourites, and recent ones. The one in play is always there."""
        preferences, current = self._session.profile.preferences, self._session.rules.name
        wanted = [*list(GAMES)[:LEADING_GAMES], *preferences.favourite_games]
        games = list(dict.fromkeys([*wanted, *preferences.recent_games]))[:_DIGITS]
        return games if current in games else [*games[: _DIGITS - 1], current]

    def _list_deals(self) -> None:
        menu = self._commands.aside_menu
        menu.clear()
        for number, attempt in enumerate(self._session.set_aside()[1:], 1):
            name = _numbered(number, deal_name(attempt.history))
            action = menu.addAction(f"{name}\t{self._at_move(attempt)}")
            action.setStatusTip(self._commands.go_back.statusTip())
            action.triggered.connect(lambda _on=False, to=attempt: self._session.go_back(to))

    def _at_move(self, attempt: Attempt) -> str:
        #: Beside a game in a menu: how far its unfinished deal has got.
        text = self.tr("at move {number}")
        if attempt.practice:
            text = self.tr("practice, at move {number}")
        return text.format(number=attempt.history.move_count)


def _numbered(number: int, text: str) -> str:
    return f"&{number} {text}" if number <= _DIGITS else text
