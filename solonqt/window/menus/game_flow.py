"""Starting, replacing and ending games, with the questions that come first."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from solonqt.core.moves import DRAW
from solonqt.core.rules import Rules
from solonqt.games import GAMES
from solonqt.session.dealer import Dealer
from solonqt.storage.preferences import GameOptions
from solonqt.text.translation import translated
from solonqt.window.desk import Desk
from solonqt.window.menus.commands import on
from solonqt.window.widgets.labels import deal_name
from solonqt.window.widgets.messages import ask, present


class GameFlow(QObject):
    def __init__(self, desk: Desk, dealer: Dealer) -> None:
        super().__init__(desk.window)
        self._desk, self._session, self._dealer = desk, desk.session, dealer
        commands = desk.commands
        on(commands.deal, lambda: self.replacing(self._session.rules.name, self.deal))
        on(
            commands.restart,
            lambda: self.replacing(self._session.rules.name, self._session.restart),
        )
        on(commands.new_game, self.choose_game)
        on(commands.select_deal, self._select_deal)
        commands.switch_menu.aboutToShow.connect(self._list_games)
        self._session.redeal_needs_confirming.connect(self._confirm_redeal)

    def replacing(self, game: str, replace: Callable[[], object]) -> None:
        """Call `replace`, asking first if that gives up a game."""
        attempt = self._session.unfinished(game)
        if attempt and attempt.at_stake:
            question = self.tr("Give up {deal}? It will count as a loss.")
            ask(self._desk.window, question.format(deal=deal_name(attempt.history)), replace)
        else:
            replace()

    def deal(self, game: str = "") -> None:
        options = self._session.profile.preferences.options(game or self._session.rules.name)
        self._session.deal(options.rules, self._dealer.next_deal(options.rules, options.grade))

    def play_deal(self, rules: Rules, number: int, challenge: str = "") -> None:
        """A challenge that is under way is taken up where it was left."""
        attempt = self._session.unfinished(rules.name)
        if challenge and attempt and attempt.challenge == challenge and not attempt.practice:
            self._session.switch_to(rules.name)
        else:
            self.replacing(rules.name, lambda: self._session.deal(rules, number, challenge))

    def switch_to(self, game: str) -> None:
        if not self._session.switch_to(game):
            self.deal(game)

    def choose_game(self) -> None:
        from solonqt.window.dialogs.new_game import NewGameDialog

        def start(options: GameOptions) -> None:
            self._session.set_options(options)
            self.deal(options.rules.name)

        def resume(options: GameOptions) -> None:
            self._session.set_options(options)
            self.switch_to(options.rules.name)

        dialog = NewGameDialog(self._session, self._desk.table.view.look, self._desk.window)
        dialog.deal_chosen.connect(
            lambda options: self.replacing(options.rules.name, lambda: start(options))
        )
        dialog.resume_chosen.connect(resume)
        present(dialog)

    def change_options(self, options: GameOptions) -> None:
        session = self._session
        before, attempt = session.options, session.attempt
        session.set_options(options)
        rules, timed = options.rules, options.timed and options.rules.scoring.can_be_timed
        unchanged = (rules, options.timed) == (before.rules, before.timed)
        if unchanged or (rules, timed) == (session.rules, attempt.timed):
            return

        def wait() -> None:
            self._desk.announce(self.tr("The new rules apply from the next deal."))

        if session.history.won:
            wait()
        elif session.history.entries or attempt.challenge:
            question = self.tr("Deal again now, with the new rules?")
            if attempt.at_stake:
                question += " " + self.tr("This game will count as a loss.")
            question += "\n\n" + self.tr("Choose No to apply them to the next deal.")
            ask(self._desk.window, question, self.deal, wait)
        elif options.grade and rules.play_key != session.rules.play_key:
            self.deal()  # This deal was proved winnable only under the old rules.
        else:
            session.deal(rules, session.history.deal)

    def end_game(self) -> None:
        def end() -> None:
            self._session.give_up()
            self._offer_another()

        if self._session.history.won:
            self._offer_another()
            return
        question = self.tr("End this game?")
        if self._session.attempt.at_stake:
            question += " " + self.tr("It will count as a loss.")
        ask(self._desk.window, question, end)

    def _offer_another(self) -> None:
        question = self.tr("Play another game with the same options?")
        ask(self._desk.window, question, self.deal, default_yes=True)

    def _select_deal(self) -> None:
        from solonqt.window.dialogs.select_deal import SelectDealDialog

        dialog = SelectDealDialog(self._session.history.deal, self._desk.window)
        dialog.accepted.connect(lambda: self.play_deal(self._session.options.rules, dialog.deal))
        present(dialog)

    def _list_games(self) -> None:
        menu = self._desk.commands.switch_menu
        menu.clear()
        for number, (name, game) in enumerate(GAMES.items(), 1):
            action = menu.addAction(f"&{number} {translated(game.title)}")
            action.setStatusTip(translated(game.summary))
            action.setCheckable(True)
            action.setChecked(name == self._session.rules.name)
            action.triggered.connect(lambda _checked=False, name=name: self.switch_to(name))

    def _confirm_redeal(self) -> None:
        self._desk.table.cancel()
        question = self.tr("A card can still go to a foundation. Redeal anyway?")
        ask(self._desk.window, question, lambda: self._session.play(DRAW))
