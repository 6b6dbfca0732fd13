"""A game's options as radio buttons and check boxes."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QGridLayout,
    QGroupBox,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from solonqt.storage.preferences import GameOptions
from solonqt.text.translation import without_mnemonic
from solonqt.window.widgets.option_fields import Switch, checks, groups


class OptionControls(QWidget):
    changed = Signal()

    def __init__(self, options: GameOptions) -> None:
        super().__init__()
        self.options = options
        self.buttons: dict[str, QAbstractButton] = {}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        grid = QGridLayout()
        column.addLayout(grid)
        for order, group in enumerate(groups(options)):
            box = QGroupBox(without_mnemonic(group.label))
            inside = QVBoxLayout(box)
            for switch in group.switches:
                inside.addWidget(self._adopt(QRadioButton(), switch))
            inside.addStretch()
            grid.addWidget(box, *divmod(order, 2))
        for switch in checks(options):
            column.addWidget(self._adopt(QCheckBox(), switch))
        column.addStretch(1)
        self._show()

    def _adopt(self, button: QAbstractButton, switch: Switch) -> QAbstractButton:
        button.setObjectName(switch.name)
        button.setText(switch.label)
        button.setToolTip(switch.tip)
        button.clicked.connect(self._choose)
        self.buttons[switch.name] = button
        return button

    def _switches(self) -> dict[str, Switch]:
        grouped = [switch for group in groups(self.options) for switch in group.switches]
        return {switch.name: switch for switch in grouped + checks(self.options)}

    def _choose(self) -> None:
        self.options = self._switches()[self.sender().objectName()].result
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        """All of them, since one choice can bring another along."""
        for name, switch in self._switches().items():
            self.buttons[name].setChecked(switch.checked)
            self.buttons[name].setEnabled(switch.enabled)
