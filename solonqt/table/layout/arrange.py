"""Chooses the layout that suits a game's places."""

from PySide6.QtCore import QSizeF

from solonqt.core.places import Spread
from solonqt.core.rules import Rules
from solonqt.core.state import State
from solonqt.table.layout.columns import ColumnLayout
from solonqt.table.layout.fans import FanLayout
from solonqt.table.layout.grid import GridLayout
from solonqt.table.layout.look import Look
from solonqt.table.layout.plan import TableLayout

_LAYOUTS: dict[Spread, type[TableLayout]] = {Spread.DOWN: ColumnLayout, Spread.SIDEWAYS: FanLayout}


def arrange(rules: Rules, state: State, size: QSizeF, look: Look, ratio: float = 1) -> TableLayout:
    spread = rules.places[rules.columns[0]].spread
    return _LAYOUTS.get(spread, GridLayout)(rules, state, size, look, ratio)
