"""The lamp that says whether the game can still be won."""

from PySide6.QtCore import QObject

from solonqt.play.attempt import Aid
from solonqt.solver.toolkit.solution import Verdict
from solonqt.window.desk import Desk


class Lamp(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window)
        self.verdict: Verdict | None = None  # None while the coach is thinking.
        self._session, self._switch, self._pane = desk.session, desk.commands.lamp, desk.status.lamp
        self._switch.setChecked(self._session.profile.preferences.lamp)
        self._switch.toggled.connect(self._toggle)
        self.show(None)

    @property
    def wants_verdict(self) -> bool:
        return self._switch.isChecked() and self.verdict is None

    def show(self, verdict: Verdict | None) -> None:
        self.verdict = verdict
        if not self._switch.isChecked():
            self._pane.hide()
            return
        lights = {
            None: (self.tr("Winnable: thinking"), "#f2b400"),
            Verdict.WINNABLE: (self.tr("Winnable: yes"), "#1fb141"),
            Verdict.UNWINNABLE: (self.tr("Winnable: no"), "#e02b20"),
            Verdict.UNKNOWN: (self.tr("Winnable: don't know"), "#9a9a9a"),
        }
        self._pane.light(*lights[verdict])
        if verdict in (Verdict.WINNABLE, Verdict.UNWINNABLE):
            self._session.note_aid(Aid.VERDICT)

    def _toggle(self, checked: bool) -> None:
        self._session.profile.preferences.lamp = checked
        self.show(self.verdict)
