"""The help window: contents and search beside the page."""

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QUrl, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QSplitter,
    QStackedWidget,
    QStyle,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from solonqt.games import GAMES
from solonqt.table.accessibility import announce
from solonqt.text.translation import translated, without_mnemonic
from solonqt.window.help import habit_pages
from solonqt.window.help.game_pages import family_anchor
from solonqt.window.help.manual import GAMES_TOPIC, SECTION_TITLES, TITLES, Manual, topics
from solonqt.window.help.page_view import PageView
from solonqt.window.help.placing import SideBySide
from solonqt.window.help.search import search, words_of
from solonqt.window.widgets.forms import load_form
from solonqt.window.widgets.game_facts import leading_games
from solonqt.window.widgets.messages import warn
from solonqt.window.widgets.swiping import scroll_by_swiping

_PLACE = Qt.ItemDataRole.UserRole  # A topic and an anchor.
_CONTENTS_WIDTH = 23  # In average characters.


class HelpWindow(QWidget):
    reading = Signal(bool)  # Whether the player is in this window, and so not playing.

    back: QPushButton
    forward: QPushButton
    zoom_out: QPushButton
    zoom_in: QPushButton
    print_page: QPushButton
    return_to_game: QPushButton
    splitter: QSplitter
    query: QLineEdit
    list_label: QLabel
    lists: QStackedWidget
    contents: QTreeWidget
    results: QListWidget

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        load_form("help_window", self)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        # On Wayland, a main window whose children have been made native is drawn wrongly.
        self.setAttribute(Qt.WidgetAttribute.WA_DontCreateNativeAncestors)
        self._manual = Manual()
        self._entries: dict[tuple[str, str], QTreeWidgetItem] = {}
        self._placing = SideBySide(self)
        self.page = PageView(self._manual)
        self.page.setAccessibleName(self.tr("Help page"))
        self.splitter.addWidget(self.page)
        self.splitter.setStretchFactor(1, 1)
        side = _CONTENTS_WIDTH * self.fontMetrics().horizontalAdvance("n")
        self.splitter.setSizes([side, self.width() - side])
        self.setTabOrder(self.results, self.page)
        scroll_by_swiping(self.contents)
        scroll_by_swiping(self.results)
        self._draw_arrows()
        self._fill_contents()
        self._connect()
        self._add_shortcuts()

    def show_topic(self, name: str) -> None:
        """If the page cannot be read, a message says so and the window stays as it was."""
        if self.page.open(name):
            if not self.isVisible():
                self._placing.arrange()
            self.query.clear()
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
            self._stand_alone()
            self.show()
            self.raise_()
            self.activateWindow()
            self.page.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._draw_arrows()
        if event.type() == QEvent.Type.ActivationChange:
            self.reading.emit(self.isActiveWindow() and self.isVisible())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._placing.restore()
        self.reading.emit(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Down leads from the search box into the list under it."""
        pressed = event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Down:
            self._enter_list()
            return True
        return False

    def _connect(self) -> None:
        page = self.page
        self.back.clicked.connect(page.backward)
        self.forward.clicked.connect(page.forward)
        page.backwardAvailable.connect(self.back.setEnabled)
        page.forwardAvailable.connect(self.forward.setEnabled)
        self.zoom_in.clicked.connect(lambda: page.zoom(1))
        self.zoom_out.clicked.connect(lambda: page.zoom(-1))
        self.print_page.clicked.connect(self._print)
        self.return_to_game.clicked.connect(self._leave)
        page.sourceChanged.connect(self._follow_page)
        page.lesson_chosen.connect(self._leave)
        page.zoomed.connect(self._follow_zoom)
        # Queued, so that the message comes up over this window and not before it.
        page.failed.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self.contents.currentItemChanged.connect(self._open_entry)
        self.contents.itemActivated.connect(page.setFocus)
        self.query.textChanged.connect(self._search)
        self.query.returnPressed.connect(self._enter_list)
        self.query.installEventFilter(self)
        self.results.currentItemChanged.connect(self._open_result)
        self.results.itemActivated.connect(page.setFocus)

    def _add_shortcuts(self) -> None:
        keys = {
            "Esc": self._leave,
            "Alt+Left": self.page.backward,
            "Alt+Right": self.page.forward,
            "Alt+Home": lambda: self.page.open("index"),
            "Ctrl+F": self._start_search,
            "F6": self._switch_side,
            "Ctrl++": self.zoom_in.click,
            "Ctrl+=": self.zoom_in.click,
            "Ctrl+-": self.zoom_out.click,
            "Ctrl+0": self.page.reset_zoom,
            "Ctrl+P": self._print,
        }
        for key, action in keys.items():
            QShortcut(QKeySequence(key), self).activated.connect(action)

    def _fill_contents(self) -> None:
        """A game hangs under its family, which is a section of the page on the games."""
        pages, leading = self._manual.readable_pages(), leading_games()
        for topic in topics():
            above = self._entries[habit_pages.TOPIC, ""] if topic in habit_pages.HABITS else None
            if topic in GAMES:
                games = self._entries[GAMES_TOPIC, ""]
                family = self._entries.get((GAMES_TOPIC, family_anchor(topic)), games)
                above = games if topic in leading else family
            page = pages.get(topic)
            title = translated(TITLES.get(topic, page.title)) if page else f"{topic}.html"
            entry = self._add_entry(above, title, topic, "")
            if above and topic in leading:
                above.removeChild(entry)
                above.insertChild(leading.index(topic), entry)
            for section in page.sections[1:] if page else ():
                title = translated(SECTION_TITLES.get((topic, section.anchor), section.title))
                self._add_entry(entry, title, topic, section.anchor)
        self._entries[GAMES_TOPIC, ""].setExpanded(True)

    def _add_entry(
        self, above: QTreeWidgetItem | None, title: str, topic: str, anchor: str
    ) -> QTreeWidgetItem:
        entry = QTreeWidgetItem(above or self.contents.invisibleRootItem(), [title])
        entry.setData(0, _PLACE, (topic, anchor))
        entry.setToolTip(0, title)
        self._entries[topic, anchor] = entry
        return entry

    def _stand_alone(self) -> None:
        """So that it can go behind the table and be read while a dialog is up.

        Closing the window undoes this.
        """
        self.winId()
        self.windowHandle().setTransientParent(None)  # type: ignore[arg-type]

    def _open_entry(self, entry: QTreeWidgetItem | None) -> None:
        if entry:
            self.page.open(*entry.data(0, _PLACE))

    def _follow_page(self, url: QUrl) -> None:
        topic = self.page.topic
        page_entry = self._entries.get((topic, ""))
        entry = self._entries.get((topic, url.fragment()), page_entry)
        if entry:
            with QSignalBlocker(self.contents):
                self.contents.setCurrentItem(entry)
        title = self._manual.page(topic).title
        self.setWindowTitle(self.tr("{title} - SolonQt Help").format(title=title))

    def _draw_arrows(self) -> None:
        self.back.setIcon(self.style().standardIcon(QStyle.StandardPixmap.SP_ArrowBack))
        self.forward.setIcon(self.style().standardIcon(QStyle.StandardPixmap.SP_ArrowForward))

    def _follow_zoom(self, can_shrink: bool, can_grow: bool) -> None:
        self.zoom_out.setEnabled(can_shrink)
        self.zoom_in.setEnabled(can_grow)

    def _start_search(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def _search(self, query: str) -> None:
        with QSignalBlocker(self.results):
            self.results.clear()
        for topic, page, section in search(self._manual.readable_pages(), query):
            title = f"{page.title}: {section.title}" if section.anchor else page.title
            QListWidgetItem(title, self.results).setData(_PLACE, (topic, section.anchor))
        if words_of(query):
            shown: QWidget = self.results
            label = self.tr("Topics f&ound: {count}").format(count=self.results.count())
            announce(self.query, without_mnemonic(label))
        else:
            shown, label = self.contents, self.tr("C&ontents:")
            self.page.mark_matches([])
        self.lists.setCurrentWidget(shown)
        self.list_label.setText(label)
        self.list_label.setBuddy(shown)

    def _enter_list(self) -> None:
        if self.lists.currentWidget() is self.contents:
            self.contents.setFocus()
        elif self.results.count():
            self.results.setCurrentRow(max(0, self.results.currentRow()))
            self.results.setFocus()

    def _open_result(self, result: QListWidgetItem | None) -> None:
        if result and self.page.open(*result.data(_PLACE)):
            self.page.mark_matches(words_of(self.query.text()))

    def _switch_side(self) -> None:
        the_list = self.lists.currentWidget()
        (the_list if the_list and self.page.hasFocus() else self.page).setFocus()

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # Slow to load.

        from solonqt.window.widgets.printing import present_print_dialog

        def print_page() -> None:
            self.page.print_page(printer)
            if printer.printerState() == QPrinter.PrinterState.Error:
                warn(self, self.tr("The page could not be printed."))

        printer = QPrinter()
        printer.setDocName(self.windowTitle())
        dialog = QPrintDialog(printer, self)
        dialog.accepted.connect(print_page)
        present_print_dialog(dialog)

    def _report(self, problem: str) -> None:
        advice = self.tr("You can play on. Installing SolonQt again restores the file.")
        warn(self if self.isVisible() else self.parentWidget() or self, f"{problem} {advice}")

    def _leave(self) -> None:
        self.close()
        if game := self.parentWidget():
            game.window().raise_()
            game.activateWindow()
