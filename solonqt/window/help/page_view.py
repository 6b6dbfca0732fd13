"""Shows one page of the manual at a time, with its pictures fitted to the window."""

from contextlib import suppress
from functools import lru_cache

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import (
    QAccessible,
    QColor,
    QImage,
    QKeyEvent,
    QPagedPaintDevice,
    QResizeEvent,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QWheelEvent,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit, QWidget

from solonqt.table.accessibility import announce
from solonqt.window.help.game_pages import LESSON_SCHEME
from solonqt.window.help.manual import HelpFileError, Manual, split_link
from solonqt.window.help.search import matches_in
from solonqt.window.widgets.style import is_dark

_ZOOMS = (0.8, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0, 2.5)
_USUAL_ZOOM = _ZOOMS.index(1.0)
_TEXT_SCALE = 1.12  # Long reading wants slightly larger type than menus do.
_MARGIN = 18
_PRINTED_PICTURE_WIDTH = 520
_WHEEL_NOTCH = 120
_IMAGE = QTextDocument.ResourceType.ImageResource


class PageView(QTextBrowser):
    failed = Signal(str)  # A message that names the file.
    lesson_chosen = Signal(str)  # A game's name.
    zoomed = Signal(bool, bool)  # Whether it can still shrink, and still grow.

    def __init__(self, manual: Manual, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.topic = ""
        self._manual = manual
        self._picture = lru_cache(maxsize=2)(manual.picture)  # Each takes a few megabytes.
        self._reported: set[str] = set()
        self._zoom = _USUAL_ZOOM
        self._wheel = 0
        self._usual_points = self.fontInfo().pointSizeF() * _TEXT_SCALE
        self.setOpenLinks(False)
        # A bar that came and went would change the width that pictures are fitted to.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(_MARGIN)
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._arrived)
        self.zoom(0)

    def open(self, topic: str, anchor: str = "") -> bool:
        """False if the page cannot be read. Without its pictures or its style, it still shows."""
        try:
            pictures = self._manual.page(topic).pictures
        except HelpFileError as error:
            self.failed.emit(str(error))
            return False
        problems = self._load_trimmings(pictures)
        if QAccessible.isActive():  # A screen reader follows the caret, and there is none without.
            self.setTextInteractionFlags(
                self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
            )
        self.setSource(QUrl(f"help:/{topic}.html" + (f"#{anchor}" if anchor else "")))
        if problems - self._reported:
            self.failed.emit(min(problems - self._reported))
            self._reported |= problems
        return True

    def zoom(self, steps: int) -> None:
        self._zoom = max(0, min(len(_ZOOMS) - 1, self._zoom + steps))
        reading = QTextCursor(self.first_paragraph_in_view())
        scrolled = self.verticalScrollBar().value() > 0
        font = self.font()
        font.setPointSizeF(self._usual_points * _ZOOMS[self._zoom])
        self.setFont(font)
        self._fit_pictures()
        if scrolled:
            self._scroll_to(reading, 0)
        self.zoomed.emit(self._zoom > 0, self._zoom < len(_ZOOMS) - 1)

    def first_paragraph_in_view(self) -> QTextBlock:
        """Qt's own hit test gives a place far down the page for some points in the margins."""
        layout, top = self.document().documentLayout(), self.verticalScrollBar().value()
        block = self.document().firstBlock()
        while block.next().isValid() and layout.blockBoundingRect(block).center().y() < top:
            block = block.next()
        return block

    def reset_zoom(self) -> None:
        self.zoom(_USUAL_ZOOM - self._zoom)

    def mark_matches(self, words: list[str]) -> None:
        """Highlight the phrase, or else its key words, and bring the next match into view."""
        selections = []
        for start, end in matches_in(self.toPlainText(), words):
            match = QTextCursor(self.document())
            match.setPosition(start)
            match.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            selection = QTextEdit.ExtraSelection()
            selection.cursor = match
            selection.format.setBackground(QColor("#ffe25a"))
            selection.format.setForeground(QColor("black"))
            selections.append(selection)
        self.setExtraSelections(selections)
        ahead = (each.cursor for each in selections if self.cursorRect(each.cursor).top() >= 0)
        first, height = next(ahead, None), self.viewport().height()
        if first and self.cursorRect(first).bottom() > height:
            self._scroll_to(first, height // 3)

    def print_page(self, printer: QPagedPaintDevice) -> None:
        """At the usual size, whatever the zoom, and with every pixel of the pictures."""
        document = QTextDocument(self)
        document.setDocumentMargin(_MARGIN)
        with suppress(HelpFileError):
            document.setDefaultStyleSheet(self._manual.style_sheet())  # Paper is never dark.
            document.setHtml(self._manual.page(self.topic).html)
        font = self.font()
        font.setPointSize(10)
        document.setDefaultFont(font)
        for name, picture in self._pictures_of_page().items():
            copy = QImage(picture)
            least = copy.width() / _PRINTED_PICTURE_WIDTH
            copy.setDevicePixelRatio(max(copy.devicePixelRatio(), least))
            document.addResource(_IMAGE, QUrl(name), copy)
        document.print_(printer)
        document.deleteLater()

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        path = QUrl(name).path().lstrip("/")
        if kind != _IMAGE.value:
            page = self._manual.page(split_link(path)[0])
            return page.with_pictures_described() if self._has_caret else page.html
        with suppress(HelpFileError):
            return self._fitted(self._picture(path))
        return None

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.topic:
            scrolled = self.verticalScrollBar().value()
            self._load_trimmings([])
            self.reload()
            self.verticalScrollBar().setValue(scrolled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit_pictures()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if self._has_caret:
            self._move_caret(event)
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and not event.modifiers():
            bar.setValue(bar.minimum() if event.key() == Qt.Key.Key_Home else bar.maximum())
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab selects the next link, which a screen reader would take for plain text."""
        moved = super().focusNextPrevChild(forward)
        if self.hasFocus() and (words := self.textCursor().selectedText()):
            announce(self, self.tr("Link: {words}").format(words=words))
        return moved

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._wheel += event.angleDelta().y()
            if notches := int(self._wheel / _WHEEL_NOTCH):
                self._wheel = 0
                self.zoom(notches)
        else:
            super().wheelEvent(event)

    @property
    def _has_caret(self) -> bool:
        return bool(self.textInteractionFlags() & Qt.TextInteractionFlag.TextSelectableByKeyboard)

    def _move_caret(self, event: QKeyEvent) -> None:
        """Enter follows the first link from the caret to the end of its line."""
        if (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and not self.textCursor().hasSelection()
        ):
            if links := self._links_ahead():
                self._follow(QUrl(next(iter(links))))
            return
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and (links := self._links_ahead()):
            announce(
                self,
                ". ".join(self.tr("Link: {words}").format(words=each) for each in links.values()),
            )

    def _links_ahead(self) -> dict[str, str]:
        """The words of each, by its address."""
        cursor = self.textCursor()
        start = cursor.position()
        cursor.movePosition(QTextCursor.MoveOperation.EndOfLine)
        links: dict[str, str] = {}
        for position in range(start, cursor.position()):
            cursor.setPosition(position + 1)
            if address := cursor.charFormat().anchorHref():
                links[address] = links.get(address, "") + self.document().characterAt(position)
        return links

    def _follow(self, url: QUrl) -> None:
        if url.scheme() == LESSON_SCHEME:
            self.lesson_chosen.emit(url.path())
        else:
            self.open(split_link(url.fileName())[0] or self.topic, url.fragment())

    def _arrived(self, url: QUrl) -> None:
        self.topic = split_link(url.fileName())[0]
        self.setExtraSelections([])
        if self._has_caret:
            heading = QTextCursor(
                self.first_paragraph_in_view() if url.fragment() else self.document().firstBlock()
            )
            self.setTextCursor(heading)
            if self.hasFocus():
                announce(self, heading.block().text())

    def _load_trimmings(self, pictures: list[str]) -> set[str]:
        problems = set()
        try:
            self.document().setDefaultStyleSheet(self._manual.style_sheet(is_dark(self.palette())))
        except HelpFileError as error:
            problems.add(str(error))
        for name in pictures:
            try:
                self._picture(name)
            except HelpFileError as error:
                problems.add(str(error))
        return problems

    def _pictures_of_page(self) -> dict[str, QImage]:
        pictures = {}
        for name in self._manual.page(self.topic).pictures if self.topic else []:
            with suppress(HelpFileError):  # It was reported when the page opened.
                pictures[name] = self._picture(name)
        return pictures

    def _fitted(self, picture: QImage) -> QImage:
        """Scaled here, because the text layout would do it without smoothing."""
        room = max(1, self.viewport().width() - 2 * _MARGIN)
        width = min(room, picture.deviceIndependentSize().width() * _ZOOMS[self._zoom])
        ratio = self.devicePixelRatioF()
        smooth = Qt.TransformationMode.SmoothTransformation
        fitted = picture.scaledToWidth(int(width * ratio), smooth)
        fitted.setDevicePixelRatio(ratio)
        return fitted

    def _fit_pictures(self) -> None:
        document = self.document()
        for name, picture in self._pictures_of_page().items():
            document.addResource(_IMAGE, QUrl(name), self._fitted(picture))
        document.markContentsDirty(0, document.characterCount())

    def _scroll_to(self, cursor: QTextCursor, below_top: int) -> None:
        bar = self.verticalScrollBar()
        self.document().size()  # Finishes the layout, and so sets the bar's range.
        bar.setValue(bar.value() + self.cursorRect(cursor).top() - below_top)
