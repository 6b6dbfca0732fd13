"""The Options menu, built from the options of the game on the table."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from solonqt.core.form import Home
from solonqt.session.session import Session
from solonqt.text.figures import dollars
from solonqt.window.controllers.game_flow import GameFlow
from solonqt.window.menus.commands import Commands, on, switch_for
from solonqt.window.widgets.messages import ask, present
from solonqt.window.widgets.option_fields import (
    Switch,
    deal_grades,
    groups,
    house_rules,
    scoring_checks,
)


class OptionsMenu(QObject):
    def __init__(
        self, session: Session, flow: GameFlow, commands: Commands, window: QWidget
    ) -> None:
        super().__init__(window)
        self._session, self._flow, self._commands, self._window = session, flow, commands, window
        self._menu = commands.options_menu
        self._built: list[QAction | QMenu] = []
        for name in ("one_click", "self_finish", "ask_before_giving_up"):
            switch_for(getattr(commands, name), session.profile.preferences, name)
        flow.asking_declined.connect(lambda: commands.ask_before_giving_up.setChecked(False))
        on(commands.reset_vegas, self._reset_vegas_total)
        on(commands.options, self._open_dialog)
        self._menu.aboutToShow.connect(self._build)

    def _build(self) -> None:
        for old in self._built:
            self._menu.removeAction(old.menuAction() if isinstance(old, QMenu) else old)
            old.deleteLater()
        self._built = []
        options, end = self._session.options, self._commands.one_click
        for group in [*groups(options), deal_grades(options)]:
            submenu = QMenu(group.label, self._menu)
            exclusive = QActionGroup(submenu)
            for switch in group.switches:
                submenu.addAction(exclusive.addAction(self._action(switch, submenu)))
            if group.switches[0].name.startswith("scoring="):
                submenu.addSeparator()
                submenu.addActions([self._action(s, submenu) for s in scoring_checks(options)])
                submenu.addAction(self._commands.reset_vegas)
            self._menu.insertMenu(end, submenu)
            self._built.append(submenu)
        self._built.append(self._menu.insertSeparator(end))
        for switch in house_rules(options):
            action = self._action(switch, self._menu)
            self._menu.insertAction(end, action)
            self._built.append(action)
        self._commands.reset_vegas.setVisible(
            options.cumulative and options.rules.scoring.in_dollars
        )
        self._commands.one_click.setVisible(not options.rules.plays_on_click)
        rules = options.rules
        has_auto_finish = len(rules.auto_place_modes) > 1 or rules.form.home is Home.WHOLE_SUITS
        self._commands.self_finish.setVisible(has_auto_finish)

    def _reset_vegas_total(self) -> None:
        total = dollars(self._session.vegas_total(self._session.rules.name))
        #: {total} is a sum of money, such as -$52.
        question = self.tr("Reset the Vegas total of {total}? The deal in play stays in it.")
        labels = self.tr("Reset Total"), self.tr("Cancel")
        ask(
            self._window,
            question.format(total=total),
            self._session.reset_vegas_total,
            labels=labels,
        )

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
        from solonqt.window.menus.options_dialog import OptionsDialog

        dialog = OptionsDialog(self._session.options, self._commands, self._window)
        dialog.game_options_chosen.connect(self._flow.change_options)
        present(dialog)
