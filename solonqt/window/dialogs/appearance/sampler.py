"""Has two cards of each listed deck drawn in the background, for its picture in the list."""

from PySide6.QtCore import QObject, QPoint, QTimer

from solonqt.table.decks.kept import Kind
from solonqt.table.decks.loader import Loader
from solonqt.table.layout.look import is_path
from solonqt.window.dialogs.appearance.gallery import Gallery
from solonqt.window.dialogs.appearance.thumbnails import drawn_cards

_AFTER_OPENING_MS = 200


class Sampler(QObject):
    """One deck at a time, from the top of what shows. It gives way to a deck that was chosen."""

    def __init__(self, gallery: Gallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery
        self._path = ""  # The one that is being drawn.
        self._tried: set[str] = set()  # The cause of a refusal is told only if it is chosen.
        self._loader = Loader(self)
        self._loader.loaded.connect(self._show)
        self._loader.refused.connect(self._show)
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_OPENING_MS)
        self._soon.timeout.connect(self._go_on)
        gallery.busy_changed.connect(self._soon.start)
        self._soon.start()

    def stop(self) -> None:
        self._soon.stop()
        self._loader.cancel()
        self._path = ""

    def _go_on(self) -> None:
        gallery = self._gallery
        if self._path or gallery.awaited:
            return
        top = max(0, gallery.view.indexAt(QPoint(1, 1)).row())
        for path in filter(is_path, gallery.names[top:] + gallery.names[:top][::-1]):
            if path not in self._tried and not drawn_cards(path):
                self._path = path
                self._loader.load(Kind.SAMPLE, path)
                return

    def _show(self) -> None:
        path, self._path = self._path, ""
        self._tried.add(path)
        self._gallery.redraw(path)
        self._go_on()
