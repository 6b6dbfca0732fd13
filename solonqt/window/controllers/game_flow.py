"""Starting, replacing and ending games, with the questions that come first."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from solonqt.core.moves import Move
from solonqt.core.rules import Rules
from solonqt.games import GAMES
from solonqt.play.attempt import Attempt
from solonqt.session.dealer import Dealer
from solonqt.session.session import Session
from solonqt.storage.preferences import GameOptions
from solonqt.table.layout.look import Look
from solonqt.window.widgets.labels import deal_name
from solonqt.window.widgets.messages import ask, present


class GameFlow(QObject):
    asking_declined = Signal()  # "Do not ask again", of giving up.

    def __init__(
        self,
        session: Session,
        dealer: Dealer,
        look: Callable[[], Look],
        announce: Callable[[str], None],
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._session, self._dealer, self._look = session, dealer, look
        self._announce, self._window = announce, window

    def replacing(self, game: str, replace: Callable[[], object], label: str = "") -> None:
        """Call `replace`, asking first if that gives up a game. `label` names the action."""
        attempt = self._session.unfinished(game)
        if not (attempt and attempt.at_stake):
            replace()
            return
        if _is_hole(attempt):
            #: A button. As in golf, each deal of the game Golf is a hole of a round.
            question, usual = self._hole_question(attempt), self.tr("End Hole")
        else:
            #: {deal} is a title, such as "Klondike #24".
            question = self.tr("Give up {deal}? It will count as a loss.")
            question, usual = question.format(deal=deal_name(attempt.history)), self.tr("Give Up")
        self._confirm_giving_up(question, label or usual, replace)

    def new_deal(self) -> None:
        self.replacing(self._session.rules.name, self.deal, self.tr("New Deal"))

    def restart(self) -> None:
        self.replacing(self._session.rules.name, self._session.restart, self.tr("Restart"))

    def deal(self, game: str = "") -> None:
        """With no question."""
        options = self._session.options_of(game or self._session.rules.name)
        number, grade = self._dealer.next_deal(options.rules, options.grade)
        self._session.deal(options.rules, number, grade=grade)

    def play_deal(self, rules: Rules, number: int, challenge: str = "") -> None:
        if challenge:
            self._session.play_challenge(rules, number, challenge)
        else:
            self.replacing(rules.name, lambda: self._session.deal(rules, number, chosen=True))

    def switch_to(self, game: str) -> None:
        if not self._session.switch_to(game):
            self.deal(game)

    def choose_game(self, *, is_first: bool = False) -> None:
        from solonqt.window.dialogs.new_game import NewGameDialog, Offer

        def start(options: GameOptions) -> None:
            self._session.set_options(options, for_this_deal=False)
            self.deal(options.rules.name)

        def resume(options: GameOptions) -> None:
            if session.switch_to(options.rules.name):
                self.keep_options(options)
            else:
                start(options)

        session, totals = self._session, self._session.profile.ledger.statistics.games
        offers = {
            game: Offer(session.options_of(game), totals[game].overall, session.unfinished(game))
            for game in GAMES
        }
        preferences, look = session.profile.preferences, self._look()
        dialog = NewGameDialog(
            offers, session.rules.name, preferences, look, self._window, is_first=is_first
        )
        dialog.deal_chosen.connect(
            lambda options: self.replacing(
                options.rules.name, lambda: start(options), self.tr("New Deal")
            )
        )
        dialog.resume_chosen.connect(resume)
        present(dialog)

    def select_deal(self) -> None:
        from solonqt.window.dialogs.select_deal import SelectDealDialog

        session = self._session
        dialog = SelectDealDialog(session.rules.name, session.history.deal or 1, self._window)
        dialog.accepted.connect(
            lambda: self.play_deal(session.options_of(dialog.game).rules, dialog.deal)
        )
        present(dialog)

    def keep_options(self, options: GameOptions) -> bool:
        """For the next deal. True if a change only adds moves, and so reached the game in play."""
        session, in_play = self._session, self._session.rules
        before = session.options_of(options.rules.name)
        session.set_options(options)
        if options.rules.name != in_play.name:
            return False
        changed = _with_changes(in_play, before.rules, options.rules).values
        relaxed = {
            option.key: changed[option.key]
            for option in in_play.options
            if option.only_adds_moves(in_play.values[option.key], changed[option.key])
        }
        if any(changed.get(key) != in_play.values.get(key) for key in ("draw", "scoring")):
            relaxed.pop("passes", None)  # A limit that came along with those waits with them.
        return session.relax_rules(type(in_play)(in_play.values | relaxed))

    def change_options(self, options: GameOptions) -> None:
        session = self._session
        before, attempt = session.options, session.attempt
        rules, timed = options.rules, options.timed and options.rules.scoring.can_be_timed
        unchanged = (rules, options.timed) == (before.rules, before.timed)

        changed = _with_changes(session.rules, before.rules, rules)
        only_adds_moves = changed.only_adds_moves_to(session.rules)

        def wait(reason: str = "") -> None:
            if self.keep_options(options):
                self._announce(self.tr("The other new options apply from the next deal."))
            else:
                text = self.tr("The new options apply from the next deal.")
                self._announce(f"{reason} {text}".strip())

        def deal_again() -> None:
            session.set_options(options, for_this_deal=False)
            self.deal()

        if options.grade != before.grade and attempt.in_round and not session.history.entries:
            deal_again()  # Nothing is lost, and the player sees at once what was asked for.
        elif unchanged or (rules, timed) == (session.rules, attempt.timed):
            session.set_options(options)
            joins_later = before.cumulative != options.cumulative != session.attempt.cumulative
            if joins_later or options.grade != before.grade:
                wait()
        elif session.history.won:
            wait()
        elif only_adds_moves and options.timed == before.timed:
            if attempt.challenge or attempt.exercise:
                wait(self.tr("This deal has the same rules for everyone."))
            elif self.keep_options(options):
                self._announce(self.tr("The new rule applies now, and your game goes on."))
        elif not session.history.deal:
            wait()
        elif session.history.entries or attempt.challenge:
            question = self.tr("Deal again now, with the new options?")
            if attempt.at_stake:
                question += " " + self.tr("This game will count as a loss.")
            #: Two buttons: the new options apply at once, or from the next deal on.
            labels = self.tr("Deal Now"), self.tr("From the Next Deal")
            ask(self._window, question, deal_again, wait, labels=labels, can_cancel=True)
        elif options.grade and rules.play_key != session.rules.play_key:
            deal_again()  # This deal was proved winnable only under the old rules.
        else:
            session.set_options(options, for_this_deal=False)
            session.restart(rules)

    def end_game(self, *, always_ask: bool = False) -> None:
        attempt = self._session.attempt
        if attempt.history.won:
            self._session.give_up()  # There is nothing to lose, and the summary comes back.
            return
        question, label = self.tr("End this game?"), self.tr("End Game")
        if attempt.at_stake and _is_hole(attempt):
            question, label = self._hole_question(attempt), self.tr("End Hole")
        elif attempt.at_stake:
            #: Follows "End this game?".
            question += " " + self.tr("It will count as a loss.")
        if always_ask:
            labels = label, self.tr("Keep Playing")
            ask(self._window, question, self._session.give_up, labels=labels)
        else:
            self._confirm_giving_up(question, label, self._session.give_up)

    def confirm_redeal(self, move: Move) -> None:
        session = self._session
        if session.can_send_up:
            question = self.tr("A card can still go to a foundation. Redeal anyway?")
        elif session.rules.redeals - session.state.passes_used > 1:
            question = self.tr("Gather the cards and deal them again? That uses up a redeal.")
        else:
            question = self.tr("Gather the cards and deal them again? This is the last redeal.")
        #: A button: gather the cards and deal them again, within the same game.
        labels = self.tr("Redeal"), self.tr("Keep Playing")
        ask(self._window, question, lambda: session.play(move), labels=labels)

    def _confirm_giving_up(self, question: str, label: str, give_up: Callable[[], object]) -> None:
        if self._session.profile.preferences.ask_before_giving_up:
            labels = label, self.tr("Keep Playing")
            ask(
                self._window,
                question,
                give_up,
                labels=labels,
                never_again=self.asking_declined.emit,
            )
        else:
            give_up()

    def _hole_question(self, attempt: Attempt) -> str:
        return self.tr("End this hole with a score of {score}?").format(score=attempt.score)


def _with_changes(rules: Rules, old: Rules, new: Rules) -> Rules:
    changes = {key: value for key, value in new.values.items() if value != old.values[key]}
    return type(rules)(rules.values | changes)


def _is_hole(attempt: Attempt) -> bool:
    return bool(attempt.history.rules.scorecard_holes) and attempt.in_round
