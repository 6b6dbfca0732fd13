"""A game's options as radio buttons and check boxes."""

from enum import Enum, auto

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

_ASKED_FIRST = ("draw=", "suits=")


class Extent(Enum):
    """How many of a game's options are shown."""

    FIRST = auto()  # The draw, or the number of suits.
    USUAL = auto()
    ALL = auto()  # With the choice of winnable deals.


class OptionControls(QWidget):
    changed = Signal()

    def __init__(self, options: GameOptions, extent: Extent = Extent.USUAL) -> None:
        super().__init__()
        self._extent = extent
        self.options = options
        self.buttons: dict[str, QAbstractButton] = {}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        if extent is Extent.FIRST:
            for switch in self._switches().values():
                column.addWidget(self._adopt(QRadioButton(), switch))
        else:
            grid, ticks = self._group_boxes(), QVBoxLayout()
            for switch in checks(options):
                ticks.addWidget(self._adopt(QCheckBox(), switch))
            column.addLayout(grid)
            if extent is Extent.ALL:  # Wide and low, for a low screen.
                self._add_tick_box(grid, ticks)
            else:
                column.addLayout(ticks)
        column.addStretch(1)
        self._show()

    def _group_boxes(self) -> QGridLayout:
        grid = QGridLayout()
        for order, group in enumerate(self._groups()):
            box = QGroupBox(without_mnemonic(group.label))
            inside = QVBoxLayout(box)
            for switch in group.switches:
                inside.addWidget(self._adopt(QRadioButton(), switch))
            inside.addStretch()
            grid.addWidget(box, *divmod(order, 3 if self._extent is Extent.ALL else 2))
        return grid

    def _add_tick_box(self, grid: QGridLayout, ticks: QVBoxLayout) -> None:
        if ticks.count():
            #: A heading over those of a game's options that are only on or off.
            box = QGroupBox(self.tr("Other Options"))
            ticks.addStretch()
            box.setLayout(ticks)
            grid.addWidget(box, *divmod(grid.count(), 3))

    def _adopt(self, button: QAbstractButton, switch: Switch) -> QAbstractButton:
        button.setObjectName(switch.name)
        button.setText(switch.label)
        button.setToolTip(switch.tip)
        button.clicked.connect(self._choose)
        self.buttons[switch.name] = button
        return button

    def _groups(self) -> list[Group]:
        return groups(self.options) + [deal_grades(self.options)] * (self._extent is Extent.ALL)

    def _switches(self) -> dict[str, Switch]:
        grouped = [switch for group in self._groups() for switch in group.switches]
        if self._extent is Extent.FIRST:
            return {each.name: each for each in grouped if each.name.startswith(_ASKED_FIRST)}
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
