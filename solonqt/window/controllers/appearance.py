"""Changes the look of the table: from its dialog, by the size commands, or when a file is lost."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from solonqt.table.input.pinch import Pinch
from solonqt.table.layout.look import Look, is_path
from solonqt.table.table import Table
from solonqt.text.figures import percent_text
from solonqt.window.sound.cues import Sounds
from solonqt.window.status.announcer import Announcer
from solonqt.window.widgets.messages import present

if TYPE_CHECKING:
    from solonqt.table.decks.watch import LookWatch

_CHECK_AFTER_MS = 1500  # The deal comes first.


class Appearance(QObject):
    sound_chosen = Signal(bool)

    def __init__(self, table: Table, announcer: Announcer, sounds: Sounds) -> None:
        super().__init__(table)
        self._view = table.view
        self._preferences = table.session.profile.preferences
        self._announcer, self._sounds = announcer, sounds
        self._watch: LookWatch | None = None
        self._check = QTimer(self, singleShot=True, interval=_CHECK_AFTER_MS)
        self._check.timeout.connect(self._check_files)
        self._check.start()
        pinch = Pinch(table)
        pinch.began.connect(table.cancel)
        pinch.zoomed.connect(table.zoomed)

    @property
    def look(self) -> Look:
        return self._view.look

    def set_look(self, look: Look) -> None:
        look.store(self._preferences)
        self._view.set_look(look)

    def step_size(self, direction: int) -> None:
        if size := self._view.next_card_size(direction):
            self.set_size(size)
        elif direction > 0:
            self._announcer.announce(
                self.tr("The cards are as large as this game allows in this window.")
            )
        else:
            self._announcer.announce(self.tr("The cards are as small as they can be."))

    def set_size(self, size: int) -> None:
        self.set_look(self.look._replace(card_size=size))
        text = self.tr("Card size: {percentage}")
        self._announcer.announce(text.format(percentage=percent_text(size)))

    def open_dialog(self) -> None:
        from solonqt.window.dialogs.appearance.dialog import AppearanceDialog

        self.stop_checking()
        before = self.look
        dialog = AppearanceDialog(before, self._preferences, self._view.window())
        dialog.look_changed.connect(lambda: self._view.set_look(dialog.look))
        dialog.volume_tried.connect(self._sounds.try_volume)
        dialog.accepted.connect(lambda: self.set_look(dialog.look))
        dialog.accepted.connect(lambda: self.sound_chosen.emit(dialog.sound.isChecked()))
        dialog.rejected.connect(lambda: self._view.set_look(before))
        dialog.finished.connect(lambda: self._check.start())
        present(dialog)

    def _check_files(self) -> None:
        look = self.look
        if not any(map(is_path, (look.face, look.back, look.felt))):
            return
        if self._watch is None:
            from solonqt.table.decks.watch import LookWatch

            self._watch = LookWatch(self)
            self._watch.redrawn.connect(lambda: self._view.set_look(self.look))
            self._watch.lost.connect(self._do_without)
        self._watch.check(look)

    def stop_checking(self) -> None:
        self._check.stop()
        if self._watch:
            self._watch.check(Look())

    def _do_without(self, field: str, message: str) -> None:
        self.set_look(self.look._replace(**{field: getattr(Look(), field)}))
        self._announcer.advise(message)
