"""The Options dialog."""

from PySide6.QtWidgets import QCheckBox, QDialog, QVBoxLayout, QWidget

from solonqt.storage.preferences import GameOptions
from solonqt.text.translation import translated
from solonqt.window.dialogs.option_controls import OptionControls
from solonqt.window.widgets.forms import load_form, tab_through


class OptionsDialog(QDialog):
    options_place: QVBoxLayout
    one_click: QCheckBox

    def __init__(self, options: GameOptions, one_click: bool, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("options", self)
        self.setWindowTitle(self.tr("{game} Options").format(game=translated(options.rules.title)))
        self.controls = OptionControls(options)
        self.controls.setMinimumWidth(self.fontMetrics().averageCharWidth() * 46)
        self.options_place.addWidget(self.controls)
        self.one_click.setChecked(one_click)
        self.one_click.setHidden(options.rules.plays_on_click)
        tab_through(self)
