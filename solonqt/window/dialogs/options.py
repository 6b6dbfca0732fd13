"""The Options dialog."""

from PySide6.QtWidgets import QCheckBox, QDialog, QLabel, QVBoxLayout, QWidget

from solonqt.storage.preferences import GameOptions
from solonqt.text.translation import translated
from solonqt.window.dialogs.option_controls import OptionControls
from solonqt.window.widgets.forms import heading_font, load_form, tab_through


class OptionsDialog(QDialog):
    options_place: QVBoxLayout
    one_click: QCheckBox

    def __init__(self, options: GameOptions, one_click: bool, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("options", self)
        self.heading = QLabel(translated(options.rules.title))
        self.heading.setFont(heading_font(self, 1.3))
        self.setAccessibleDescription(self.heading.text())
        self.options_place.addWidget(self.heading)
        self.controls = OptionControls(options)
        self.controls.setMinimumWidth(self.fontMetrics().averageCharWidth() * 46)
        self.options_place.addWidget(self.controls)
        self.one_click.setChecked(one_click)
        self.one_click.setHidden(options.rules.plays_on_click)
        if options.rules.plays_on_click and not self.controls.buttons:
            self.options_place.insertWidget(1, QLabel(self.tr("This game has no options.")))
        tab_through(self)
