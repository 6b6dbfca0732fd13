"""The lamp that says whether the game can still be won."""

from PySide6.QtCore import QObject

from solonqt.engine.toolkit.solution import Verdict
from solonqt.session.coach_controller import CoachController
from solonqt.window.status.panes import LampPane

_GREY = "#9a9a9a"


class Lamp(QObject):
    def __init__(self, coaching: CoachController, pane: LampPane) -> None:
        super().__init__(pane)
        self._coaching, self._pane = coaching, pane
        coaching.lamp_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        lights = {
            None: (self.tr("Winnable: thinking"), "#f2b400"),
            Verdict.WINNABLE: (self.tr("Winnable: yes"), "#1fb141"),
            Verdict.UNWINNABLE: (self.tr("Winnable: no"), "#e02b20"),
            Verdict.UNKNOWN: (self.tr("Winnable: don't know"), _GREY),
        }
        if not self._coaching.lamp_is_on:
            self._pane.light("", _GREY)
        elif self._coaching.has_failed and self._coaching.verdict is None:
            self._pane.light(self.tr("Winnable: error"), _GREY)
        else:
            self._pane.light(*lights[self._coaching.verdict])
