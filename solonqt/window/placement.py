"""The main window's size and place: as it was left, or else to suit the screen."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, QTimer
from PySide6.QtWidgets import QWidget

from solonqt.storage.preferences import Preferences

_REST_MS = 600
_FRAME = QSize(16, 40)  # Room for the border and the title bar.
_SMALL = QSize(1000, 720)  # Up to this size, a window takes the whole screen.
_SHARE_OF_HEIGHT, _SHARE_OF_WIDTH = 0.82, 0.94
_WIDEST, _TALLEST = 1.5, 1.25  # Beyond these shapes the cards grow no more.


def first_size(screen: QSize) -> QSize:
    room = screen - _FRAME
    height = max(_SMALL.height(), round(screen.height() * _SHARE_OF_HEIGHT))
    width = max(_SMALL.width(), round(min(screen.width() * _SHARE_OF_WIDTH, height * _WIDEST)))
    return QSize(width, min(height, round(width * _TALLEST))).boundedTo(room)


class Placement(QObject):
    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        stored = QByteArray.fromBase64(preferences.geometry.encode("ascii", "ignore"))
        if not window.restoreGeometry(stored):
            window.resize(first_size(window.screen().availableSize()))
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.store)

    def watch(self) -> None:
        self._window.installEventFilter(self)
        self._rest.start()

    def store(self) -> None:
        self._rest.stop()
        geometry = bytes(self._window.saveGeometry().toBase64().data())
        self._preferences.geometry = geometry.decode()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._rest.start()
        return False
