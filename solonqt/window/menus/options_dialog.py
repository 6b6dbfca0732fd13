"""All Options: the game's own, and a control for every switch and choice in the menus."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QMenu,
    QPushButton,
    QStyle,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from solonqt.storage.preferences import GameOptions
from solonqt.text.translation import translated, without_mnemonic
from solonqt.window.dialogs.option_controls import Extent, OptionControls
from solonqt.window.menus.commands import Commands
from solonqt.window.widgets.dialog_fitting import name_tabs
from solonqt.window.widgets.forms import load_form, tab_through

_TIP_WIDTH = 20  # In lines of text.


class OptionsDialog(QDialog):
    """Nothing changes until OK, which then chooses the menu items whose controls were changed."""

    game_options_chosen = Signal(object)  # GameOptions

    tabs: QTabWidget

    def __init__(self, options: GameOptions, commands: Commands, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("options", self)
        self.switches: dict[QAction, QCheckBox] = {}
        self.choices: dict[QMenu, QComboBox] = {}
        self.controls = OptionControls(options, Extent.ALL)
        self._add_page(translated(options.rules.title), self.controls)
        playing = commands.one_click, commands.self_finish, commands.ask_before_giving_up
        coaching = commands.fair_hints, commands.tutor, commands.coach_pane, commands.lamp
        #: A tab of All Options: how cards are played.
        self._add_page(self.tr("Play"), self._switch_list(QWidget(), *playing, commands.seen_stock))
        self._add_page(self.tr("Coach"), self._switch_list(QWidget(), *coaching))
        shown = commands.show_toolbar, commands.show_prompts, commands.show_numbers
        self.cards_and_table = QPushButton(commands.deck.text(), autoDefault=False)
        self.cards_and_table.clicked.connect(commands.deck.trigger)
        self._add_page(
            #: A tab of All Options, with what the View menu has.
            self.tr("View"),
            self._switch_list(QGroupBox(self.tr("Table")), *shown, commands.left_handed),
            self._window_box(commands),
        )
        name_tabs(self.tabs)
        tab_through(self)
        next(filter(QAbstractButton.isChecked, self.controls.buttons.values())).setFocus()
        self.accepted.connect(self._apply)

    def _add_page(self, title: str, *parts: QWidget) -> None:
        page = QWidget()
        row = QHBoxLayout(page)
        for part in parts:
            row.addWidget(part, 1)
        _drop_repeated_mnemonics(page)
        self.tabs.addTab(page, title)

    def _switch_list(self, box: QWidget, *actions: QAction) -> QWidget:
        column = QVBoxLayout(box)
        column.setSpacing(0)
        metrics = QStyle.PixelMetric
        parts = metrics.PM_IndicatorWidth, metrics.PM_CheckBoxLabelSpacing
        for action in actions:
            tip = _tip_of(action)
            tip.setIndent(sum(map(self.style().pixelMetric, parts)))
            column.addWidget(self._switch(action))
            column.addWidget(tip)
            column.addSpacing(self.fontMetrics().height() // 2)
        column.addStretch()
        return box

    def _switch(self, action: QAction) -> QCheckBox:
        switch = self.switches[action] = QCheckBox(action.text())
        switch.setChecked(action.isChecked())
        action.toggled.connect(switch.setChecked)  # Cards and Table may change it meanwhile.
        switch.setAccessibleDescription(action.statusTip())
        font = switch.font()
        font.setBold(True)
        switch.setFont(font)
        return switch

    def _window_box(self, commands: Commands) -> QGroupBox:
        box = QGroupBox(self.tr("Look and Sound"))
        form = QFormLayout(box)
        for menu in (
            commands.scheme_menu,
            commands.style_menu,
            commands.speed_menu,
            commands.language_menu,
        ):
            form.addRow(menu.title(), self._choice(menu))
        form.addRow(self._switch(commands.sound))
        form.addRow(self._switch(commands.full_screen))
        self.cards_and_table.setAccessibleDescription(commands.deck.statusTip())
        form.addRow(self.cards_and_table)
        form.addRow(_tip_of(commands.deck))
        return box

    def _choice(self, menu: QMenu) -> QComboBox:
        menu.aboutToShow.emit()  # Some are filled only then.
        choice = self.choices[menu] = QComboBox()
        for action in filter(QAction.isCheckable, menu.actions()):
            choice.addItem(without_mnemonic(action.text()).lstrip("0123456789 "), action)
            if action.isChecked():
                choice.setCurrentIndex(choice.count() - 1)
        return choice

    def _apply(self) -> None:
        for action, switch in self.switches.items():
            if action.isChecked() != switch.isChecked():
                action.trigger()
        chosen = [choice.currentData() for choice in self.choices.values()]

        def choose() -> None:
            for action in chosen:
                if not action.isChecked():
                    action.trigger()

        self.game_options_chosen.emit(self.controls.options)
        # A new language builds the window anew, which would drop a question about the new rules.
        if isinstance(question := QApplication.activeModalWidget(), QDialog):
            question.finished.connect(choose)
        else:
            choose()


def _tip_of(action: QAction) -> QLabel:
    tip = QLabel(action.statusTip(), wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    tip.setMinimumWidth(_TIP_WIDTH * tip.fontMetrics().height())
    return tip


def _drop_repeated_mnemonics(page: QWidget) -> None:
    """Items of different menus may have the same letter."""
    taken = set()
    for each in page.findChildren(QWidget):
        if isinstance(each, QAbstractButton | QLabel):
            key = QKeySequence.mnemonic(each.text()).toString()
            if key and key in taken:
                each.setText(without_mnemonic(each.text()))
            taken.add(key)
