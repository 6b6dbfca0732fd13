"""A list of pictures to choose one from. A file of the player's is drawn before it is chosen."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, QSizeF, QTimer, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem

from solonqt.table.decks.kept import Kind, kept
from solonqt.table.decks.loader import Loader
from solonqt.table.layout.look import is_path
from solonqt.table.scene.art import blank_pixmap
from solonqt.window.widgets.swiping import scroll_by_swiping

_PADDING = 8
_PASSING_MS = 250  # An arrow key may only be on its way to another row.


class Gallery(QObject):
    chosen = Signal(object)  # A name or a path, which can be used now.
    added = Signal(object)  # The path of a new file, just before it is chosen.
    refused = Signal(object, str)  # A path, and the cause.
    busy_changed = Signal()

    def __init__(
        self, view: QListWidget, picture_of: Callable[[str], QPixmap], kind: Kind = Kind.PICTURE
    ) -> None:
        super().__init__(view)
        self.view, self.names = view, list[str]()
        self.awaited = ""  # The path that is being drawn.
        self._refused_row = -1
        self.loader = Loader(self)
        self._picture_of, self._kind = picture_of, kind
        self._soon = QTimer(self, singleShot=True, interval=_PASSING_MS)
        self._soon.timeout.connect(lambda: self.loader.load(kind, self.awaited))
        self.loader.loaded.connect(self._loaded)
        self.loader.refused.connect(self._refused)
        view.currentRowChanged.connect(self._choose_row)
        view.installEventFilter(self)
        view.itemClicked.connect(self._try_again)
        scroll_by_swiping(view)

    @property
    def is_drawing(self) -> bool:
        """Whether the player has to wait for the choice."""
        return bool(self.awaited) and not kept(self._kind, self.awaited)

    def offer(self, labels: dict[str, str], chosen: str) -> None:
        """The same names as before keep their rows, so that the list does not jump."""
        view = self.view
        with QSignalBlocker(view):
            if list(labels) != self.names:
                self.names, self._refused_row = list(labels), -1
                view.clear()
                view.addItems(list(labels.values()))
            for row, name in enumerate(self.names):
                self._illustrate(view.item(row), self._picture_of(name))
            self._make_grid()
            if chosen in labels and not self.awaited and self._refused_row < 0:
                view.setCurrentRow(self.names.index(chosen))

    def redraw(self, name: str) -> None:
        if name in self.names:
            self._illustrate(self.view.item(self.names.index(name)), self._picture_of(name))

    def load(self, path: str) -> None:
        self.awaited = path
        self._soon.start()
        self.busy_changed.emit()

    def cancel(self) -> None:
        self._soon.stop()
        self.loader.cancel()
        self.awaited = ""
        self.busy_changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._make_grid()
        return False

    def _illustrate(self, item: QListWidgetItem, picture: QPixmap) -> None:
        size = picture.deviceIndependentSize() + QSizeF(0, _PADDING)
        padded = blank_pixmap(size, picture.devicePixelRatio())
        with QPainter(padded) as painter:
            painter.drawPixmap(0, _PADDING // 2, picture)
        icon = QIcon(padded)
        icon.addPixmap(padded, QIcon.Mode.Selected)  # Untinted, or its colour would lie.
        item.setIcon(icon)
        self.view.setIconSize(size.toSize())

    def _make_grid(self) -> None:
        """The columns fill the list. A label may take two lines, but no word is broken."""
        view, metrics = self.view, self.view.fontMetrics()
        if view.viewMode() != QListView.ViewMode.IconMode or not self.names:
            return
        items = [view.item(row) for row in range(view.count())]
        words = (word for item in items for word in item.text().split())
        least = max(view.iconSize().width(), *map(metrics.horizontalAdvance, words)) + _PADDING
        room = view.maximumViewportSize().width() - view.verticalScrollBar().sizeHint().width()
        room -= _PADDING
        across = max(least, room // max(1, room // least))
        lines = 1 + any(metrics.horizontalAdvance(i.text()) + _PADDING > across for i in items)
        cell = QSize(across, view.iconSize().height() + lines * metrics.height() + _PADDING)
        view.setGridSize(cell)
        for item in items:
            item.setSizeHint(cell)

    def _choose_row(self, row: int) -> None:
        name, self._refused_row = self.names[row], -1
        self.cancel()
        if is_path(name):  # Also if it has been drawn: it may have changed or gone since.
            self.load(name)
        if not self.is_drawing:
            self.chosen.emit(name)

    def _try_again(self) -> None:
        if self.view.currentRow() == self._refused_row:
            self._choose_row(self._refused_row)

    def _loaded(self, path: str) -> None:
        self.awaited, self._refused_row = "", -1
        if path not in self.names:
            self.added.emit(path)
        self.chosen.emit(path)
        self.busy_changed.emit()

    def _refused(self, path: str, cause: str) -> None:
        """The row stays current, so that the arrow keys can go past it."""
        self.awaited = ""
        if path in self.names and self.names.index(path) == self.view.currentRow():
            self._refused_row = self.view.currentRow()
            self.view.clearSelection()
        self.refused.emit(path, cause)
        self.busy_changed.emit()
