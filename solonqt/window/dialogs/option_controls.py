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
from solonqt.window.widgets.option_fields import Group, Switch, checks, deal_grades, groups


class OptionControls(QWidget):
    changed = Signal()

    def __init__(self, options: GameOptions, *, is_wide: bool = False) -> None:
        """Where it `is_wide`, it has room for the choice of winnable deals too."""
        super().__init__()
        self._is_wide = is_wide
        self.options = options
        self.buttons: dict[str, QAbstractButton] = {}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        grid = QGridLayout()
        column.addLayout(grid)
        for order, group in enumerate(self._groups()):
            box = QGroupBox(without_mnemonic(group.label))
            inside = QVBoxLayout(box)
            for switch in group.switches:
                inside.addWidget(self._adopt(QRadioButton(), switch))
            inside.addStretch()
            grid.addWidget(box, *divmod(order, 3 if is_wide else 2))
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

    def _groups(self) -> list[Group]:
        return groups(self.options) + [deal_grades(self.options)] * self._is_wide

    def _switches(self) -> dict[str, Switch]:
        grouped = [switch for group in self._groups() for switch in group.switches]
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
