"""Which sound goes with what happens."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from solonqt.core.moves import DRAW, Event
from solonqt.session.session import Cause, Change, Session

if TYPE_CHECKING:
    from solonqt.window.sound.player import Sound


def sound_for(change: Change, won: bool) -> str:
    """The name of a file in resources/sounds, or nothing."""
    events = {event for step in change.steps for event in step.events}
    if change.cause is Cause.DEALT or Event.REDEALT in events:
        return "deal"
    if change.cause is not Cause.MOVED:
        return "place" if change.cause is Cause.UNDONE else ""
    if won:
        return "win"
    if Event.REACHED_FOUNDATION in events:
        return "foundation"
    return "turn" if change.steps[0].move == DRAW else "place"


class Sounds(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = session.profile.preferences
        self._sound: Sound | None = None
        session.changed.connect(lambda change: self._play(sound_for(change, session.history.won)))
        session.refused.connect(lambda: self._play("refuse"))

    def close(self) -> None:
        if self._sound:
            self._sound.close()

    def play_sample(self) -> None:
        self._play("place")

    def try_volume(self, volume: int) -> None:
        self._play_at("foundation", volume)

    def _play(self, name: str) -> None:
        if name and self._preferences.sound:
            self._play_at(name, self._preferences.volume)

    def _play_at(self, name: str, volume: int) -> None:
        if self._sound is None:
            from solonqt.window.sound.player import Sound

            self._sound = Sound(self)
        self._sound.play(name, volume)
