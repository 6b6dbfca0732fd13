"""Shows the player's Report Card, prints it and saves it."""

import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QPageLayout, QPainter, QPaintEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QLineEdit,
    QPushButton,
    QTableView,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from solonqt.core.phrase import plural
from solonqt.results.fame.card_file import SUFFIX
from solonqt.results.fame.report_card import ReportCard
from solonqt.results.wins import LONGEST_NAME, plain_name
from solonqt.storage.past_games import CardToSend, PastGames
from solonqt.storage.profile import Profile
from solonqt.text.translation import translated
from solonqt.window.dialogs.fame.certificate import Certificate
from solonqt.window.dialogs.fame.stationery import PAGE
from solonqt.window.dialogs.fame.word_list import word_columns
from solonqt.window.widgets import dialog_fitting, messages
from solonqt.window.widgets.forms import load_form
from solonqt.window.widgets.printing import present_print_dialog
from solonqt.window.widgets.row_table import Rows
from solonqt.window.widgets.sliced_work import SlicedWork, prepare


class _Preview(QWidget):
    certificate: Certificate | None = None  # None while the history is being read.

    def paintEvent(self, event: QPaintEvent) -> None:
        page = QRectF(
            QPointF(), PAGE.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        )
        page.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.fillRect(page, Qt.GlobalColor.white)
            if self.certificate:
                self.certificate.paint(painter, page)
            else:
                painter.setPen(Qt.GlobalColor.black)
                painter.drawText(page, Qt.AlignmentFlag.AlignCenter, self.tr("Reading..."))


class ReportCardDialog(QDialog):
    name: QLineEdit
    all_words: QCheckBox
    tabs: QTabWidget
    card_layout: QVBoxLayout
    words: QTableView
    print_card: QPushButton
    save_pdf: QPushButton
    save_to_send: QPushButton

    def __init__(self, profile: Profile, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form("report_card", self)
        self._preferences = profile.preferences
        self._past = PastGames(profile)
        name = plain_name(self._preferences.player_name)
        self._card = ReportCard(name, [], date.today())
        self._certificate = Certificate(self._card)
        self.preview = _Preview(self)
        self.preview.setAccessibleName(self.tr("Report Card"))
        self.card_layout.addWidget(self.preview)
        self._words = Rows(self.words, word_columns())
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setText(name)
        self.all_words.hide()
        for button in (self.print_card, self.save_pdf, self.save_to_send):
            button.setEnabled(False)
        dialog_fitting.name_tabs(self.tabs)
        dialog_fitting.suit_font_and_screen(self)
        self.reading = SlicedWork(self)
        self.reading.start(self._past.report_card(date.today()), self._show_card)

        self.finished.connect(self._forget)
        self.name.textChanged.connect(self._rename)
        self.name.editingFinished.connect(self._keep_name)
        self.finished.connect(self._keep_name)
        self.print_card.clicked.connect(self._choose_printer)
        self.save_pdf.clicked.connect(self._save_pdf)
        self.save_to_send.clicked.connect(self._save_to_send)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter ends the typing of a name. It should not go on to press a button.
        if self.name.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _show_card(self, card: ReportCard) -> None:
        self._card = card
        self._certificate = self.preview.certificate = Certificate(card)
        self._words.show(self._certificate.all_words)
        self._rename()
        pages = self._certificate.pages
        label = plural("ReportCardDialog", "Print &all %n page(s)", "", pages)
        self.all_words.setText(translated(label))
        self.all_words.setVisible(pages > 1)
        self.print_card.setEnabled(True)
        self.save_pdf.setEnabled(True)
        self.save_to_send.setEnabled(bool(self._card.wins))

    def _forget(self) -> None:
        self._card = ReportCard(self._card.name, [], self._card.today)
        self._words.show([])
        self._certificate = self.preview.certificate = Certificate(self._card)

    def _rename(self) -> None:
        self._card.name = plain_name(self.name.text())
        self.preview.setAccessibleDescription(self._certificate.description())
        self.preview.update()

    def _keep_name(self) -> None:
        if self._card.name != self._preferences.player_name:
            self._preferences.player_name = self._card.name

    def _pages(self) -> Sequence[int]:
        return range(self._certificate.pages if self.all_words.isChecked() else 1)

    def _file_name(self, suffix: str) -> str:
        words = [self.tr("Report Card"), *re.findall(r"[^\s\\/:*?\"<>|.]+", self._card.name)]
        return " ".join(words) + suffix

    def _choose_printer(self) -> None:
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)  # Must outlive the dialog.
        self._printer.setDocName(self._file_name(""))
        self._printer.setPageOrientation(QPageLayout.Orientation.Landscape)
        dialog = QPrintDialog(self._printer, self)
        dialog.setMinMax(1, len(self._pages()))
        dialog.finished.connect(self._print)
        present_print_dialog(dialog)

    def _print(self, answer: int) -> None:
        if answer != QDialog.DialogCode.Accepted:
            return
        printer = self._printer
        ranges = printer.pageRanges()
        pages = [page for page in self._pages() if ranges.isEmpty() or ranges.contains(page + 1)]
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            pages.reverse()
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        prepare(self, self._certificate.print_on(printer, pages * copies), self._printed)

    def _printed(self, succeeded: bool) -> None:
        if not succeeded:
            messages.warn(self, self.tr("The Report Card could not be printed."))

    def _save_pdf(self) -> None:
        def save(data: bytes) -> None:
            title, kind = self.tr("Save as PDF"), self.tr("PDF files (*.pdf)")
            messages.save_file(self, title, kind, self._file_name(".pdf"), lambda: data)

        prepare(self, self._certificate.pdf(self._pages()), save)

    def _save_to_send(self) -> None:
        if not self._card.name:
            self.name.setFocus()
            messages.inform(self, self.tr("Type your name first: the Hall of Fame lists it."))
            return
        prepare(self, self._past.card_to_send(self._card), self._choose_where_to_send)

    def _choose_where_to_send(self, file: CardToSend) -> None:
        data, wins = file
        messages.save_file(
            self,
            self.tr("Save to Send"),
            self.tr("Report Cards (*{suffix})").format(suffix=SUFFIX),
            self._file_name(SUFFIX),
            lambda: data,
            lambda path: self._explain_sending(path, wins),
        )

    def _explain_sending(self, path: Path, wins: int) -> None:
        text = self.tr(
            "Send {file} to whoever keeps the Hall of Fame. They take it in there with "
            "Import Report Cards."
        ).format(file=path.name)
        if left_out := len(self._card.wins) - wins:
            more = self.tr("It holds your best wins. Lesser ones that did not fit: {count}.")
            text += "\n\n" + more.format(count=left_out)
        messages.inform(self, text)
