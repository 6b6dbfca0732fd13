"""Goes through the real window's menus and dialogs."""

from PySide6.QtWidgets import QApplication, QMenu

from solonqt.games import GAMES
from solonqt.window.help.browser import HelpWindow
from tests.window.test_screen_fit import DIALOGS


def menus(player):
    """The menu bar and every menu, filled, for the game on the table."""
    found = [player.window.menuBar()]
    for menu in found:
        if isinstance(menu, QMenu):
            menu.aboutToShow.emit()
        found += filter(None, map(QMenu.menuInAction, menu.actions()))
    return found


def dialogs(player):
    """Each while it is open, with a name. Those that differ by game come once for each."""
    for name in DIALOGS:
        getattr(player.commands, name).trigger()
        QApplication.processEvents()
        dialog = player.dialog
        yield name, dialog
        for game in GAMES if name == "new_game" else ():
            dialog.games.choose(game)
            yield f"{name} {game}", dialog
        dialog.reject()
    for game in ("canfield", "spider", "golf", "klondike"):
        player.deal(game)
        player.commands.options.trigger()
        yield f"options {game}", player.dialog
        player.dialog.reject()
        player.session.give_up()
        player.wait_for(lambda: player.dialog)
        yield f"summary {game}", player.dialog
        player.dialog.reject()
    player.commands.help_game.trigger()
    yield "help", player.window.findChild(HelpWindow)
    player.window.findChild(HelpWindow).close()
