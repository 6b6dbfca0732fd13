"""Undo, redo, peek, auto-finish and pause, and the letters that stand for them."""

from PySide6.QtCore import QObject

from solonqt.core.moves import Refusal
from solonqt.session.session import Cause, Change
from solonqt.text.translation import translated
from solonqt.text.words import card_name
from solonqt.window.desk import Desk
from solonqt.window.menus.commands import on

_PAUSE = "pause"


class PlayCommands(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window)
        self._desk, self._session, self._commands = desk, desk.session, desk.commands
        on(self._commands.undo, self._session.undo)
        on(self._commands.redo, self._session.redo)
        on(self._commands.peek, self._peek)
        on(self._commands.finish, self._session.finish)
        self._commands.pause.toggled.connect(self._pause)
        desk.table.commanded.connect(self._letter)
        desk.table.pressed.connect(self._pressed)
        self._session.refused.connect(lambda refusal: desk.announce(translated(refusal.phrase)))
        self._session.changed.connect(self._follow)

    def remark_on_position(self) -> None:
        """What a player should know on finding this game on the table."""
        if self._session.history.won:
            self._desk.announce(self.tr("This game is won. Press F2 to deal another."))
        elif self._session.attempt.practice:
            self._desk.announce(self.tr("This is practice: it gives no result and no secret word."))

    def _pressed(self) -> None:
        self._desk.status.clearMessage()
        self._commands.pause.setChecked(False)

    def _follow(self, change: Change) -> None:
        self._pressed()
        if change.cause in (Cause.LOADED, Cause.ENDED):
            self.remark_on_position()
        elif self._commands.finish.isEnabled():
            self._desk.status.showMessage(self.tr("Every card can go up now. Press A to finish."))

    def _letter(self, letter: str) -> None:
        commands, rules = self._commands, self._session.rules
        no_peek = self.tr("You can peek only in a game with Draw 1.")
        action, objection = {
            "U": (commands.undo, self.tr("There is no move to undo.")),
            "P": (
                commands.peek,
                translated(Refusal.EMPTY_STOCK.phrase) if rules.can_peek else no_peek,
            ),
            "A": (commands.finish, self.tr("This game cannot be finished automatically yet.")),
            "H": (commands.hint, ""),
        }[letter]
        if action.isEnabled():
            action.trigger()
        else:
            self._desk.announce(
                translated(Refusal.GAME_WON.phrase) if self._session.history.won else objection
            )

    def _peek(self) -> None:
        view = self._desk.table.view
        view.set_peeking(not view.peeking)
        if view.peeking:
            card = self._session.state.piles[self._session.rules.stock].top
            self._desk.announce(
                self.tr("The next card is the {card}.").format(card=translated(card_name(card)))
            )

    def _pause(self, paused: bool) -> None:
        table = self._desk.table
        table.cancel()
        self._session.hold_clock(_PAUSE, paused)
        self._commands.enable_for(self._session)
        table.view.set_covered(paused)
        table.absorb(_PAUSE, paused)
        self._desk.status.refresh()
        if paused:
            self._session.save()
            self._desk.announce(self.tr("The game is paused."))
        else:
            self._desk.status.clearMessage()
