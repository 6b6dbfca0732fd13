"""The Play menu, and the letters and mouse buttons that stand for its commands."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from solonqt.core.moves import Refusal
from solonqt.session.session import Session
from solonqt.table.table import Table
from solonqt.text.translation import translated
from solonqt.text.words import card_name
from solonqt.window.menus.commands import Commands, on


class PlayMenu(QObject):
    def __init__(
        self, session: Session, table: Table, commands: Commands, announce: Callable[[str], None]
    ) -> None:
        super().__init__(table)
        self._session, self._table, self._commands = session, table, commands
        self._announce = announce
        on(commands.undo, session.undo)
        on(commands.redo, session.redo)
        on(commands.send_up, session.send_all_up)
        on(commands.finish, session.finish)
        on(commands.peek, self._peek)
        commands.pause.toggled.connect(session.pause)
        table.pressed.connect(lambda: session.pause(False))
        table.commanded.connect(self._letter)
        self._plain_hint = commands.hint.text()
        session.changed.connect(self._label_hint)
        commands.fair_hints.toggled.connect(self._label_hint)
        self._label_hint()

    def _label_hint(self) -> None:
        hides_cards = any(pile.face_down for pile in self._session.state.piles)
        looks = hides_cards and not self._commands.fair_hints.isChecked()
        #: The Hint item, while hints come from the coach who sees every card.
        warning = self.tr("&Hint (Looks at Face-down Cards)") + "\tH"
        self._commands.hint.setText(warning if looks else self._plain_hint)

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
            won = self._session.history.won
            self._announce(translated(Refusal.GAME_WON.phrase) if won else objection)

    def _peek(self) -> None:
        view, card = self._table.view, self._session.rules.next_stock_card(self._session.state)
        view.set_peeking(not view.peeking)
        if view.peeking and card:
            text = self.tr("The next card is the {card}.")
            self._announce(text.format(card=translated(card_name(card))))


class MouseButtons(QObject):
    """Back and Forward undo and redo, anywhere over the window."""

    def __init__(self, window: QWidget, commands: Commands) -> None:
        """The window must have been shown."""
        super().__init__(window)
        buttons = Qt.MouseButton
        self._actions = {buttons.BackButton: commands.undo, buttons.ForwardButton: commands.redo}
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.button() not in self._actions:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:  # A double-click has two of these.
            self._actions[event.button()].trigger()
        return True
