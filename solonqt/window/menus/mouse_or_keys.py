"""Asks whether the player uses the mouse or the keys, and sets the options that suit each."""

from PySide6.QtCore import QObject

from solonqt.games import GAMES
from solonqt.table.table import Table
from solonqt.window.controllers.game_flow import GameFlow
from solonqt.window.menus.commands import Commands, on
from solonqt.window.widgets.messages import present

_TAKE_BACK = "take-back"


class MouseOrKeys(QObject):
    def __init__(self, table: Table, flow: GameFlow, commands: Commands) -> None:
        super().__init__(table)
        self._table, self._flow, self._commands = table, flow, commands
        on(commands.mouse_or_keys, self.ask)

    def ask(self, *, then_choose_game: bool = False) -> None:
        """Closing the question changes nothing, and leaves the player with the cards."""
        from solonqt.window.dialogs.mouse_or_keys import MouseOrKeysDialog

        dialog = MouseOrKeysDialog(self._table.view.look, self._table.window())
        dialog.chosen.connect(self._set_options)
        if then_choose_game:
            dialog.chosen.connect(lambda: self._flow.choose_game(is_first=True))
        present(dialog)

    def _set_options(self, with_mouse: bool) -> None:
        commands, session = self._commands, self._table.session
        for action in (commands.one_click, commands.self_finish, commands.sound):
            action.setChecked(with_mouse)
        for action in (commands.show_prompts, commands.show_numbers):
            action.setChecked(not with_mouse)
        for name, game in GAMES.items():
            if any(option.key == _TAKE_BACK for option in game.options):
                options = session.options_of(name)
                self._flow.keep_options(options.choosing(_TAKE_BACK, "yes" if with_mouse else "no"))
