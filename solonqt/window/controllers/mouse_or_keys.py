"""Asks whether the player uses the mouse or the keys, and sets the options that suit each."""

from PySide6.QtCore import QObject

from solonqt.games import GAMES
from solonqt.window.controllers.game_flow import GameFlow
from solonqt.window.main_window import MainWindow
from solonqt.window.menus.commands import on
from solonqt.window.widgets.messages import present

_TAKE_BACK = "take-back"


class MouseOrKeys(QObject):
    def __init__(self, window: MainWindow, flow: GameFlow) -> None:
        super().__init__(window)
        self._window, self._flow = window, flow
        on(window.commands.mouse_or_keys, self.ask)

    def ask(self, *, then_choose_game: bool = False) -> None:
        """Closing the question changes nothing, and leaves the player with the cards."""
        from solonqt.window.dialogs.mouse_or_keys import MouseOrKeysDialog

        dialog = MouseOrKeysDialog(self._window.table.view.look, self._window)
        dialog.chosen.connect(self._set_options)
        if then_choose_game:
            dialog.chosen.connect(lambda: self._flow.choose_game(is_first=True))
        present(dialog)

    def _set_options(self, with_mouse: bool) -> None:
        commands, session = self._window.commands, self._window.session
        for action in (commands.one_click, commands.self_finish, commands.sound):
            action.setChecked(with_mouse)
        for action in (commands.show_prompts, commands.show_numbers):
            action.setChecked(not with_mouse)
        for name, game in GAMES.items():
            if any(option.key == _TAKE_BACK for option in game.options):
                options = session.options_of(name)
                self._flow.keep_options(options.choosing(_TAKE_BACK, "yes" if with_mouse else "no"))
