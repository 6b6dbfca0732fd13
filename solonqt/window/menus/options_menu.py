"""The Options menu, built from the options of the game on the table."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from solonqt.window.desk import Desk
from solonqt.window.menus.commands import on
from solonqt.window.menus.game_flow import GameFlow
from solonqt.window.widgets.messages import present
from solonqt.window.widgets.option_fields import Switch, checks, groups


class OptionsMenu(QObject):
    def __init__(self, desk: Desk, flow: GameFlow) -> None:
        super().__init__(desk.window)
        self._desk, self._flow = desk, flow
        self._menu = desk.commands.options_menu
        self._built: list[QAction | QMenu] = []
        preferences, one_click = desk.session.profile.preferences, desk.commands.one_click
        one_click.setChecked(preferences.one_click)
        one_click.toggled.connect(lambda checked: setattr(preferences, "one_click", checked))
        on(desk.commands.options, self._open_dialog)
        self._menu.aboutToShow.connect(self._build)

    def _build(self) -> None:
        for old in self._built:
            self._menu.removeAction(old.menuAction() if isinstance(old, QMenu) else old)
            old.deleteLater()
        self._built = []
        options, end = self._desk.session.options, self._desk.commands.one_click
        for group in groups(options):
            submenu = QMenu(group.label, self._menu)
            exclusive = QActionGroup(submenu)
            for switch in group.switches:
                submenu.addAction(exclusive.addAction(self._action(switch, submenu)))
            self._menu.insertMenu(end, submenu)
            self._built.append(submenu)
        self._built.append(self._menu.insertSeparator(end))
        for switch in checks(options):
            action = self._action(switch, self._menu)
            self._menu.insertAction(end, action)
            self._built.append(action)
        end.setVisible(not options.rules.plays_on_click)

    def _action(self, switch: Switch, parent: QMenu) -> QAction:
        action = QAction(switch.label, parent)
        action.setObjectName(switch.name)
        action.setStatusTip(switch.tip)
        action.setCheckable(True)
        action.setChecked(switch.checked)
        action.setEnabled(switch.enabled)
        on(action, lambda: self._flow.change_options(switch.result))
        return action

    def _open_dialog(self) -> None:
        from solonqt.window.dialogs.options import OptionsDialog

        one_click = self._desk.commands.one_click
        dialog = OptionsDialog(self._desk.session.options, one_click.isChecked(), self._desk.window)

        def apply() -> None:
            one_click.setChecked(dialog.one_click.isChecked())
            self._flow.change_options(dialog.controls.options)

        dialog.accepted.connect(apply)
        present(dialog)
